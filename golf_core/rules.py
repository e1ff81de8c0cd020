"""The four rule sets."""

from golf_core.cards import KING
from golf_core.errors import BadRules

NO_RANK = 13


class Rules:
    """`above[r]` and `below[r]` are the two ranks that go on rank `r`, or NO_RANK."""

    def __init__(self, index: int, name: str, title: str, wraps: bool) -> None:
        self.index = index  # stored in saves and the deal table: never renumber
        self.name = name
        self.title = title
        self.wraps = wraps
        self.empty_pile = name == "putt-putt"
        self.above = bytearray(range(1, 14))
        self.below = bytearray((rank - 1) % 13 for rank in range(13))
        if wraps:
            self.above[KING] = 0
        else:
            self.below[0] = NO_RANK
        if name == "dead-king":
            self.below[KING] = NO_RANK

    def fits(self, card: int, pile: int | None) -> bool:
        if pile is None:
            return True
        return card >> 2 == self.above[pile >> 2] or card >> 2 == self.below[pile >> 2]


RULES = (
    Rules(0, "standard", "Standard", False),
    Rules(1, "relaxed", "Relaxed", True),
    Rules(2, "putt-putt", "Putt Putt", True),
    Rules(3, "dead-king", "Dead King", False),
)


def rules_named(name: str) -> Rules:
    for rules in RULES:
        if rules.name == name:
            return rules
    names = ", ".join(rules.name for rules in RULES)
    raise BadRules(f"no rules called {name!r}: choose from {names}")
