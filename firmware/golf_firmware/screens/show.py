"""Show me: plays a copy of the game, which the player can pause or step through.

The solver plays the best win in reach. If there is none, the caddie plays the game out.
"""

from golf_core.advice.best_line import BestLine
from golf_core.game.position import MOVES, Game, replay
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.table import TableScreen
from golf_firmware.text import words
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_BEAT_MS = 650
_NOTICE_MS = 2000  # for which it says why the caddie plays


class ShowScreen(TableScreen):
    needs = ("keep_awake",) + TableScreen.needs
    mode = "row"
    lasting = False

    def __init__(self, nav: Nav, keep_awake: "Callable[[], None]", *for_table: "Any") -> None:
        player, coach = for_table[:2]
        self._keep_awake = keep_awake
        self._paused = self._stepping = self._caddie_plays = False
        self._play_at: int | None = None  # once the next move has been pointed out
        self._line = BestLine(coach.search, player.attempt.best)
        player.note_help()
        super().__init__(nav, *for_table)
        self.land()  # the cards have been dealt already

    def game_to_play(self) -> Game:
        """A game that is over is shown from its start."""
        own = self.player.attempt.game
        return replay(own.deal, own.rules, "" if own.is_over() else own.moves)

    def consult(self) -> None:
        self._play_at, self.live = None, False
        self._caddie_plays = self._line.has_no_win(self.game)
        self.title = words.dotted("Show me", "No clear in reach" if self._caddie_plays else "")
        if not self.legal:
            self.coach.rest()
            self.say(f"This would score {self.game.score()}")
        elif self._caddie_plays:
            self.coach.watch(self.game, solver=False, caddie=True)
        else:
            self.coach.run(self._line.find(self.game))

    def make(self, move: str) -> None:
        self.game.play(move)
        self.moved()

    def prompts(self) -> Prompts:
        first = "Go on" if self._paused else "Pause"
        return (("ok", first), ("back", "Back"), ("right", "Step"), ("left", "Undo"))

    def busy(self) -> bool:
        return super().busy() or (bool(self.legal) and self._play_at is None) or self._stepping

    def tick(self, now: int) -> bool:
        changed = super().tick(now)
        if self.animating or not self.legal:
            return changed
        move = self.coach.advice if self._caddie_plays else self._line.move
        if move is None:
            if self.message:
                return changed
            self.say("Thinking...")
        elif not move:
            self.consult()
            self.say("No clear: the caddie plays")
            self.cursor = -1
            self._play_at = self.clock.ticks_add(now, _NOTICE_MS)
        elif self._play_at is None:
            self._play_at = self.clock.ticks_add(now, _BEAT_MS)
            self.point_at(move, "Caddie" if self._caddie_plays else "Solver")
        elif self._stepping or (not self._paused and self._is_time(now)):
            self._stepping = False
            self._keep_awake()
            self.play(MOVES.find(move))
        else:
            return changed
        return True

    def _is_time(self, now: int) -> bool:
        return self._play_at is not None and self.clock.ticks_diff(now, self._play_at) >= 0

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
            self.game.undo()
            self.moved()
