"""The caddie: advice from what a player can see.

It lists the runs that are open, and keeps the few whose ends have the best learnt value. Then it
plays each of those on through the same made-up orders of the unseen cards, and drops the ones
that fall behind. Each such go is a *trial*. The orders depend only on which ranks are unseen.

`w` and `m` are the two buffers that the kernels in `outlook` work in.
"""

from array import array

from golf_core.advice import outlook
from golf_core.game.cards import rank_of
from golf_core.game.position import MOVES, Position
from golf_core.game.rules import NO_RANK, RuleSet, rule_set_named

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

# On a board `__file__` is the bundle's, and the build puts the nets beside that.
NETS = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "caddie.bin"
NET_OF = (0, 1, 1, 2)  # by rule set: Putt Putt shares Relaxed's

_RUNS = 4  # the most that are tried
_FIRST_LEAD = 2 * outlook.POINT  # a run whose value is this much worse is not tried
_VALUE_TRIALS = 8  # a run's own value counts as this many trials
_ROUND = 8  # trials
_LEADS = (416, 520, 552, 520, 416, 0)  # after each round, how far a total may trail the best
_DRAWS = 8  # in a trial, after which the value takes over
_WEIGHINGS = 96  # trials, to put a figure on a choice
_SLICE = 180  # in the kernels' units of work
_END_WORK = 10  # what it costs to sort the end of one more run into the best few
_CARD_WORK = 4  # and to shuffle one card

# A run that is being tried is a list of these two.
_TOTAL = 0  # the sum of its values
_END = 1  # its entry in `outlook.ENDS`


def describe_rules(w: "Any", m: "Any", rule_set: RuleSet) -> None:
    """Fill in the kernels' tables of which ranks go on which."""
    for rank in range(16):
        w[outlook.LANDS_ABOVE + rank] = w[outlook.LANDS_BELOW + rank] = NO_RANK
        w[outlook.KIND + rank] = 0
        m[outlook.TAKES + rank] = 0
    m[outlook.TAKES + outlook.EMPTY_PILE] = (1 << NO_RANK) - 1
    for pile in range(NO_RANK):
        for rank, lands in (
            (rule_set.above[pile], outlook.LANDS_BELOW),
            (rule_set.below[pile], outlook.LANDS_ABOVE),
        ):
            if rank != NO_RANK:
                m[outlook.TAKES + pile] |= 1 << rank
                w[lands + rank] = pile
    for rank in range(NO_RANK):
        above = w[outlook.LANDS_ABOVE + rank]
        below = w[outlook.LANDS_BELOW + rank]
        if NO_RANK in (above, below):
            w[outlook.KIND + rank] = 2
            pile = min(above, below)
            w[outlook.KIND + pile] = w[outlook.KIND + pile] or 1


