"""The line that a result leads with. Each is baked as a picture."""

_UNDER_PAR = ("Par!", "Birdie!", "Eagle!", "Albatross!", "Superb!")
_PERFECT, CLEARED, _SOLVED = "Perfect!", "Cleared!", "Solved"
_CLOSE, _NEAR, _FAR = "So close", "Good try", "Rough one"
HEADLINES = _UNDER_PAR + (_PERFECT, CLEARED, _SOLVED, _CLOSE, _NEAR, _FAR)


def headline(score: int, par: int | None, best: int | None, shown: bool) -> str:
    """The best that can truly be said. What Show me played earns no praise."""
    if shown and score <= 0:
        return _SOLVED
    if score == best and not shown:
        return _PERFECT
    if par is not None and score <= par and not shown:
        return _UNDER_PAR[min(par - score, len(_UNDER_PAR) - 1)]
    return CLEARED if score <= 0 else _CLOSE if score <= 2 else _NEAR if score <= 9 else _FAR
