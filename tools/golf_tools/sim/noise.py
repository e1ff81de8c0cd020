"""What an analog reading is off by. In the MicroPython subset."""

_SPIKE = 1500
_SPIKE_EVERY = 13  # readings, upward and downward by turns


class Noise:
    """Up to `size` either way, of 4096; and now and then one reading that is wild."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._seed = 0
        self._count = 0

    def next(self) -> int:
        self._seed = (self._seed * 109 + 12345) & 0x7FFFFF
        self._count = (self._count + 1) % (2 * _SPIKE_EVERY)
        if self._count % _SPIKE_EVERY == 0:
            return _SPIKE if self._count else -_SPIKE
        return (self._seed >> 10) % (2 * self.size + 1) - self.size
