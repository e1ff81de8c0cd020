"""The table's art: templates of cards, the stock and the fairway."""

import struct
from types import SimpleNamespace

from golf_firmware.gfx import theme
from golf_firmware.gfx.paint import BOX, TEXT
from golf_firmware.gfx.shapes import Font
from golf_firmware.gfx.stamps import CARDS_INK
from golf_firmware.table.card_faces import FITS, REFUSED, UNDER_CURSOR
from golf_tools.bake import course, shapes
from golf_tools.bake.glyphs import picture, shape
from golf_tools.bake.typeface import EXPOSED_SUITS, LARGE_SUITS, NO_RANKS, SMALL_SUITS

Art = dict[str, bytes | list[bytes]]

_MINI, _CARDS = 3, 4  # fonts
_RADIUS = 3
_EDGE = theme.rgb(0x647068)
_UNDER = theme.rgb(0xA8B0A8)  # the stock's lower cards
_BACK_LINE = theme.rgb(0x5880D8)


def _box(x: int, y: int, width: int, height: int, colour: int, radius: int = 0) -> bytes:
    return shape(x, y, width, height, colour, radius, BOX)


def _sign(sign: str, middle: int, y: int, size: int, colour: int) -> bytes:
    ink = shapes.draw(shapes.SYMBOLS[sign], size)
    return picture(middle - size // 2, y, ink, colour, sign)


class TableArt:
    def __init__(self, table: SimpleNamespace, art: SimpleNamespace, fonts: bytes) -> None:
        self._table, self._art, self._fonts = table, art, fonts
        _, _, self._width, self._height = table.card

    def _letters(self, font: int, x: int, y: int, width: int, height: int, codes: bytes) -> bytes:
        (start,) = struct.unpack_from("<H", self._fonts, 2 * font)
        return shape(x, y, width, height, CARDS_INK, start, TEXT, data=codes)

    def _index(self, suits: int, height: int) -> bytes:
        x, y = self._art.index
        return self._letters(_CARDS, x, y, self._width - x, height - y, bytes((0, suits)))

    def _face(self, height: int, colour: int) -> bytes:
        edge = _box(0, 0, self._width, 2 * _RADIUS, _EDGE, _RADIUS)
        return edge + _box(0, 1, self._width, height - 1, colour, _RADIUS)

    def _exposed(self, look: int) -> bytes:
        width, height, art = self._width, self._height, self._art
        if not look:
            return self._face(height, theme.WHITE) + self._index(EXPOSED_SUITS, height)
        if look == FITS:
            item, band, ink = self._face(height, theme.WHITE), theme.GOLD, theme.INK
        else:
            face = theme.CHOSEN if look == FITS + UNDER_CURSOR else theme.WHITE
            item = _box(
                -art.frame, -1, width + 2 * art.frame, height + 3, theme.GOLD, _RADIUS + art.frame
            )
            item += _box(0, 1, width, height - 1, face, _RADIUS)
            band, ink = theme.INK, theme.GOLD
        sign = {REFUSED: theme.CROSS, UNDER_CURSOR: theme.DOT}.get(look, theme.ARROWS["down"])
        top = height - art.band
        item += self._index(SMALL_SUITS, top) + _box(0, top, width, art.band, band, _RADIUS)
        item += _box(0, top, width, _RADIUS, band)
        return item + _sign(sign, width // 2, top + 1, art.band - 2, ink)

    def _no_stock(self) -> bytes:
        x, y, width, height = self._table.stock
        return _box(x, y, width, height, theme.SHADE, _RADIUS)

    def _back(self) -> bytes:
        x, y, width, height = self._table.stock
        rim = self._art.rim
        item = _box(x, y + 2, width, height, _UNDER, _RADIUS)
        item += _box(x, y, width, height, theme.WHITE, _RADIUS)
        item += _box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, theme.BACK, 2)
        if rim > 1:
            item += _box(x + 4, y + 4, width - 8, height - 8, _BACK_LINE, 2)
            item += _box(x + 5, y + 5, width - 10, height - 10, theme.BACK, 1)
        return item

    def _stock_mark(self, look: int) -> bytes:
        """Thin sides, so that the cursor's coming and going sends few pixels."""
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
        _, step, down = self._table.fan
        height, font = self._table.pile[3] - 2 * down, Font(self._fonts, _MINI)
        item = _box(0, 0, step + 2 * _RADIUS, height, _EDGE, _RADIUS)
        item += _box(1, 0, step + 2 * _RADIUS, height, theme.COVERED, _RADIUS)
        pitch = font.width("\0")
        return item + self._letters(_MINI, (step - pitch) // 2 + 1, 2, pitch, font.height, b"\0")

    def _large(self) -> bytes:
        _, _, width, height = self._table.pile
        item = _box(-1, 0, 2 * _RADIUS + 2, height, _EDGE, _RADIUS + 1)
        item += _box(0, 0, width, height, theme.WHITE, _RADIUS + 1)
        side, y = self._art.suits[2][0], self._art.suit_drop
        codes = bytes((NO_RANKS, LARGE_SUITS))
        return item + self._letters(_CARDS, (width - side) // 2, y, side, side, codes)

    def _fairway(self) -> bytes:
        cup, y, length = self._table.shot
        half = self._art.fairway // 2
        left, right = cup - length - half, cup + 2 * half
        item = _box(left, y - half, right - left, 2 * half, course.FAIRWAY, half)
        for x in range(left + 3 * half, cup - 5 * half, 4 * half):
            item += _box(x, y - half, 2 * half, 2 * half, course.MOWN)
        item += _box(cup - 3 * half, y - half, 5 * half, 2 * half, course.GREEN, half)
        return item + course.flag(cup, y, self._art.flag)

    def all(self) -> Art:
        table, size = self._table, self._art.ball
        x, y, width, height = table.pile
        star = shapes.draw(shapes.SYMBOLS[theme.STAR], self._art.star)
        middle = (x + (width - len(star)) // 2, y + (height - len(star)) // 2)
        word_x, word_y = self._art.left_word
        word = Font(self._fonts, 0).text(word_x, word_y, "left", theme.PALE)
        return {
            "covered": self._face(table.step[1] + _RADIUS + 2, theme.COVERED)
            + self._index(SMALL_SUITS, table.step[1] + 1),
            "exposed": [self._exposed(look) for look in range(REFUSED + 1)],
            "hollow": _box(0, 0, self._width, self._height, theme.SHADE, _RADIUS),
            "fanned": self._fanned(),
            "large": self._large(),
            "no_pile": _box(x, y, width, height, theme.SHADE, _RADIUS + 1),
            "backs": [self._no_stock(), self._back()],
            "stock_marks": [b"", self._stock_mark(UNDER_CURSOR), self._stock_mark(REFUSED)],
            "fairway": self._fairway() + word,
            "ball": _box(-size // 2, -size // 2, size, size, theme.WHITE, size // 2),
            "spark": picture(*middle, star, theme.GOLD),
        }
