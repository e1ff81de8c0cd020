"""Colours, and the codes of the signs that the fonts have beyond ASCII."""


def rgb(colour: int) -> int:
    """0xRRGGBB as RGB565, swapped: the chip stores the low byte first, the panel wants the high."""
    value = colour >> 8 & 0xF800 | colour >> 5 & 0x07E0 | colour >> 3 & 0x001F
    return value >> 8 | (value & 0xFF) << 8


FELT = rgb(0x0C6434)
SHADE = rgb(0x084824)  # empty places, panels and shadows
BAR = rgb(0x04240F)
WHITE = rgb(0xFFFFFF)
PALE = rgb(0xB0DCBC)  # quiet text
FADED = rgb(0x489060)
GOLD = rgb(0xFFC420)
WARNING = rgb(0xFF9484)
INK = rgb(0x101018)
COVERED = rgb(0xE0E0D8)
EDGE = rgb(0x707878)
CHOSEN = rgb(0xFFF0A0)
BACK = rgb(0x2048A8)
BACK_LINE = rgb(0x88A8F0)
RED = rgb(0xD00818)
TWO_COLOURS = (INK, RED, RED, INK)
FOUR_COLOURS = (rgb(0x007428), rgb(0x0848D8), RED, INK)

SUIT_SIGNS = ("\x0d", "\x0e", "\x0f", "\x10")  # a tuple, since indexing a string is slow
ARROWS = {"up": "\x11", "down": "\x12", "left": "\x13", "right": "\x14"}
CORNERS = {"a": "\x15", "b": "\x16", "x": "\x17", "y": "\x18"}
DOT = "\x19"
TICK = "\x1a"
CROSS = "\x1b"
TEN = "\x1c"  # one cell wide
THIN = "\x1d"  # a narrow space
