"""The four rule sets. Elsewhere, `rules` is a rule set's name."""

from golf_core.errors import BadRules
from golf_core.game.cards import KING, rank_of

NO_RANK = 13


class RuleSet:
    """`above[r]` and `below[r]` are the two ranks that go on rank `r`, or NO_RANK."""

    def __init__(
        self,
        index: int,
        name: str,
        title: str,
        wraps: bool = False,
        empty_pile: bool = False,
        dead_king: bool = False,
    ) -> None:
        self.index = index  # stored in saves and the deal table: never renumber
        self.name = name
        self.title = title
        self.wraps = wraps  # kings and aces go on each other
        self.empty_pile = empty_pile  # no card is turned up at the start
        self.above = bytearray(range(1, 14))
        self.below = bytearray((rank - 1) % 13 for rank in range(13))
        if wraps:
            self.above[KING] = 0
        else:
            self.below[0] = NO_RANK
        if dead_king:  # nothing goes on a king
            self.below[KING] = NO_RANK

    def landing_ranks(self, rank: int) -> list[int]:
        """The ranks that a card of this one goes on, starting with the one below it."""
        below = (rank - 1) % NO_RANK
        above = (rank + 1) % NO_RANK
        return [pile for pile in (below, above) if rank in (self.above[pile], self.below[pile])]

    def fits(self, card: int, pile: int | None) -> bool:
        if pile is None:
            return True
        rank = rank_of(card)
        under = rank_of(pile)
        return rank == self.above[under] or rank == self.below[under]


RULE_SETS = (
    RuleSet(0, "standard", "Standard"),
    RuleSet(1, "relaxed", "Relaxed", wraps=True),
    RuleSet(2, "putt-putt", "Putt Putt", wraps=True, empty_pile=True),
    RuleSet(3, "dead-king", "Dead King", dead_king=True),
)


def rule_set_named(name: str) -> RuleSet:
    for rule_set in RULE_SETS:
        if rule_set.name == name:
            return rule_set
    names = ", ".join(rule_set.name for rule_set in RULE_SETS)
    raise BadRules(f"no rules called {name!r}: choose from {names}")
