"""What the table sounds like. A tune is its notes in Hz."""

REFUSED = (196, 165)
CLEARED = (523, 523, 659, 659, 784, 784, 1047, 1047, 1047, 1047)
_SCALE = (392, 523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760)


def tune_for_run(cards: int) -> tuple[int, ...]:
    """A draw has the lowest note, and each card of a run sounds a step higher."""
    return (_SCALE[min(cards, len(_SCALE) - 1)],)
