"""Ilitek's ILI9488, on glass up to 480x320. Over SPI it has no RGB565, so pixels are widened."""

from golf_core.viper import const, micropython, ptr16, ptr32, uint
from golf_firmware.drivers.controller import Controller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_PAIR_BYTES = const(6)  # of two wide pixels
_BATCH_PAIRS = const(80)


@micropython.viper
def _widen(pairs: ptr32, wide: ptr16, count: int, batch: object, send: object) -> int:
    """Widen `count` pairs of RGB565 pixels into `batch`, and send it each time that it is full.
    Returns how many pairs are left in it. `wide` is an argument only to give it a register.

    A wide pixel has a byte a colour, of which the top six bits count. Red and blue repeat their top
    bit as their sixth, so that white stays white.
    """
    pair = red_green = blue_red = green_blue = 0  # black, and its wide form
    while True:
        wide = ptr16(batch)
        size = count if count < _BATCH_PAIRS else _BATCH_PAIRS
        unread = size
        while unread:
            if pairs[0] ^ pair:  # most pairs are the same as the one before
                pair = pairs[0]
                # A byte for each colour: red, blue, red, blue; and green, nothing, green.
                outer = (pair & 0xF800F8) | ((pair & 0x1F001F00) << 3)
                outer |= (outer >> 5) & 0x4040404
                greens = ((pair << 5) & 0xE000E0) | ((pair >> 11) & 0x1C001C)
                red_green = (outer & 0xFF) | ((greens & 0xFF) << 8)
                blue_red = (outer >> 8) & 0xFFFF
                green_blue = (greens >> 16) | ((outer >> 16) & 0xFF00)
            wide[0] = red_green
            wide[1] = blue_red
            wide[2] = green_blue
            wide = ptr16(uint(wide) + _PAIR_BYTES)
            pairs = ptr32(uint(pairs) + 4)
            unread -= 1
        if size < _BATCH_PAIRS:
            return size
        send(batch)  # type: ignore[operator]
        count -= size


class Ili9488(Controller):
    colmod = b"\x66"  # RGB666

    def _writer(self) -> "Callable[[memoryview], object]":
        send = self._send
        batch = memoryview(bytearray(_BATCH_PAIRS * _PAIR_BYTES))

        def write(pairs: memoryview) -> None:
            left_over = _widen(pairs, 0, len(pairs), batch, send)
            if left_over:
                send(batch[: left_over * _PAIR_BYTES])

        return write
