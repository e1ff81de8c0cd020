"""Ilitek's ILI9488, on glass up to 480x320. Over SPI it has no RGB565, so pixels are widened."""

from golf_core.viper import micropython, ptr8, ptr16
from golf_firmware.drivers.controller import Controller

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BATCH = 160  # pixels: at 20 MHz, they take ten times as long to send as to ask for


@micropython.viper
def _widen(pairs: object, first: int, count: int, wide: ptr8) -> int:
    """RGB565 to a byte a colour, of which the top six bits count. `wide` holds 3 * count bytes.

    Red and blue repeat their top bit as their sixth, so that white stays white.
    """
    pixels = ptr16(pairs)
    at = 0
    end = count * 3
    while at < end:
        high = pixels[first] & 0xFF
        low = pixels[first] >> 8
        wide[at] = high & 0xF8 | high >> 5 & 4
        wide[at + 1] = (high << 5 | low >> 3) & 0xFC
        wide[at + 2] = low << 3 & 0xF8 | low >> 2 & 4
        first += 1
        at += 3
    return 0


class Ili9488(Controller):
    colmod = b"\x66"  # RGB666

    def _writer(self) -> "Callable[[memoryview], object]":
        send, wide = self._send, memoryview(bytearray(3 * _BATCH))

        def write(pairs: memoryview) -> None:
            first, end = 0, 2 * len(pairs)
            while first < end:
                count = min(end - first, _BATCH)
                _widen(pairs, first, count, wide)
                send(wide if count == _BATCH else wide[: 3 * count])
                first += count

        return write
