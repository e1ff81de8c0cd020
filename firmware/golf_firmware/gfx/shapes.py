"""Makes the shapes that `paint` draws. Add shapes together to make an item."""

from struct import pack, unpack_from

from golf_firmware.gfx.paint import BOX, KIND_BITS, TEXT, measure, shift

LEFT = 0
CENTRE = 1
RIGHT = 2
MOST_RADIUS = 8


def box(x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> bytes:
    return pack("<7H", x, y, width, height, colour, radius, BOX)


def moved(item: bytes, x: int, y: int, letters: int = 0, ink: int = 0) -> bytes:
    """A copy of a baked item, this far along. A card's template also takes its letters and ink."""
    copy = bytearray(item)
    shift(copy, x, y, letters, ink)
    return bytes(copy)


class Font:
    def __init__(self, fonts: bytes, number: int) -> None:
        self._fonts = fonts
        self._start = unpack_from("<H", fonts, number * 2)[0]
        self.height = fonts[self._start]
        self.cap = fonts[self._start + 1]  # the height of its capitals
        self._rise = fonts[self._start + 2]

    def width(self, text: str) -> int:
        codes = text.encode()
        return int(measure(codes, len(codes), self._fonts, self._start))

    def text(self, x: int, y: int, text: str, colour: int, align: int = LEFT) -> bytes:
        """`y` is the top of the capitals."""
        codes = text.encode()
        size = len(codes)
        width = measure(codes, size, self._fonts, self._start)
        if width < 0:
            raise ValueError(f"the font cannot show {text!r}")
        x -= width * align >> 1
        y -= self._rise
        shape = pack("<7H", x, y, width, self.height, colour, self._start, size << KIND_BITS | TEXT)
        return shape + codes + b"\0" if size & 1 else shape + codes
