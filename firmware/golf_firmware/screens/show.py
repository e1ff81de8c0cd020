"""Show me: plays out the best win in reach, which the player can pause, step through or take over.

A game that is over is shown from its start, on a copy, and keeps its score.
"""

from golf_core.advice.best_line import BestLine
from golf_core.game.position import MOVES, Game
from golf_firmware.screens.table import TableScreen
from golf_firmware.ui.actions import Action, Prompts
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_BEAT_MS = 650


class ShowScreen(TableScreen):
    needs = ("keep_awake",) + TableScreen.needs
    mode = "row"
    lasting = False

    def __init__(self, nav: Nav, keep_awake: "Callable[[], None]", *for_table: "Any") -> None:
        player, coach = for_table[:2]
        self._keep_awake = keep_awake
        self._paused = self._stepping = False
        self._pointed_at: int | None = None  # when the next move was pointed out
        coach.rest()
        game, self._best = player.attempt.game, player.attempt.best
        self._line = BestLine(coach.search(), self._best)
        self._copy = not game.legal_moves()
        super().__init__(nav, *for_table)
        if self._copy:
            self.game = Game(game.deal, game.rules)
            self.resume()
        else:
            player.note_help()

    def consult(self) -> None:
        self._pointed_at, self.live = None, False
        self.coach.run(self._line.find(self.game) if self.legal else iter(()))

    def make(self, move: str) -> None:
        self.player.note_watched()
        (self.game if self._copy else self.player).play(move)

    def prompts(self) -> Prompts:
        first, leave = "Go on" if self._paused else "Pause", "Stop" if self._copy else "Take over"
        return (("ok", first), ("back", leave), ("right", "Step"), ("left", "Undo"))

    def busy(self) -> bool:
        return super().busy() or bool(self.legal) and self._pointed_at is None or self._stepping

    def tick(self, now: int) -> bool:
        changed = super().tick(now)
        move = self._line.move
        if self.animating or not self.legal:
            return changed
        if move is None:
            if self.message:
                return changed
            self.say("Thinking...")
        elif not move:
            self.dealer.home()
            self.nav.open("review" if self._copy else "lost")
        elif self._pointed_at is None:
            self._pointed_at = now
            self.point_at(move, "Solver" if self._best is None else f"For {-self._line.spare}")
        elif self._stepping or (
            not self._paused and self.clock.ticks_diff(now, self._pointed_at) >= _BEAT_MS
        ):
            self._stepping = False
            self._keep_awake()
            self.play(MOVES.find(move))
        else:
            return changed
        return True

    def show_result(self) -> None:
        self.dealer.home()

    def tap(self, x: int, y: int) -> Action:
        return "ok"

    def key(self, name: str) -> Action:
        return "left" if name == "u" else "" if name.isdigit() else super().key(name)

    def act(self, action: Action) -> None:
        self.land()
        self._stepping = False
        if action == "back":
            self.dealer.home()
        elif action == "ok":
            self._paused = not self._paused
        elif action == "right":
            self._paused, self._stepping = True, bool(self.legal)
        elif action == "left":
            self._paused = True
            if self._copy:
                self.game.undo()
                self.moved()
            else:
                self.undo()
