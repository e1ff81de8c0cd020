"""Glyphs from the outline font, and the sets of them that the firmware has."""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from golf_firmware.gfx import theme
from golf_firmware.text.words import RANK_WORDS
from golf_tools.bake import signs
from golf_tools.bake.ink import Ink, shifted, squeezed
from golf_tools.bake.letters import font_path, letter_figures, true_width


class Glyph(NamedTuple):
    advance: int  # from its start to the next glyph's
    ink: Ink
    left: int = 0
    top: int = 0  # from the top of the capitals
    true_advance: float = 0  # a letter's, before it was fitted to whole pixels


class GlyphSet(NamedTuple):
    """A font before it is packed."""

    cap: int  # the height of its capitals
    glyphs: dict[int, Glyph]  # by code


_LEFT_OUT = '"$%&*;<=>@[\\]^_`{|}~'  # no text has them, and the fonts stay in the heap
_TINY = 14  # type of this size or less is spaced here, and not by the typeface
_THINNEST = 5  # the least width of a rank
_FAINTEST = 255 / 6  # ink that is fainter than this rounds to nothing in two bits
_NOTHING = Ink(np.zeros((0, 0)))
# In the cards' font, the first codes of the suits for a covered, an exposed and a large card.
SMALL_SUITS, EXPOSED_SUITS, LARGE_SUITS = 13, 17, 21
NO_RANKS = 25  # and of thirteen blanks, since a large card has its rank in the huge font


@cache
def _face(size: int, *, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(bold=bold), size, layout_engine=ImageFont.Layout.BASIC)


def cap_height(size: int, *, bold: bool) -> int:
    _, top, _, _ = _face(size, bold=bold).getbbox("H", anchor="ls")
    return -int(top)


def lettering(text: str, size: int, *, bold: bool = True) -> Glyph:
    """Some text as one glyph. Its ink is trimmed, and lies within its advance."""
    face = _face(size, bold=bold)
    advance = round(face.getlength(text))
    true_advance = true_width(text, size, bold=bold)
    # It is drawn with ample room on every side.
    start, baseline = size, 2 * size
    image = Image.new("L", (advance + 2 * size, 3 * size))
    ImageDraw.Draw(image).text((start, baseline), text, 255, face, "ls")
    box = image.point(lambda level: level if level >= _FAINTEST else 0).getbbox()
    if not box:
        return Glyph(advance + 1, _NOTHING, true_advance=true_advance)
    cap = cap_height(size, bold=bold)
    left = max(0, box[0] - start)
    top = box[1] - baseline + cap
    figures = letter_figures(text, size, cap, bold=bold)
    if len(text) > 1:  # a font's letters are spaced where they are drawn, but a picture's here
        figures = squeezed(figures, advance / true_advance)
    ink = Ink(np.asarray(image.crop(box)) / 255, shifted(figures, -left, -top))
    return Glyph(max(advance, left + ink.width), ink, left, top, true_advance)


def _narrowed(ink: Ink, most_width: int) -> Ink:
    width = min(most_width, ink.width)
    image = Image.fromarray(np.round(ink.pixels * 255).astype(np.uint8))
    pixels = np.asarray(image.resize((width, ink.height), Image.Resampling.LANCZOS)) / 255
    return Ink(pixels, squeezed(ink.figures, width / ink.width))


def _rank(word: str, size: int, most_width: int) -> Ink:
    if word == "10" and most_width <= _THINNEST + 1:
        return _thinnest_ten(size)  # narrowing would only blur it
    if word == "10":
        ink = _ten(size)
    elif word == "Q":
        ink = _queen(size)
    else:
        ink = lettering(word, size).ink
    return _narrowed(ink, most_width)


def _queen(size: int) -> Ink:
    """The typeface hangs the tail underneath, where the next card would make a nought of it."""
    letter = lettering("O", size).ink
    ring = np.pad(letter.pixels, ((0, 1), (0, 2)))
    side = len(ring) // 2
    tail = signs.draw(lambda x, y: abs(x - y) < 0.52 and abs(x + y) < 1.62, side)
    ring[-side:, -side:] = np.maximum(ring[-side:, -side:], tail.pixels)
    height, width = ring.shape
    return Ink(ring, letter.figures + shifted(tail.figures, width - side, height - side))


