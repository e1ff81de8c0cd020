"""Why the caddie gave its hint: its whole run, beside the one that a player might take instead."""

from golf_core.advice.reasons import reason_against
from golf_core.advice.runs import caddies_run, longest_run
from golf_core.game.position import MOVES, Game, replay
from golf_firmware.table.two_runs import TwoRunsScreen
from golf_firmware.text.reason_words import why_chosen
from golf_firmware.text.words import card_word
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_core.advice.coach import Errand


class WhyScreen(TwoRunsScreen):
    name = "Why"

    def __init__(self, services: Services, move: str, mark: "Callable[[str], None]") -> None:
        """`move` is the caddie's hint at the table. `mark` is given the run, to be tried there."""
        super().__init__(services, services.player.attempt.game)
        self._move = move
        self._mark = mark
        self._is_drawn = False  # with its answer
        self.title = f"Why the {card_word(self.game.top(MOVES.find(move)))}?"

    def enter(self) -> None:
        if not self.try_it:
            self.services.coach.run(self._work())

    def _work(self) -> "Errand":
        game = self.game
        probe = replay(game.deal, game.rules, game.moves)
        run = yield from caddies_run(self.services.coach.caddie(), probe, self._move)
        self.services.coach.dismiss()
        others = []
        for first in game.legal_moves().rstrip("d"):
            if first != self._move:
                other = yield from longest_run(probe, first)
                if sorted(other) != sorted(run):
                    others.append(other)
        self._compare(probe, run, max(others, key=len) if others else "")

    def _compare(self, game: Game, run: str, other: str) -> None:
        if other:
            self.reason = reason_against(game, other, run)
            why = why_chosen(game, run, other, self.reason)
            self.sides = (("Caddie", run, why), ("Other", other, why))
        else:
            self.sides = (("Caddie", run, "You can take these cards in another order too."),)
        self.try_it = lambda: self._try(run)

    def _try(self, run: str) -> None:
        self.nav.close()
        self._mark(run)

    def busy(self) -> bool:
        return not self._is_drawn

    def tick(self, now: int) -> bool:
        if self._is_drawn or not self.try_it:
            return False
        self._is_drawn = True
        return True
