"""The table's art: templates of cards, the stock and the fairway.

A *template* is an item drawn at the origin, for no card in particular. The firmware's `stamp`
moves a copy of it, and gives that a card's rank, suit and ink. The second shape of a column's card
must be its face, which `table/marks.py` tints.
"""

import struct
from types import SimpleNamespace

from golf_firmware.gfx import theme
from golf_firmware.gfx.paint import BOX, TEXT
from golf_firmware.gfx.shapes import Font
from golf_firmware.gfx.stamps import CARDS_INK
from golf_firmware.table.card_faces import FITS, REFUSED, UNDER_CURSOR
from golf_tools.bake import course, signs
from golf_tools.bake.glyphs import picture, shape
from golf_tools.bake.typeface import EXPOSED_SUITS, LARGE_SUITS, NO_RANKS, SMALL_SUITS

Art = dict[str, bytes | list[bytes]]

# Fonts, by their numbers in the font file.
_SMALL = 0
_MINI = 3
_CARDS = 4

_RADIUS = 3
_WIDE_CARD = 30  # a card of this width or more has room for a thick ring
_EDGE = theme.rgb(0x647068)
_UNDER = theme.rgb(0xA8B0A8)  # the stock's lower cards
_BACK_LINE = theme.rgb(0x5880D8)


