"""Colours, and the codes of the signs that the fonts have beyond ASCII."""


def rgb(colour: int) -> int:
    """0xRRGGBB as RGB565, swapped: the chip stores the low byte first, the panel wants the high."""
    value = ((colour >> 8) & 0xF800) | ((colour >> 5) & 0x07E0) | ((colour >> 3) & 0x001F)
    return (value >> 8) | ((value & 0xFF) << 8)


FELT = rgb(0x14683C)
SHADE = rgb(0x0C5030)  # empty places, panels and shadows
BAR = rgb(0x082C1C)
WHITE = rgb(0xFFFFFF)
PALE = rgb(0xB8E0C4)  # quiet text
FADED = rgb(0x50986C)
GOLD = rgb(0xFFC420)
WARNING = rgb(0xFF9C8C)
INK = rgb(0x101820)
COVERED = rgb(0xC4CABE)
CHOSEN = rgb(0xFFF4C0)
BACK = rgb(0x2048A8)
YOURS = rgb(0xA0D0FF)  # the cards of a run that the player made
BETTER = rgb(0xB0F090)  # and of one that is advised
RING = rgb(0xF018B8)
RED = rgb(0xD00818)
TWO_COLOURS = (INK, RED, RED, INK)
FOUR_COLOURS = (rgb(0x007428), rgb(0x0848D8), RED, INK)

SUIT_SIGNS = ("\x0d", "\x0e", "\x0f", "\x10")  # a tuple, since indexing a string is slow
ARROWS = {"up": "\x11", "down": "\x12", "left": "\x13", "right": "\x14"}
CORNERS = {"a": "\x15", "b": "\x16", "x": "\x17", "y": "\x18"}
DOT = "\x19"
TICK = "\x1a"
CROSS = "\x1b"
STAR = "\x1c"
# In the mini font, a rank's code is the rank. This is the card to write one on.
BLANK_CARD = "\x0d"
