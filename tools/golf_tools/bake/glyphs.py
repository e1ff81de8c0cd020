"""Turns bitmap fonts and shapes into the font file that `golf_firmware.paint` describes."""

import struct
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from adafruit_bitmap_font import bitmap_font
from adafruit_display_text import bitmap_label

from golf_core.game.cards import RANKS
from golf_firmware.ui import theme
from golf_tools.bake import shapes
from golf_tools.bake.shapes import Picture


class Glyph(NamedTuple):
    advance: int
    rows: Picture  # from the top of the capitals down


Font = dict[int, Glyph]
_LEFT_OUT = '"$%&*;<=>@[\\]^_`{|}~'  # no text has them, and the fonts stay in the heap


@cache
def load(name: str) -> Any:
    return bitmap_font.load_font(str(Path(__file__).with_name("fonts") / f"{name}.bdf"))


def _cap_height(name: str) -> int:
    return sum(any(row) for row in _render(name, "K").rows)


def _render(name: str, char: str) -> Glyph:
    font = load(name)
    metrics = font.get_glyph(ord(char))
    if char == " ":
        return Glyph(metrics.shift_x, [])
    # Beside a K, whose top row marks where the capitals start.
    bitmap = bitmap_label.Label(font, text="K " + char).bitmap
    rows = [[bool(bitmap[x, y]) for x in range(bitmap.width)] for y in range(bitmap.height)]
    left = font.get_glyph(ord("K")).shift_x + font.get_glyph(ord(" ")).shift_x
    top = next(y for y, row in enumerate(rows) if any(row[: left - 2]))
    return Glyph(metrics.shift_x, [row[left : left + metrics.shift_x] for row in rows[top:]])


def _centred(rows: Picture, cell: int) -> Glyph:
    inked = [x for row in rows for x, ink in enumerate(row) if ink]
    first, last = min(inked), max(inked)
    margin = [False] * ((cell - (last - first + 1)) // 2)
    return Glyph(cell, [margin + row[first : last + 1] for row in rows])


def _suits(size: int, cell: int, top: int) -> Font:
    return {
        ord(code): _centred([[]] * top + shapes.draw(shape, size), cell)
        for code, shape in zip(theme.SUIT_SIGNS, shapes.SUITS, strict=True)
    }


def text_font(name: str) -> Font:
    cap = _cap_height(name)
    font = {code: _render(name, chr(code)) for code in range(32, 127) if chr(code) not in _LEFT_OUT}
    size = cap | 1
    for code, shape in shapes.SYMBOLS.items():
        font[ord(code)] = _centred(shapes.draw(shape, size), size)
    font[ord(theme.TEN)] = Glyph(cap + 1, shapes.ten(cap, cap, 2))
    font[ord(theme.THIN)] = Glyph(1, [])
    return font | _suits(size, size + 1, 0)


def card_font(name: str, rank_cell: int, suit_size: int) -> Font:
    """Codes 0 to 12 are the ranks, a pixel bolder than the font so that they read at a glance."""
    cap = _cap_height(name)
    font = _suits(suit_size, suit_size, (cap - suit_size) // 2)
    for rank, char in enumerate(RANKS):
        if char == "T":
            rows = shapes.ten(rank_cell - 1, cap, 3 if rank_cell > 14 else 2)
        elif char == "A":
            rows = shapes.ace(cap - 4 | 1, cap)
        else:
            rows = [row for row in _render(name, char).rows if any(row)]
            del rows[4 : 4 + len(rows) - cap]  # a shorter Q, or the next card would hide its tail
            rows = [[a or b for a, b in zip([False, *r], [*r, False], strict=True)] for r in rows]
        font[rank] = _centred(rows, rank_cell)
    return font


def huge_font(name: str, suit_size: int) -> Font:
    font = {ord(char): _render(name, char) for char in "0123456789+-AJQK"}
    return font | _suits(suit_size, suit_size, 0)


def _pack_glyph(glyph: Glyph) -> bytes:
    rows = [sum(1 << x for x, ink in enumerate(row) if ink) for row in glyph.rows]
    inked = [y for y, row in enumerate(rows) if row] or [0, -1]
    rows = rows[inked[0] : inked[-1] + 1]
    if max(rows, default=0) >> min(glyph.advance, 30):
        raise ValueError("a glyph has ink outside its cell, or is wider than a viper int")
    size = (max(rows, default=0).bit_length() + 7) // 8
    head = bytes((glyph.advance, inked[0], len(rows), size))
    return head + b"".join(row.to_bytes(size, "big") for row in rows)


def _pack_font(font: Font, start: int) -> bytes:
    packed = {code: _pack_glyph(glyph) for code, glyph in font.items()}
    height = max(data[1] + data[2] for data in packed.values())
    letter = packed.get(ord("K")) or packed[RANKS.index("K")]
    count = max(font) + 1
    at = start + 4 + 2 * count
    offsets = [0] * count
    for code, data in sorted(packed.items()):
        offsets[code] = at
        at += len(data)
    data = struct.pack(f"<BBH{count}H", height, letter[2], count, *offsets)
    data += b"".join(packed[code] for code in sorted(packed))
    return data + bytes(len(data) & 1)


def pack(fonts: list[Font]) -> bytes:
    body, starts = b"", []
    for font in fonts:
        starts.append(16 + len(body))
        body += _pack_font(font, starts[-1])
    return struct.pack(f"<{len(fonts)}H", *starts).ljust(16, b"\0") + body
