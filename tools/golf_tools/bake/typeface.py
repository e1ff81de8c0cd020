"""Glyphs from the outline font, and the sets of them that the firmware has."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from golf_firmware.gfx import theme
from golf_firmware.text.words import RANK_WORDS
from golf_tools.bake import shapes
from golf_tools.bake.shapes import Picture


class Glyph(NamedTuple):
    advance: int
    ink: Picture
    left: int = 0
    top: int = 0  # from the top of the capitals


class Font(NamedTuple):
    cap: int
    glyphs: dict[int, Glyph]


_LEFT_OUT = '"$%&*;<=>@[\\]^_`{|}~'  # no text has them, and the fonts stay in the heap
_TINY = 14
_THINNEST = 5  # that a rank can be
_NOTHING = np.zeros((0, 0))
# In the cards' font, the first codes of the suits for a covered, an exposed and a large card.
SMALL_SUITS, EXPOSED_SUITS, LARGE_SUITS = 13, 17, 21
NO_RANKS = 25  # and of thirteen blanks, since a large card has its rank in the huge font


@cache
def _face(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    name = f"BarlowSemiCondensed-{'Bold' if bold else 'SemiBold'}.woff"
    path = Path(__file__).with_name("fonts") / name
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def cap_height(size: int, bold: bool) -> int:
    return -int(_face(size, bold).getbbox("H", anchor="ls")[1])


def lettering(text: str, size: int, bold: bool = True) -> Glyph:
    """Its ink is trimmed, and lies within its advance."""
    face = _face(size, bold)
    advance = round(face.getlength(text))
    image = Image.new("L", (advance + 2 * size, 3 * size))
    ImageDraw.Draw(image).text((size, 2 * size), text, 255, face, "ls")
    box = image.point(lambda level: level * (level * 6 >= 255)).getbbox()
    if not box:
        return Glyph(advance + 1, _NOTHING)
    ink, left = np.asarray(image.crop(box)) / 255, max(0, box[0] - size)
    top = box[1] - 2 * size + cap_height(size, bold)
    return Glyph(max(advance, left + ink.shape[1]), ink, left, top)


def _narrowed(ink: Picture, most_width: int) -> Picture:
    size = (min(most_width, ink.shape[1]), len(ink))
    image = Image.fromarray(np.round(ink * 255).astype(np.uint8))
    return np.asarray(image.resize(size, Image.Resampling.LANCZOS)) / 255


def _rank(word: str, size: int, most_width: int) -> Picture:
    if word == "10" and most_width <= _THINNEST + 1:  # narrowing would only blur it
        rows = ["#.###", *["#.#.#"] * (cap_height(size, True) - 2), "#.###"]
        return np.array([[float(cell == "#") for cell in row] for row in rows])
    ink = _ten(size) if word == "10" else _queen(size) if word == "Q" else lettering(word, size).ink
    return _narrowed(ink, most_width)


def _queen(size: int) -> Picture:
    """The typeface hangs the tail underneath, where the next card would make a nought of it."""
    ring = np.pad(lettering("O", size).ink, ((0, 1), (0, 2)))
    side = len(ring) // 2
    tail = shapes.draw(lambda x, y: abs(x - y) < 0.52 and abs(x + y) < 1.62, side)
    ring[-side:, -side:] = np.maximum(ring[-side:, -side:], tail)
    return ring


def _ten(size: int) -> Picture:
    one, nought = (lettering(digit, size).ink for digit in "10")
    return np.hstack([one, np.zeros((len(one), 1 + size // 20)), nought[: len(one)]])


def _spaced(glyph: Glyph, size: int) -> Glyph:
    """With one faint or empty column after it. Small type's own spacing rounds unevenly."""
    if not glyph.ink.size:
        return glyph._replace(advance=size // 4)
    strong = np.flatnonzero(glyph.ink.max(axis=0) >= min(0.5, glyph.ink.max()))
    first, after = int(strong[0]), int(strong[-1]) + 2
    return Glyph(after - first, glyph.ink[:, first:after], 0, glyph.top)


def _shortened(glyph: Glyph, baseline: int, descent: int) -> Glyph:
    """Less the rows just under the baseline, if it would go further down than this."""
    at, extra = baseline - glyph.top, glyph.top + len(glyph.ink) - baseline - descent
    return glyph._replace(ink=np.delete(glyph.ink, range(at, at + extra), axis=0))


def text_font(size: int, descent: int) -> Font:
    cap = cap_height(size, False)
    chars = [chr(code) for code in range(32, 127) if chr(code) not in _LEFT_OUT]
    glyphs = {ord(c): _shortened(lettering(c, size, False), cap, descent) for c in chars}
    if size <= _TINY:
        glyphs = {code: _spaced(glyph, size) for code, glyph in glyphs.items()}
    for char, shape in shapes.SYMBOLS.items():
        glyphs[ord(char)] = Glyph(cap, shapes.draw(shape, cap))
    glyphs[ord(theme.DOT)] = glyphs[ord(theme.DOT)]._replace(advance=cap + 2, left=1)
    for char, shape in zip(theme.SUIT_SIGNS, shapes.SUITS, strict=True):
        glyphs[ord(char)] = Glyph(cap + 1, shapes.draw(shape, cap), 1)
    return Font(cap, glyphs)


def huge_font(size: int) -> Font:
    return Font(cap_height(size, True), {ord(c): lettering(c, size) for c in "0123456789-AJQK"})


def mini_font(size: int, pitch: int, height: int) -> Font:
    """Ranks in cells of this pitch, and a blank card of this height to write them on."""
    cap = cap_height(size, True)
    glyphs = {}
    for rank, word in enumerate(RANK_WORDS):
        ink = _rank(word, size, max(pitch - 3, _THINNEST))
        glyphs[rank] = Glyph(pitch, ink, (pitch - 1 - ink.shape[1]) // 2)
    blank = shapes.rounded(pitch - 1, height, 2)
    return Font(cap, glyphs | {ord(theme.BLANK_CARD): Glyph(pitch, blank, 0, (cap - height) // 2)})


def card_font(suits: list[list[int]], size: int, most_width: int, room: int = 0) -> Font:
    """Codes 0 to 12 are the ranks. Each set of suits has its size, left and top.

    Nothing advances: all are placed from one corner. With `room`, ranks are centred in that width.
    """
    inks = [_rank(word, size, most_width) for word in RANK_WORDS]
    glyphs = {n: Glyph(0, ink, max(0, room - ink.shape[1] + 1) // 2) for n, ink in enumerate(inks)}
    for first, (side, left, top) in zip(
        (SMALL_SUITS, EXPOSED_SUITS, LARGE_SUITS), suits, strict=True
    ):
        for suit, shape in enumerate(shapes.SUITS):
            glyphs[first + suit] = Glyph(
                0, shapes.draw(shape, side) if side else _NOTHING, left, top
            )
    blanks = {NO_RANKS + rank: Glyph(0, _NOTHING) for rank in range(len(RANK_WORDS))}
    return Font(cap_height(size, True), glyphs | blanks)
