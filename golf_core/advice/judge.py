"""The caddie goes through a game, and finds the choices that mattered. See docs/caddie.md."""

from golf_core.advice.choice import CREDIT, MISTAKE, TURNING_POINT, Choice
from golf_core.advice.outlook import POINT
from golf_core.advice.runs import caddies_move, caddies_run, caddies_score, longest_run
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.caddie import Caddie
    from golf_core.advice.runs import Sliced

_LEAST_COST = POINT // 2  # below this, the estimate is mostly noise
_MOST_CREDITS_TRIED = 4  # each takes a game by the caddie


class Judge:
    """Call `turn` for every turn, and then `turning_point` if it is wanted, and `credit`."""

    def __init__(self, caddie: "Caddie", game: Game) -> None:
        self._caddie = caddie
        self._game = game
        self._probe = Game(game.deal, game.rules)
        moves = game.moves
        # A game that was left in the middle of a run is not judged on that run.
        self.moves = moves if game.is_over() else moves[: moves.rfind("d") + 1]
        self.found: dict[int, Choice] = {}  # by how many moves came before
        self._doubted: list[int] = []  # the moves that the caddie may not have made
        self._agreed: list[int] = []  # the starts of the chosen runs that the caddie agrees with
        self._held: list[int] = []  # the draws that were made while a card fitted

    def _go_to(self, made: int) -> str:
        """Returns the rest of the run that the player made from there."""
        self._probe.history = self.moves
        self._probe.seek(made)
        return self.moves[made:].split("d")[0]

    def _cards_that_fit(self) -> int:
        return len(self._probe.legal_moves().rstrip("d"))

    def turn(self, start: int) -> "Sliced[int]":
        """Judge a run and the draw after it. Returns where the next run starts."""
        run_ends = start + len(self._go_to(start))
        turn_ends = min(run_ends + 1, len(self.moves))
        chose_well = False
        for made in range(start, turn_ends):
            played = self._go_to(made)
            chose_well = chose_well or self._cards_that_fit() > 1
            advised = yield from caddies_move(self._caddie, self._probe)
            if advised != self.moves[made]:
                self._doubted += range(made, turn_ends)
                better = yield from caddies_run(self._caddie, self._probe, advised)
                if sorted(better) != sorted(played):  # and not the same cards in another order
                    halves = yield from self._cost(played, better)
                    self.found[made] = Choice(made, MISTAKE, played, better, halves)
                    chose_well = False
                break
        self._go_to(run_ends)
        if self._cards_that_fit():
            self._held.append(run_ends)
        if chose_well:
            self._agreed.append(start)
        return turn_ends

    def _cost(self, played: str, better: str) -> "Sliced[int]":
        """As `Choice.halves` has it."""
        caddie = self._caddie
        caddie.weigh(self._probe, played, better)
        while not caddie.step():
            yield
        if caddie.cost < _LEAST_COST:
            return -1 if caddie.cost < 0 else 0
        return (caddie.cost * 2 + POINT // 2) // POINT

    def turning_point(self) -> "Sliced[None]":
        """Find the last choice from which the caddie clears a game that the player did not."""
        caddie, probe = self._caddie, self._probe
        self._go_to(len(self.moves))
        if (yield from caddies_score(caddie, probe, "")) <= 0:
            return  # the game was left before it was lost
        for made in reversed(self._doubted):
            played = self._go_to(made)
            better = yield from caddies_run(caddie, probe)
            if better[:1] == played[:1] or sorted(better) == sorted(played):
                continue  # the caddie would reach a position that it is known not to clear
            if (yield from caddies_score(caddie, probe, better)) <= 0:
                weighed = self.found.get(made)
                halves = weighed.halves if weighed else (yield from self._cost(played, better))
                for earlier in range(self.moves.rfind("d", 0, made) + 1, made):
                    self.found.pop(earlier, None)  # one run is named once
                self.found[made] = Choice(made, TURNING_POINT, played, better, halves)
                return

    def credit(self) -> "Sliced[None]":
        """Find the last choice that paid: after a longer run, the caddie scores worse than the
        player did. Each card that was held back is tried, so as not to call a good one a mistake.
        """
        if not self._game.is_over():
            return
        has_credit = False
        tried = 0
        for made in self._held[::-1] + self._agreed[::-1]:
            if tried == _MOST_CREDITS_TRIED or (has_credit and made not in self._held):
                return
            played = self._go_to(made)
            longer = yield from longest_run(self._probe)
            if len(longer) <= len(played):
                continue
            tried += 1
            score = yield from caddies_score(self._caddie, self._probe, longer)
            saved = score - self._game.score()
            if saved > 0 and not self._is_turning_point(made):
                self.found.pop(made, None)
                if not has_credit:
                    self.found[made] = Choice(made, CREDIT, played, longer, 2 * saved)
                has_credit = True

    def _is_turning_point(self, made: int) -> bool:
        return made in self.found and self.found[made].kind == TURNING_POINT
