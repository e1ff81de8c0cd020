"""Show me: plays a copy of the game, which the player can pause or step through.

The solver plays the best win in reach. If there is none, the caddie plays the game out.
"""

from golf_core.advice.best_line import BestLine
from golf_core.game.position import MOVES, replay
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table.game_screen import GameScreen
from golf_firmware.text import words
from golf_firmware.ui.services import Services

_BEAT_MS = 650  # for which it points at each move before making it
_NOTICE_MS = 2000  # for which it says why the caddie plays


class ShowScreen(GameScreen):
    name = "Show"
    mode = "row"

    def __init__(self, services: Services) -> None:
        """A game that is over is shown from its start."""
        services.player.note_help()
        attempt = services.player.attempt
        own = attempt.game
        super().__init__(services, replay(own.deal, own.rules, "" if own.is_over() else own.moves))
        self._best_line = BestLine(services.coach.search, attempt.best)
        self._paused = self._stepping = False

    def moved(self) -> None:
        super().moved()
        self._find_move()

    def _find_move(self) -> None:
        coach = self.services.coach
        self._play_at: int | None = None  # once the next move has been pointed out
        self._caddie_plays = self._best_line.has_no_win(self.game)
        self.title = words.dotted("Show me", "No clear in reach" if self._caddie_plays else "")
        if not self.legal:
            self.say(f"This would score {self.game.score()}")
        elif self._caddie_plays:
            coach.watch(self.game, solver=False, caddie=True)
        else:
            coach.run(self._best_line.find(self.game))

    def prompts(self) -> Prompts:
        first = "Go on" if self._paused else "Pause"
        return (("ok", first), ("back", "Back"), ("right", "Step"), ("left", "Undo"))

    def busy(self) -> bool:
        return self.animating or self._stepping or (bool(self.legal) and self._play_at is None)

    def tick(self, now: int) -> bool:
        changed = super().tick(now)
        if self.animating or not self.legal:
            return changed
        clock = self.services.clock
        move = self.services.coach.advice if self._caddie_plays else self._best_line.move
        if move is None:
            if self.message:
                return changed
            self.say("Thinking...")
        elif not move:  # the solver has found that there is no win
            self._find_move()
            self.say("No clear: the caddie plays")
            self.cursor = -1
            self._play_at = clock.ticks_add(now, _NOTICE_MS)
        elif self._play_at is None:
            self._play_at = clock.ticks_add(now, _BEAT_MS)
            self.point_at(move, by_caddie=self._caddie_plays)
        elif self._stepping or (not self._paused and clock.ticks_diff(now, self._play_at) >= 0):
            self._play(move)
        else:
            return changed
        return True

    def _play(self, move: str) -> None:
        self._stepping = False
        self.services.power.keep_awake()
        self.game.play(move)
        self.moved()
        self.show_move(MOVES.find(move))

    def tap(self, x: int, y: int) -> Action:
        return "ok"

    def key(self, name: str) -> Action:
        return "left" if name == "u" else super().key(name)

    def act(self, action: Action) -> None:
        self.stop_animating()
        self._stepping = False
        if action == "back":
            self.services.flow.home()
        elif action == "ok":
            self._paused = not self._paused
        elif action == "right":
            self._paused = True
            self._stepping = bool(self.legal)
        elif action == "left":
            self._paused = True
            self.game.undo()
            self.moved()