class Caddie:
    """Allocates 15 KB, once, unless it is lent that many 32-bit words."""

    def __init__(self, memory: "Any" = None) -> None:
        self._words = array("I", range(outlook.WORDS)) if memory is None else memory
        self._bytes: Any = bytearray(outlook.BYTES)
        self._loaded: RuleSet | None = None  # whose net and rules are in the memory
        self._slices: Iterator[None] | None = None
        self._move: str | None = None
        self.work = 0  # since `start`, in the kernels' units
        self.cost = 0  # after `weigh`: in 64ths of a point

    def start(self, game: Position) -> None:
        """Aim at the position as it stands. Later changes to `game` do not move the aim."""
        rule_set = rule_set_named(game.rules)
        columns = game.columns
        pile = game.pile
        unseen = sorted([rank_of(card) for card in game.stock])
        fits = [n for n, cards in enumerate(columns) if cards and rule_set.fits(cards[-1], pile)]
        self._move = None
        self._slices = None
        self.work = 0
        if len(fits) > 1:
            self._slices = self._choose(rule_set, columns, pile, unseen)
        elif fits:
            self._move = MOVES[fits[0]]
        else:
            self._move = "d" if unseen and any(columns) else ""

    def step(self) -> bool:
        """Do one short slice of work. True when the answer is known."""
        if self._slices:
            self._words[outlook.WORK] = 0
            for _ in self._slices:  # as `next`, but the end raises nothing
                break
            else:
                self._slices = None
            self.work += self._words[outlook.WORK]
        elif self._move is None:
            raise RuntimeError("there is no position to look at: call start(game) first")
        return not self._slices

    @property
    def move(self) -> str:
        """The move to make, which is a draw only if nothing fits; "" once the game is over."""
        if self._move is None:
            raise RuntimeError("the answer is not known yet: call step() until it returns True")
        return self._move

    def weigh(self, game: Position, run: str, other: str) -> None:
        """Aim at `cost`: how much more `run` can be expected to score than `other`."""
        unseen = sorted([rank_of(card) for card in game.stock])
        self._move = ""
        self._slices = self._weigh(rule_set_named(game.rules), game.columns, unseen, (run, other))

    def _load(self, rule_set: RuleSet) -> "Iterator[None]":
        if self._loaded is not rule_set:
            self._loaded = None
            with open(NETS, "rb") as file:
                file.seek(NET_OF[rule_set.index] * outlook.NET_WORDS * 4)
                if (
                    file.readinto(memoryview(self._words)[: outlook.NET_WORDS])
                    != outlook.NET_WORDS * 4
                ):
                    raise OSError("the caddie's file is damaged")
            yield
            describe_rules(self._bytes, self._words, rule_set)
            self._loaded = rule_set
            yield

    def _lay_out(self, columns: tuple[tuple[int, ...], ...], unseen: list[int]) -> int:
        """Tell the kernels what can be seen. Returns the table's key."""
        w, m = self._bytes, self._words
        key = 0
        for column, cards in enumerate(columns):
            key |= len(cards) << (3 * column)
            at = outlook.RANK + 8 * column
            w[at] = outlook.NO_CARD
            for card in cards:
                at += 1
                w[at] = rank_of(card)
        for rank in range(NO_RANK):
            w[outlook.UNSEEN + rank] = unseen.count(rank)
        m[outlook.STOCK] = len(unseen)
        return key

    def _choose(
        self,
        rule_set: RuleSet,
        columns: tuple[tuple[int, ...], ...],
        pile: int | None,
        unseen: list[int],
    ) -> "Iterator[None]":
        w, m = self._bytes, self._words
        yield from self._load(rule_set)
        key = self._lay_out(columns, unseen)
        yield
        outlook.begin_runs(m, key, outlook.EMPTY_PILE if pile is None else rank_of(pile))
        while not outlook.find_runs(w, m, _SLICE):
            yield
        runs: list[list[int]] = []
        for at in range(outlook.ENDS, outlook.ENDS + m[outlook.END_COUNT]):
            expected = outlook.value(w, m, m[at] >> outlook.FIRST_BITS)
            runs.append([expected * _VALUE_TRIALS, m[at]])
            m[outlook.WORK] += _END_WORK
            runs = sorted(runs)[:_RUNS]
            if m[outlook.WORK] >= _SLICE:
                yield
        runs = _leaders(runs, _FIRST_LEAD * _VALUE_TRIALS)
        orders = self._orders(unseen, seed=1, starts=len(unseen))
        for lead in _LEADS:
            first_columns = {end & outlook.FIRST_MASK for _, end in runs}
            if len(first_columns) == 1 or not unseen:  # with no stock, the values are exact
                break
            yield from self._try(runs, orders, _ROUND, _DRAWS)
            runs = _leaders(runs, lead)
        self._move = MOVES[runs[0][_END] & outlook.FIRST_MASK]

    def _weigh(
        self,
        rule_set: RuleSet,
        columns: tuple[tuple[int, ...], ...],
        unseen: list[int],
        pair: tuple[str, str],
    ) -> "Iterator[None]":
        yield from self._load(rule_set)
        key = self._lay_out(columns, unseen)
        runs = []
        for moves in pair:
            key_after = key
            for move in moves:
                key_after -= 1 << (3 * MOVES.find(move))
            runs.append([0, key_after << outlook.FIRST_BITS])
        # The orders that it chose by would flatter its choice, so these have another seed.
        orders = self._orders(unseen, seed=2, starts=1)
        trials = _WEIGHINGS if unseen else 1
        yield from self._try(runs, orders, trials, draws=len(unseen))
        self.cost = (runs[0][_TOTAL] - runs[1][_TOTAL]) // trials

    def _orders(self, unseen: list[int], seed: int, starts: int) -> "Iterator[int]":
        """Places in ORDER to draw from. Each shuffle is used from this many `starts`, in turn.

        That saves shuffling, but orders that share a shuffle are more alike than fresh ones.
        """
        w = self._bytes
        count = len(unseen)
        while True:
            for at in range(count - 1, -1, -1):
                seed = (seed * 4093 + 74) % 65537
                other = seed % (at + 1)
                unseen[at], unseen[other] = unseen[other], unseen[at]
                w[outlook.ORDER + at] = w[outlook.ORDER + count + at] = unseen[at]
            self._words[outlook.WORK] += _CARD_WORK * count
            yield from range(starts)

    def _try(
        self, runs: list[list[int]], orders: "Iterator[int]", trials: int, draws: int
    ) -> "Iterator[None]":
        """Add this many trials to each run's total."""
        w, m = self._bytes, self._words
        for _ in range(trials):
            first = next(orders)
            for run in runs:
                run[_TOTAL] += outlook.trial(w, m, run[_END] >> outlook.FIRST_BITS, first, draws)
                if m[outlook.WORK] >= _SLICE:
                    yield


def _leaders(runs: list[list[int]], lead: int) -> list[list[int]]:
    """The runs that trail the best by no more than `lead`, best first."""
    runs.sort()
    return [run for run in runs if run[_TOTAL] <= runs[0][_TOTAL] + lead]
