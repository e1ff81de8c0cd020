"""Makes the shapes that `paint` draws. Add shapes together to make an item."""

from struct import pack, unpack_from

from golf_firmware.gfx.paint import BOX, KIND_BITS, TEXT
from golf_firmware.gfx.stamps import measure, stamp

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

LEFT = 0
CENTRE = 1
RIGHT = 2
MOST_RADIUS = 8


def box(x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> bytes:
    return pack("<7H", x, y, width, height, colour, radius, BOX)


def moved(item: bytes, x: int, y: int, ink: int = 0) -> bytes:
    """A copy of a baked item, this far along. Any shape that was baked in CARDS_INK takes `ink`."""
    copy = bytearray(len(item))
    stamp(copy, item, len(item), b"\0", 1, pack("<H", ink), x, y, 0, 0)
    return bytes(copy)


def is_inside(x: int, y: int, rectangle: "Sequence[int]") -> bool:
    left, top, width, height = rectangle
    return 0 <= x - left < width and 0 <= y - top < height


class Font:
    def __init__(self, fonts: bytes, number: int) -> None:
        self._fonts = fonts
        self._start = unpack_from("<H", fonts, number * 2)[0]
        self.height = fonts[self._start]
        self.cap = fonts[self._start + 1]  # the height of its capitals
        self._rise = fonts[self._start + 2]  # of its tallest glyph, above the capitals

    def width(self, text: str) -> int:
        codes = text.encode()
        return measure(codes, self._fonts, len(codes), self._start)

    def text(self, x: int, y: int, text: str, colour: int, align: int = LEFT) -> bytes:
        """`y` is the top of the capitals."""
        codes = text.encode()
        size = len(codes)
        width = measure(codes, self._fonts, size, self._start)
        if width < 0:
            raise ValueError(f"the font cannot show {text!r}")
        x -= (width * align) // 2
        y -= self._rise
        tail = (size << KIND_BITS) | TEXT
        shape = pack("<7H", x, y, width, self.height, colour, self._start, tail) + codes
        return shape + b"\0" if size & 1 else shape
