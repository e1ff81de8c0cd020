"""Why one run is worse than another, from facts that a player can count.

Each fact is about the table once a run is over and a draw comes next. None needs the stock's order.
They are tried in the order below, since the first three agree with the caddie most often.
"""

from collections import namedtuple

from golf_core.game.cards import COLUMNS, KING, rank_of
from golf_core.game.position import MOVES, Position
from golf_core.game.rules import NO_RANK

STRANDS = "strands"  # more cards can never go
SCARCE = "scarce"  # the tightest rank has fewer cards to spare for it to land on
COLUMN = "column"  # more columns are empty
DRAWS = "draws"  # fewer of the unseen cards start a run
ENDS = "ends"  # more Kings and Aces are left, under rules that keep them apart

_MOST_SPARE = 2  # a rank with more to spare is not scarce
_LEAST_DRAWS = 2  # a smaller difference is not worth telling

# `worse` and `better` count the same thing after each run: cards to land on for STRANDS and SCARCE,
# and otherwise what the key's comment names. `cards` are those of the table that it is about. Only
# DRAWS is about different cards after each run, and has the better run's in `instead`.
Reason = namedtuple("Reason", "key worse better cards instead")


class Leftovers:
    """What is left once a run has been played."""

    def __init__(self, game: Position, run: str) -> None:
        self.rule_set = game.rule_set
        self.columns = [
            game.places[column][: game.heights[column] - run.count(MOVES[column])]
            for column in range(COLUMNS)
        ]
        self.cards = b"".join(self.columns)
        self.stock = game.stock
        self.on_table = bytearray(NO_RANK)  # by rank
        self.in_play = bytearray(NO_RANK)  # on the table or in the stock
        for card in self.cards:
            self.on_table[rank_of(card)] += 1
            self.in_play[rank_of(card)] += 1
        for card in self.stock:
            self.in_play[rank_of(card)] += 1

    def cards_of(self, ranks: list[int]) -> list[int]:
        """The table's cards of these ranks, rank by rank."""
        return [card for rank in ranks for card in self.cards if rank_of(card) == rank]

    def landings(self, ranks: list[int]) -> int:
        """How many cards are still in play that a card of one of these ranks could land on."""
        under = {pile for rank in ranks for pile in self.rule_set.landing_ranks(rank)}
        return sum([self.in_play[pile] for pile in under])

    def spare(self, ranks: list[int]) -> int:
        """Each card needs its own card to land on. This is how many are over, or short."""
        return self.landings(ranks) - sum([self.on_table[rank] for rank in ranks])

    def tightest(self) -> tuple[int, int]:
        """The least that any rank on the table has to spare, and that rank."""
        return min([(self.spare([rank]), rank) for rank in range(NO_RANK) if self.on_table[rank]])

    def stranded(self) -> int:
        """How many cards can never go, in whatever order the stock and the columns lie."""
        if not self.rule_set.wraps:
            return self._left_wanting(0)
        # Aces, which are served first, and Queens, which are served last, both want the Kings.
        return min([self._left_wanting(kings) for kings in range(self.in_play[KING] + 1)])

    def _left_wanting(self, kings_for_queens: int) -> int:
        """Ranks that are two apart want the same cards, so they are served in that order. Each
        takes first from the rank below it, which no later one needs."""
        free = bytearray(self.in_play)
        free[KING] -= kings_for_queens
        wanting = 0
        for turn in range(NO_RANK):
            rank = turn * 2 % NO_RANK
            wanted = self.on_table[rank]
            for pile in self.rule_set.landing_ranks(rank):
                taken = min(wanted, free[pile])
                free[pile] -= taken
                wanted -= taken
            wanting += wanted
            if not turn:
                free[KING] += kings_for_queens
        return wanting

    def exposed(self) -> list[int]:
        return [cards[-1] for cards in self.columns if cards]

    def starters(self) -> int:
        """How many of the stock's cards would start a run."""
        landing_ranks = self.rule_set.landing_ranks
        ranks = {pile for card in self.exposed() for pile in landing_ranks(rank_of(card))}
        return len([card for card in self.stock if rank_of(card) in ranks])


def _strands(worse: Leftovers, better: Leftovers) -> Reason | None:
    """If more cards are stranded, some chain of ranks that are two apart has become shorter of
    cards to land on. The shortest such chain is the easiest to see."""
    if worse.stranded() <= better.stranded():
        return None
    chains = [[rank] for rank in range(NO_RANK) if worse.on_table[rank]]
    for ranks in chains:  # it grows as we go
        if worse.spare(ranks) < min(0, better.spare(ranks)):
            return _about_ranks(STRANDS, ranks, worse, better)
        rank = (ranks[-1] + 2) % NO_RANK
        if worse.on_table[rank] and rank != ranks[0]:
            chains.append(ranks + [rank])
    return None


def _scarce(worse: Leftovers, better: Leftovers) -> Reason | None:
    spare, rank = worse.tightest()
    least_otherwise, _ = better.tightest()
    if spare > _MOST_SPARE or spare >= least_otherwise:
        return None
    return _about_ranks(SCARCE, [rank], worse, better)


def _about_ranks(key: str, ranks: list[int], worse: Leftovers, better: Leftovers) -> Reason:
    return Reason(key, worse.landings(ranks), better.landings(ranks), worse.cards_of(ranks), [])


def _column(worse: Leftovers, better: Leftovers) -> Reason | None:
    """It is about the cards that would have kept those columns alive."""
    empty = worse.columns.count(b"")
    otherwise = better.columns.count(b"")
    if empty <= otherwise:
        return None
    kept = [cards[0] for n, cards in enumerate(better.columns) if cards and not worse.columns[n]]
    return Reason(COLUMN, empty, otherwise, kept, [])


def _draws(worse: Leftovers, better: Leftovers) -> Reason | None:
    """It is about the cards that one run leaves exposed, and the other does not."""
    starters = worse.starters()
    otherwise = better.starters()
    if otherwise - starters < _LEAST_DRAWS:
        return None
    cards = [card for card in worse.exposed() if card not in better.exposed()]
    instead = [card for card in better.exposed() if card not in worse.exposed()]
    return Reason(DRAWS, starters, otherwise, cards or instead, instead)


def _ends(worse: Leftovers, better: Leftovers) -> Reason | None:
    """It is about the ones that only the better run takes."""
    left = worse.cards_of([KING, 0])
    otherwise = better.cards_of([KING, 0])
    if len(left) <= len(otherwise) or worse.rule_set.wraps:
        return None
    untaken = [card for card in left if card not in otherwise]
    return Reason(ENDS, len(left), len(otherwise), untaken, [])


def reason_against(game: Position, worse: str, better: str) -> Reason | None:
    """The first fact that favours the `better` run from this position, if any does.

    None is sought if that run ends the game, since the score then speaks for itself.
    """
    if len(better) == game.cards_left or not game.stock:
        return None
    after_worse = Leftovers(game, worse)
    after_better = Leftovers(game, better)
    for fact in (_strands, _scarce, _column, _draws, _ends):
        if reason := fact(after_worse, after_better):
            return reason
    return None
