"""What the core raises for bad input. Every message is one line that names the cause."""


class GolfError(ValueError):
    """Input that Golf cannot accept."""


class BadDeal(GolfError):
    """Not a deal number."""


class BadRules(GolfError):
    """Not the name of a rule set."""


class BadMove(GolfError):
    """Not a written move."""


class IllegalMove(GolfError):
    """A written move that the rules refuse in this position."""
