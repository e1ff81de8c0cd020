"""Reads back the shapes of the firmware's picture, and paints them the slow, plain way."""

import struct
from typing import NamedTuple

import numpy as np

from golf_firmware.gfx import theme

BOX, TEXT, PICTURE = 0, 1, 2
_CARDS_FONT, _FIRST_CORNER = 4, 5


class Shape(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: int
    detail: int
    kind: int
    text: str  # a picture's caption
    data: bytes


def shapes(app):
    return shapes_in(app.scene.items)


def shapes_in(items):
    for item in items:
        at = 0
        while at < len(item):
            *fields, last = struct.unpack_from("<7H", item, at)
            size, kind = divmod(last, 8)
            data = item[at + 14 : at + 14 + size]
            text = data[size - fields[5] :] if kind == PICTURE else data
            yield Shape(*fields, kind, text.decode(), data)
            at += 14 + size + size % 2


def _offset(fonts, number):
    return struct.unpack_from("<H", fonts, 2 * number)[0]


def is_on_a_card(app, shape):
    return shape.kind == TEXT and shape.detail == _offset(
        app.services.layout.font_file, _CARDS_FONT
    )


def small_cards(app):
    """The ranks on the small cards of a caption's row, or of Practice's stock."""
    font = app.services.layout.small._start
    return [s.text for s in shapes(app) if (s.kind, s.detail, s.colour) == (TEXT, font, theme.INK)]


def _glyph(data, at, levels, x):
    """Adds it to the levels, and gives its advance. Ink beyond them raises."""
    advance, more = data[at], True
    at += 1
    while more:
        left, top, rows, size = data[at : at + 4]
        more, size = divmod(size, 128)
        at += 4
        for y in range(top, top + rows):
            bits = int.from_bytes(data[at : at + size], "big")
            at += size
            for n in range((bits.bit_length() + 1) // 2):
                levels[y, x + left + n] = max(levels[y, x + left + n], bits >> 2 * n & 3)
    return advance


def ink(fonts, shape):
    """How many thirds of each pixel of its rectangle a shape covers."""
    levels = np.zeros((shape.height, shape.width), int)
    if shape.kind == PICTURE:
        _glyph(shape.data, 0, levels, 0)
    elif shape.kind == TEXT:
        x = 0
        for code in shape.data:
            x += _glyph(fonts, _offset(fonts, shape.detail // 2 + 2 + code), levels, x)
    else:
        corner = _offset(fonts, _FIRST_CORNER + shape.detail)
        inward = np.minimum(np.arange(shape.width), np.arange(shape.width)[::-1])
        for y in range(shape.height):
            row = min(y, shape.height - 1 - y)
            starts = fonts[corner + 3 * row :][:3] if row < shape.detail else bytes(3)
            levels[y] = sum((inward >= start).astype(int) for start in starts)
    return levels


def under(picture, shape):
    part = picture[shape.y : shape.y + shape.height, shape.x : shape.x + shape.width]
    assert part.shape[:2] == (shape.height, shape.width), f"{shape} leaves the panel"
    return part


def plain_painting(app):
    layout = app.services.layout
    return paint_plainly(app.scene.items, layout.font_file, layout.width, layout.height)


def paint_plainly(items, fonts, width, height):
    """The picture as RGB565 values. A shape beyond the panel raises."""
    picture = np.zeros((height, width), int)
    for shape in shapes_in(items):
        colour = int.from_bytes(shape.colour.to_bytes(2, "little"), "big")
        weight = np.array([0, 11, 21, 32])[ink(fonts, shape)]
        part = under(picture, shape)
        part[:] = sum(
            ((colour >> at & mask) * weight + (part >> at & mask) * (32 - weight)) // 32 << at
            for at, mask in ((11, 31), (5, 63), (0, 31))
        )
    return picture.astype(np.uint16)


def colliding_texts(app):
    """Pairs of texts that put ink on the same pixel, with no box painted between them."""
    painted, pairs = list(shapes(app)), set()
    owners = np.full((app.services.layout.height, app.services.layout.width), -1)
    for number, shape in enumerate(painted):
        part, inked = under(owners, shape), ink(app.services.layout.font_file, shape) > 0
        is_backing = shape.detail == app.services.layout.mini._start and "\x0d" in shape.text
        if shape.kind == BOX or is_backing:
            part[inked] = -1
        elif shape.text:
            pairs |= {(painted[owner].text, shape.text) for owner in part[inked] if owner >= 0}
            part[inked] = number
    return pairs
