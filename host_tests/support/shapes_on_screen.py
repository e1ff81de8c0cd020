"""Reads back the shapes of the firmware's picture, and paints them the slow, plain way."""

import struct
from typing import NamedTuple

import numpy as np


class Shape(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: int
    kind: int
    text: str


def shapes(app):
    for item in app.scene.items:
        at = 0
        while at < len(item):
            *fields, size = struct.unpack_from("<7H", item, at)
            yield Shape(*fields, item[at + 14 : at + 14 + size].decode())
            at += 14 + size + size % 2


def ink(fonts, shape):
    """Every pixel of a shape."""
    if shape.kind < 16:
        for y in range(shape.height):
            corner = max(0, shape.kind - min(y, shape.height - 1 - y))
            inset = corner * corner // shape.kind if corner else 0
            yield from ((shape.y + y, shape.x + x) for x in range(inset, shape.width - inset))
        return
    left = shape.x
    for char in shape.text:
        (glyph,) = struct.unpack_from("<H", fonts, shape.kind + 4 + 2 * ord(char))
        advance, top, rows, size = fonts[glyph : glyph + 4]
        for y in range(rows):
            bits = int.from_bytes(fonts[glyph + 4 + y * size :][:size], "big")
            yield from ((shape.y + top + y, left + x) for x in range(advance) if bits >> x & 1)
        left += advance


def plain_painting(app):
    """The picture as RGB565 values. Ink beyond the panel raises."""
    picture = np.zeros((app.layout.height, app.layout.width), np.uint16)
    for shape in shapes(app):
        for point in ink(app.layout.fonts, shape):
            picture[point] = shape.colour
    return picture.byteswap()


def colliding_texts(app):
    """Pairs of texts that put ink on the same pixel, with no box painted between them."""
    owners, pairs = {}, set()
    for number, shape in enumerate(shapes(app)):
        if shape.kind < 16:
            xs, ys = range(shape.x, shape.x + shape.width), range(shape.y, shape.y + shape.height)
            owners = {p: o for p, o in owners.items() if p[0] not in ys or p[1] not in xs}
            continue
        for point in ink(app.layout.fonts, shape):
            other = owners.setdefault(point, (number, shape.text))
            if other[0] != number:
                pairs.add((other[1], shape.text))
    return pairs