def _box(x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> bytes:
    return shape(x, y, width, height, colour, radius, BOX)


def _sign(sign: str, middle: int, y: int, size: int, colour: int) -> bytes:
    ink = signs.draw(signs.SYMBOLS[sign], size)
    return picture(middle - size // 2, y, ink, colour, sign)


class TableArt:
    def __init__(self, table: SimpleNamespace, art: SimpleNamespace, fonts: bytes) -> None:
        """`table` and `art` are those sections of a layout."""
        self._table = table
        self._art = art
        self._fonts = fonts
        _, _, self._width, self._height = table.card  # of a card in a column

    def _letters(self, font: int, x: int, y: int, width: int, height: int, codes: bytes) -> bytes:
        """Text in the card's ink. Its first code gains the rank, and its second the suit."""
        (start,) = struct.unpack_from("<H", self._fonts, 2 * font)
        return shape(x, y, width, height, CARDS_INK, start, TEXT, data=codes)

    def _index(self, suits: int, height: int) -> bytes:
        """The rank and the suit. `suits` is the code of the first suit of some size."""
        x, y = self._art.index
        return self._letters(_CARDS, x, y, self._width - x, height - y, bytes((0, suits)))

    def _face(self, height: int, colour: int) -> bytes:
        """A blank card, with a dark line along its top to part it from the card that it covers."""
        edge = _box(0, 0, self._width, 2 * _RADIUS, _EDGE, _RADIUS)
        return edge + _box(0, 1, self._width, height - 1, colour, _RADIUS)

    def _covered(self) -> bytes:
        _, step = self._table.step
        return self._face(step + _RADIUS + 2, theme.COVERED) + self._index(SMALL_SUITS, step + 1)

    def _hollow(self) -> bytes:
        return _box(0, 0, self._width, self._height, theme.SHADE, _RADIUS)

    def _exposed(self, look: int) -> bytes:
        """A card that fits has a band at its foot. The one under the cursor also has a frame."""
        width = self._width
        height = self._height
        art = self._art
        if not look:
            return self._face(height, theme.WHITE) + self._index(EXPOSED_SUITS, height)
        if look == FITS:
            item = self._face(height, theme.WHITE)
            band, ink = theme.GOLD, theme.INK
        else:
            face = theme.CHOSEN if look == FITS + UNDER_CURSOR else theme.WHITE
            item = _box(
                -art.frame, -1, width + 2 * art.frame, height + 3, theme.GOLD, _RADIUS + art.frame
            )
            item += _box(0, 1, width, height - 1, face, _RADIUS)
            band, ink = theme.INK, theme.GOLD
        sign = {REFUSED: theme.CROSS, UNDER_CURSOR: theme.DOT}.get(look, theme.ARROWS["down"])
        top = height - art.band
        item += self._index(SMALL_SUITS, top)
        item += _box(0, top, width, art.band, band, _RADIUS)
        item += _box(0, top, width, _RADIUS, band)  # which squares the band's upper corners
        return item + _sign(sign, width // 2, top + 1, art.band - 2, ink)

    def _stock(self) -> bytes:
        x, y, width, height = self._table.stock
        return _box(x, y + 2, width, height, _UNDER, _RADIUS) + self._back(x, y, width, height)

    def _back(self, x: int, y: int, width: int, height: int) -> bytes:
        rim = self._art.rim
        item = _box(x, y, width, height, theme.WHITE, _RADIUS)
        item += _box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, theme.BACK, 2)
        if rim > 1:
            item += _box(x + 4, y + 4, width - 8, height - 8, _BACK_LINE, 2)
            item += _box(x + 5, y + 5, width - 10, height - 10, theme.BACK, 1)
        return item

    def _stock_mark(self, look: int) -> bytes:
        """The cursor round the stock. Each side is its own box, so that it changes few pixels."""
        x, y, width, height = self._table.stock
        band = self._art.band
        sides = _box(x - 2, y, 3, height, theme.GOLD)
        sides += _box(x + width - 1, y, 3, height, theme.GOLD)
        top = _box(x - 2, y - 2, width + 4, 4, theme.GOLD, 2)
        foot = _box(x - 2, y + height + 2 - band, width + 4, band, theme.GOLD, _RADIUS)
        sign = theme.CROSS if look == REFUSED else theme.ARROWS["up"]
        mark = _sign(sign, x + width // 2, y + height + 3 - band, band - 2, theme.INK)
        return sides + top + foot + mark

    def _fanned(self) -> bytes:
        """The edge of a card that shows from under the pile's top one."""
        _, step, drop = self._table.fan
        _, _, _, pile_height = self._table.pile
        height = pile_height - 2 * drop
        font = Font(self._fonts, _MINI)
        item = _box(0, 0, step + 2 * _RADIUS, height, _EDGE, _RADIUS)
        item += _box(1, 0, step + 2 * _RADIUS, height, theme.COVERED, _RADIUS)
        pitch = font.width("\0")
        return item + self._letters(_MINI, (step - pitch) // 2 + 1, 2, pitch, font.height, b"\0")

    def _large(self) -> bytes:
        """The pile's top card. The firmware adds its rank, whose width varies."""
        _, _, width, height = self._table.pile
        item = _box(-1, 0, 2 * _RADIUS + 2, height, _EDGE, _RADIUS + 1)
        item += _box(0, 0, width, height, theme.WHITE, _RADIUS + 1)
        side, _, _ = self._art.suits[-1]
        y = self._art.suit_drop
        codes = bytes((NO_RANKS, LARGE_SUITS))
        return item + self._letters(_CARDS, (width - side) // 2, y, side, side, codes)

    def _fairway(self) -> bytes:
        cup, y, length = self._table.shot
        half = self._art.fairway // 2
        left = cup - length - half
        right = cup + 2 * half
        item = _box(left, y - half, right - left, 2 * half, course.FAIRWAY, half)
        for x in range(left + 3 * half, cup - 5 * half, 4 * half):
            item += _box(x, y - half, 2 * half, 2 * half, course.MOWN)
        item += _box(cup - 3 * half, y - half, 5 * half, 2 * half, course.GREEN, half)
        return item + course.flag(cup, y, self._art.flag)

    def _daily_sign(self, words: str) -> bytes:
        """It looks like a button, and so not like a fact about the game on the table."""
        if not words:
            return b""
        _, x, y, _ = self._table.daily_sign
        font = Font(self._fonts, _SMALL)
        pad = font.cap // 4
        height = font.cap + 2 * pad + 1
        item = _box(x - pad - 1, y - pad, font.width(words) + 2 * pad + 2, height, theme.BAR, pad)
        return item + font.text(x, y, words, theme.GOLD)

    def all(self) -> Art:
        table = self._table
        ball = self._art.ball  # its width
        x, y, width, height = table.pile
        star = signs.draw(signs.SYMBOLS[theme.STAR], self._art.star)
        middle = (x + (width - star.width) // 2, y + (height - star.height) // 2)
        word_x, word_y = self._art.left_word
        word = Font(self._fonts, _SMALL).text(word_x, word_y, "left", theme.PALE)
        return {
            "covered": self._covered(),
            "exposed": [self._exposed(look) for look in range(REFUSED + 1)],
            "fanned": self._fanned(),
            "large": self._large(),
            "back": self._stock(),
            "stock_marks": [b"", self._stock_mark(UNDER_CURSOR), self._stock_mark(REFUSED)],
            "daily_signs": [self._daily_sign(words) for words in table.daily],
            "fairway": self._fairway() + word,
            "ball": _box(-ball // 2, -ball // 2, ball, ball, theme.WHITE, ball // 2),
            "spark": picture(*middle, star, theme.GOLD),
        }

    def for_diagrams(self) -> dict[str, bytes]:
        """The templates of the help's diagrams, where every card is the size of a column's."""
        width = self._width
        height = self._height
        edge = width // 6  # how much shows of the card under the pile's top, or under a drawn one
        out = 2 if width < _WIDE_CARD else 3  # how far a ring stands out from its card
        ring = _box(-out, 1 - out, width + 2 * out, height + 2 * out - 1, theme.RING, _RADIUS + out)
        return {
            "covered": self._covered(),
            "exposed": self._exposed(0),
            "hollow": self._hollow(),
            "back": self._back(0, 0, width, height),
            "under_pile": _box(-edge, 2, width, height - 3, _UNDER, _RADIUS),
            "under_draw": _box(-edge, 2, width, height - 3, _BACK_LINE, _RADIUS),
            "ring": ring,
        }
