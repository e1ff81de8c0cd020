"""Reads back the shapes of the firmware's picture, and paints them the slow, plain way."""

import struct
from typing import NamedTuple

import numpy as np

BOX, TEXT = 0, 1


class Shape(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: int
    detail: int
    kind: int
    text: str


def shapes(app):
    for item in app.scene.items:
        at = 0
        while at < len(item):
            *fields, last = struct.unpack_from("<7H", item, at)
            size, kind = divmod(last, 8)
            yield Shape(*fields, kind, item[at + 14 : at + 14 + size].decode())
            at += 14 + size + size % 2


def ink(fonts, shape):
    """Every pixel of a shape, as indexes: a box's come a row at a time."""
    if shape.kind == BOX:
        for y in range(shape.height):
            corner = max(0, shape.detail - min(y, shape.height - 1 - y))
            inset = corner * corner // shape.detail if corner else 0
            yield shape.y + y, np.arange(shape.x + inset, shape.x + shape.width - inset)
        return
    left = shape.x
    for char in shape.text:
        (glyph,) = struct.unpack_from("<H", fonts, shape.detail + 4 + 2 * ord(char))
        advance, top, rows, size = fonts[glyph : glyph + 4]
        for y in range(rows):
            bits = int.from_bytes(fonts[glyph + 4 + y * size :][:size], "big")
            yield from ((shape.y + top + y, left + x) for x in range(advance) if bits >> x & 1)
        left += advance


def plain_painting(app):
    """The picture as RGB565 values. Ink beyond the panel raises."""
    picture = np.zeros((app.layout.height, app.layout.width), np.uint16)
    for shape in shapes(app):
        for point in ink(app.layout.font_file, shape):
            picture[point] = shape.colour
    return picture.byteswap()


def colliding_texts(app):
    """Pairs of texts that put ink on the same pixel, with no box painted between them."""
    painted, pairs = list(shapes(app)), set()
    owners = np.full((app.layout.height, app.layout.width), -1)
    for number, shape in enumerate(painted):
        if shape.kind == BOX:
            owners[shape.y : shape.y + shape.height, shape.x : shape.x + shape.width] = -1
            continue
        for point in ink(app.layout.font_file, shape):
            if owners[point] < 0:
                owners[point] = number
            elif owners[point] != number:
                pairs.add((painted[owners[point]].text, shape.text))
    return pairs