def _ten(size: int) -> Ink:
    """With its digits closer together than the typeface sets them."""
    one, nought = (lettering(digit, size).ink for digit in "10")
    gap = 1 + size // 20
    pixels = np.hstack([one.pixels, np.zeros((one.height, gap)), nought.pixels[: one.height]])
    return Ink(pixels, one.figures + shifted(nought.figures, one.width + gap))


def _thinnest_ten(size: int) -> Ink:
    """Only the smallest panels need it, so it has no outline."""
    rows = ["#.###", *["#.#.#"] * (cap_height(size, bold=True) - 2), "#.###"]
    return Ink(np.array([[float(cell == "#") for cell in row] for row in rows]))


def _spaced(glyph: Glyph, size: int) -> Glyph:
    """The glyph with one faint or empty column after it. Small type's spacing rounds unevenly."""
    pixels, figures = glyph.ink
    if not pixels.size:
        return glyph._replace(advance=size // 4)
    strong_columns = np.flatnonzero(pixels.max(axis=0) >= min(0.5, pixels.max()))
    first = int(strong_columns[0])
    end = int(strong_columns[-1]) + 2
    ink = Ink(pixels[:, first:end], shifted(figures, glyph.left))
    return glyph._replace(advance=end - first, ink=ink, left=0)


def _shortened(glyph: Glyph, baseline: int, descent: int) -> Glyph:
    """If the glyph goes further down than `descent`, it loses the rows just under the baseline."""
    first_under = baseline - glyph.top
    too_many = glyph.ink.height - first_under - descent
    rows = range(first_under, first_under + too_many)
    return glyph._replace(ink=Ink(np.delete(glyph.ink.pixels, rows, axis=0), glyph.ink.figures))


def text_font(size: int, descent: int) -> GlyphSet:
    cap = cap_height(size, bold=False)
    glyphs = {}
    for code in range(32, 127):
        if chr(code) not in _LEFT_OUT:
            glyph = _shortened(lettering(chr(code), size, bold=False), cap, descent)
            glyphs[code] = _spaced(glyph, size) if size <= _TINY else glyph
    for char, outline in signs.SYMBOLS.items():
        glyphs[ord(char)] = Glyph(cap, signs.draw(outline, cap))
    glyphs[ord(theme.DOT)] = glyphs[ord(theme.DOT)]._replace(advance=cap + 2, left=1)
    for char, outline in zip(theme.SUIT_SIGNS, signs.SUITS, strict=True):
        glyphs[ord(char)] = Glyph(cap + 1, signs.draw(outline, cap), left=1)
    return GlyphSet(cap, glyphs)


def huge_font(size: int) -> GlyphSet:
    glyphs = {ord(char): lettering(char, size) for char in "0123456789-.AJQK"}
    return GlyphSet(cap_height(size, bold=True), glyphs)


def mini_font(size: int, pitch: int, height: int) -> GlyphSet:
    """Ranks in cells of this pitch, and a blank card of this height to write them on."""
    cap = cap_height(size, bold=True)
    glyphs = {}
    for rank, word in enumerate(RANK_WORDS):
        ink = _rank(word, size, max(pitch - 3, _THINNEST))
        glyphs[rank] = Glyph(pitch, ink, left=(pitch - 1 - ink.width) // 2)
    blank = signs.rounded(pitch - 1, height, radius=2)
    glyphs[ord(theme.BLANK_CARD)] = Glyph(pitch, blank, top=(cap - height) // 2)
    return GlyphSet(cap, glyphs)


def card_font(suits: list[list[int]], size: int, most_width: int, room: int = 0) -> GlyphSet:
    """Codes 0 to 12 are the ranks. `suits` has the size, left and top of each set of suits.

    No glyph advances, since all are placed from one corner of a card. With `room`, the ranks are
    centred in that width.
    """
    glyphs = {}
    for rank, word in enumerate(RANK_WORDS):
        ink = _rank(word, size, most_width)
        glyphs[rank] = Glyph(0, ink, left=max(0, room - ink.width + 1) // 2)
        glyphs[NO_RANKS + rank] = Glyph(0, _NOTHING)
    first_codes = (SMALL_SUITS, EXPOSED_SUITS, LARGE_SUITS)
    for first_code, (side, left, top) in zip(first_codes, suits, strict=True):
        for suit, outline in enumerate(signs.SUITS):
            ink = signs.draw(outline, side) if side else _NOTHING
            glyphs[first_code + suit] = Glyph(0, ink, left, top)
    return GlyphSet(cap_height(size, bold=True), glyphs)
