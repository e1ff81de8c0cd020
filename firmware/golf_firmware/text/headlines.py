"""The line that a result leads with. Each is baked as a picture."""

_UNDER_PAR = ("Par!", "Birdie!", "Eagle!", "Albatross!", "Superb!")
_PERFECT = "Perfect!"
CLEARED = "Cleared!"
_CLOSE = "So close"
_NEAR = "Good try"
_FAR = "Rough one"
HEADLINES = _UNDER_PAR + (_PERFECT, CLEARED, _CLOSE, _NEAR, _FAR)


def headline(score: int, par: int | None, best: int | None) -> str:
    """The best that can truly be said."""
    if score == best:
        return _PERFECT
    if par is not None and score <= par:
        return _UNDER_PAR[min(par - score, len(_UNDER_PAR) - 1)]
    if score <= 0:
        return CLEARED
    if score <= 2:
        return _CLOSE
    return _NEAR if score <= 9 else _FAR
