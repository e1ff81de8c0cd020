"""Show me: plays a copy of the game.

The solver plays the best win in reach. If there is none, the caddie plays the game out.
"""

from golf_core.advice.best_line import BestLine
from golf_core.game.position import replay
from golf_firmware.table.playback import Playback
from golf_firmware.text import words
from golf_firmware.ui.services import Services

_NOTICE_MS = 2000  # for which it says why the caddie plays


class ShowScreen(Playback):
    name = "Show"

    def __init__(self, services: Services) -> None:
        """A game that is over is shown from its start."""
        attempt = services.player.attempt
        own = attempt.game
        super().__init__(services, replay(own.deal, own.rules, "" if own.is_over() else own.moves))
        self._best_line = BestLine(services.coach.search, attempt.best)

    def moved(self) -> None:
        super().moved()
        self._find_move()

    def _find_move(self) -> None:
        coach = self.services.coach
        self._caddie_plays = self._best_line.has_no_win(self.game)
        self.title = words.dotted("Show me", "No clear in reach" if self._caddie_plays else "")
        if not self.legal:
            self.say(f"This would score {self.game.score()}")
        elif self._caddie_plays:
            coach.watch(self.game, solver=False, caddie=True)
        else:
            coach.run(self._best_line.find(self.game))

    def point_out(self, move: str) -> None:
        self.point_at(move, by_caddie=self._caddie_plays)

    def proceed(self, now: int) -> bool:
        move = self.services.coach.advice if self._caddie_plays else self._best_line.move
        if move:
            return self.go_on(move, now)
        if move is None:
            if self.message:
                return False
            self.say("Thinking...")
        else:  # the solver has found that there is no win
            self._find_move()
            self.say("No clear: the caddie plays")
            self.cursor = -1
            self.play_at = self.services.clock.ticks_add(now, _NOTICE_MS)
        return True
