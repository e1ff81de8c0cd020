"""Packs glyphs into the font file and the pictures that `golf_firmware.gfx.paint` describes."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from golf_firmware.gfx.paint import FONTS, KIND_BITS, MORE, PICTURE, STRIP
from golf_firmware.gfx.shapes import MOST_RADIUS
from golf_tools.bake import signs
from golf_tools.bake.ink import Figures, Ink, shifted
from golf_tools.bake.typeface import Glyph, GlyphSet

_WIDEST_PICTURE = 20 * STRIP  # a strip's left is a byte
_records: list[dict[bytes, Figures]] = []  # those that `recorded_pictures` has open


def _levels(ink: Ink) -> NDArray[np.int64]:
    """The ink of each pixel, from 0 to 3."""
    return np.floor(ink.pixels * 3 + 0.5).astype(np.int64)


def _strip(levels: NDArray[np.int64], left: int, top: int) -> bytearray:
    """A few columns of a glyph, less any blank rows at their top and foot."""
    rows = [sum(level << (2 * x) for x, level in enumerate(row)) for row in levels.tolist()]
    inked = [y for y, row in enumerate(rows) if row]
    if not inked:
        return bytearray((left, top, 0, 0))
    rows = rows[inked[0] : inked[-1] + 1]
    row_bytes = (max(rows).bit_length() + 7) // 8
    head = bytearray((left, top + inked[0], len(rows), row_bytes))
    return head + b"".join(row.to_bytes(row_bytes, "big") for row in rows)


def _pack_glyph(glyph: Glyph, rise: int = 0) -> bytes:
    levels = _levels(glyph.ink)
    strips = [
        _strip(levels[:, x : x + STRIP], glyph.left + x, glyph.top + rise)
        for x in range(0, max(1, levels.shape[1]), STRIP)
    ]
    for strip in strips[:-1]:
        strip[3] |= MORE
    return bytes((glyph.advance,)) + b"".join(strips)


def rise_of(font: GlyphSet) -> int:
    """How far the tallest glyph reaches above the capitals."""
    return max(0, *(-glyph.top for glyph in font.glyphs.values()))


def _pack_font(font: GlyphSet, start: int) -> bytes:
    glyphs = font.glyphs
    rise = rise_of(font)
    height = rise + max(glyph.top + glyph.ink.height for glyph in glyphs.values())
    offsets = [0] * (max(glyphs) + 1)
    data = b""
    for code, glyph in sorted(glyphs.items()):
        offsets[code] = start + 4 + 2 * len(offsets) + len(data)
        data += _pack_glyph(glyph, rise)
    head = struct.pack(f"<4B{len(offsets)}H", height, font.cap, rise, len(offsets), *offsets)
    return head + data + bytes(len(data) & 1)


def _pack_corner(radius: int) -> bytes:
    """For each row of a round corner, how many of its pixels are fainter than each level."""
    if not radius:
        return b""
    levels = _levels(signs.oval(2 * radius, 2 * radius))[:radius, :radius]
    return bytes(int((row < level).sum()) for row in levels for level in (1, 2, 3))


def pack_fonts(fonts: list[GlyphSet]) -> bytes:
    """The font file: where each font and each size of round corner starts, then their data."""
    assert len(fonts) == FONTS
    first = 2 * (FONTS + MOST_RADIUS + 1)
    body = b""
    starts = []
    for font in fonts:
        starts.append(first + len(body))
        body += _pack_font(font, starts[-1])
    for radius in range(MOST_RADIUS + 1):
        starts.append(first + len(body))
        body += _pack_corner(radius)
    return struct.pack(f"<{len(starts)}H", *starts) + body


def shape(
    x: int, y: int, width: int, height: int, colour: int, detail: int, kind: int, data: bytes = b""
) -> bytes:
    """A packed shape. In a template, x and y may be negative."""
    size_and_kind = (len(data) << KIND_BITS) | kind
    words = (x & 0xFFFF, y & 0xFFFF, width, height, colour, detail, size_and_kind)
    return struct.pack("<7H", *words) + data + bytes(len(data) & 1)


def picture(x: int, y: int, ink: Ink, colour: int, caption: str = "") -> bytes:
    """The caption is its words, if it has any, for whoever reads the screen back."""
    cut = _WIDEST_PICTURE
    if ink.width > cut:
        first = Ink(ink.pixels[:, :cut], ink.figures)
        rest = Ink(ink.pixels[:, cut:], shifted(ink.figures, -cut))
        return picture(x, y, first, colour, caption) + picture(x + cut, y, rest, colour)
    data = _pack_glyph(Glyph(0, ink)) + caption.encode()
    for record in _records:
        record[data] = ink.figures
    return shape(x, y, ink.width, ink.height, colour, len(caption), PICTURE, data=data)


@contextmanager
def recorded_pictures() -> Iterator[dict[bytes, Figures]]:
    """Gathers the outlines of every picture that is packed meanwhile, by the picture's bytes."""
    _records.append({})
    try:
        yield _records[-1]
    finally:
        _records.pop()
