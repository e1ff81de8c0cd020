"""The viper kernels that help to make shapes. `paint` describes shapes and fonts."""

from golf_core.viper import const, micropython, ptr8, ptr16, uint

_X = const(0)
_Y = const(1)
_COLOUR = const(4)
_TAIL = const(6)
_LETTERS = const(7)  # the first two
_HEAD_BYTES = const(14)
_KIND_BITS = const(3)

CARDS_INK = const(0)  # as a colour in a template, it stands for the ink of the card


@micropython.viper
def stamp(
    shape: ptr16,
    template: ptr16,
    size: int,
    cards: ptr8,
    count: int,
    inks: ptr16,
    x: int,
    y: int,
    across: int,
    down: int,
) -> int:
    """Write a copy of a template of `size` bytes for each of `count` cards. `shape` starts as the
    room for them all. The first is moved by x and y, and each of the others a step further.

    A shape in CARDS_INK takes the ink of its card's suit. The card's rank is added to its first
    letter, and the suit to its second.
    """
    shape = ptr16(shape)
    template = ptr16(template)
    inks = ptr16(inks)
    for number in range(count):
        at = size >> 1
        while at:
            at -= 1
            shape[at] = template[at]
        while at ^ size:
            shape[_X] = (shape[_X] + x) & 0xFFFF
            shape[_Y] = (shape[_Y] + y) & 0xFFFF
            if shape[_COLOUR] == CARDS_INK:
                suit = cards[number] & 3
                shape[_COLOUR] = inks[suit]
                shape[_LETTERS] = shape[_LETTERS] + ((suit << 8) | (cards[number] >> 2))
            step = ((shape[_TAIL] >> _KIND_BITS) + _HEAD_BYTES + 1) & -2
            shape = ptr16(uint(shape) + step)
            at += step
        x += across
        y += down
    return 0


@micropython.viper
def measure(text: ptr8, fonts: ptr16, length: int, font: int) -> int:
    """A text's width, or -1 if the font lacks one of its glyphs."""
    fonts = ptr16(fonts)
    glyphs = ptr8(fonts)
    width = 0
    while length:
        length -= 1
        glyph = fonts[(font >> 1) + 2 + text[length]] if text[length] < glyphs[font + 3] else 0
        if not glyph:
            return -1
        width += glyphs[glyph]
    return width
