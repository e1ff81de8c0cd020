"""The viper kernels that turn shapes into pixels.

A shape is seven 16-bit words (x, y, width, height, colour, detail, length << 3 | kind) and then
`length` bytes, padded to a whole word. An item is shapes end to end.

| kind    | detail                             | bytes                           |
| box     | the radius of its corners          | none                            |
| text    | where its font is in the font file | its letters                     |
| picture | the length of its caption          | one glyph, and then the caption |

Edges are smooth: a pixel has none, a third, two thirds or all of a shape's colour.

The font file starts with the 16-bit offsets of FONTS fonts, and then of each radius's corner.
A corner has three bytes a row, from the outside in: how far in each of those strengths starts.
A font is its height, capital height, rise above the capitals and count (a byte each), and that
many glyph offsets (0 for none). A glyph is its advance and then upright strips, each at most
STRIP pixels wide. A strip is its left, top, rows, and bytes a row (plus MORE if another follows),
and then the rows: high byte first, two bits a pixel, the leftmost lowest.

An area is six ints: left, top, right, bottom (the last two exclusive), and two for `_mix`.
Every write is clipped to the area, which the caller keeps within the band.
"""

from golf_core.viper import const, micropython, ptr8, ptr16, ptr32

BOX = const(0)
TEXT = const(1)
PICTURE = const(2)
KIND_BITS = const(3)
_KIND_MASK = const(7)
FONTS = const(5)
STRIP = const(12)
MORE = const(128)
CARDS_INK = const(0)  # as a colour in a template: see `shift`
MOST_AREAS = const(24)
_WINDOW_COST = const(800)  # sending an area apart takes about as long as this many pixels
_SPREAD = const(0x07E0F81F)  # green, red and blue, with room above each to multiply by 32


@micropython.viper
def _mix(area: ptr32, colour: int, under: int) -> int:
    """Leave the colour at a third and at two thirds, over another, in the area's last two ints."""
    colour = (colour << 8 | colour >> 8) & 0xFFFF
    under = (under << 8 | under >> 8) & 0xFFFF
    colour = (colour << 16 | colour) & _SPREAD
    under = (under << 16 | under) & _SPREAD
    slot = 4
    while slot ^ 6:
        both = colour * 11 + under * 21 >> 5 & _SPREAD
        both |= both >> 16
        area[slot] = (both & 0xFF) << 8 | both >> 8 & 0xFF
        both = colour
        colour = under
        under = both
        slot += 1
    return 0


@micropython.viper
def _box(
    both: int, at: int, band: object, item: object, shape: int, edges: object, fonts: object
) -> int:
    """`both` and `at` are arguments only to give them viper's two registers."""
    area = ptr32(edges)
    pixels = ptr16(band)
    pairs = ptr32(band)
    words = ptr16(item)
    colour = words[shape + 4]
    both = colour << 16 | colour
    radius = words[shape + 5]
    width = area[2] - area[0]
    first = words[shape] - area[0]
    beyond = first + words[shape + 2]
    top = words[shape + 1]
    last = top + words[shape + 3] - 1
    y = top if top > area[1] else area[1]
    bottom = last + 1 if last < area[3] else area[3]
    row = (y - area[1]) * width
    under = -1
    while y < bottom:  # a curved row at a time, and the straight ones together
        at = y - top if y - top < last - y else last - y
        if at < radius:
            rows = 1
            corners = ptr8(fonts)
            corner = ptr16(fonts)[FONTS + radius] + at * 3
            inset = corners[corner + 2]
            side = corners[corner] << 1  # each pixel of the edge, on the left and the right
            while side >> 1 ^ inset:
                at = beyond - 1 - (side >> 1) if side & 1 else first + (side >> 1)
                if at >= 0 and at < width:
                    at += row
                    if pixels[at] ^ under:
                        under = pixels[at]
                        _mix(edges, colour, under)
                    pixels[at] = area[4] if side >> 1 < corners[corner + 1] else area[5]
                side += 1
        else:
            rows = (bottom if bottom < last + 1 - radius else last + 1 - radius) - y
            inset = 0
        y += rows
        left = row + (first + inset if first + inset > 0 else 0)
        right = row + (beyond - inset if beyond - inset < width else width)
        row += rows * width
        if left >= right:
            continue
        count = (right >> 1) - (left + 1 >> 1)  # of whole pairs: the two ends may be halves
        while rows:
            pixels[left] = colour
            pixels[right - 1] = colour
            at = left + 1 >> 1
            if count >> 3:
                step = (count - 1 & 7) + 1  # the first two eights may overlap
                while at ^ right >> 1:
                    pairs[at] = both
                    pairs[at + 1] = both
                    pairs[at + 2] = both
                    pairs[at + 3] = both
                    pairs[at + 4] = both
                    pairs[at + 5] = both
                    pairs[at + 6] = both
                    pairs[at + 7] = both
                    at += step
                    step = 8
            while at ^ right >> 1:
                pairs[at] = both
                at += 1
            left += width
            right += width
            rows -= 1
    return 0


@micropython.viper
def _text(
    bits: int, at: int, band: object, item: object, shape: int, edges: object, fonts: object
) -> int:
    """Or a picture. `bits` and `at` are here for the registers too."""
    area = ptr32(edges)
    pixels = ptr16(band)
    words = ptr16(item)
    font = ptr8(fonts)
    colour = words[shape + 4]
    table = (words[shape + 5] >> 1) + 2
    width = area[2] - area[0]
    height = area[3] - area[1]
    x = words[shape] - area[0]
    letter = shape + shape + 14
    end = letter + (words[shape + 6] >> KIND_BITS)
    under = -1
    while letter < end and x < width:
        if words[shape + 6] & PICTURE:
            font = ptr8(item)
            glyph = end = letter
        else:
            glyph = ptr16(fonts)[table + ptr8(item)[letter]]
        letter += 1
        after = glyph + 1
        more = MORE
        while more:
            left = x + font[after]
            y = words[shape + 1] - area[1] + font[after + 1]
            bottom = y + font[after + 2]
            more = font[after + 3] & MORE
            size = font[after + 3] ^ more
            data = after + 4
            after = data + (bottom - y) * size
            if left < width and left + STRIP > 0:
                cut = 0 - left if left < 0 else 0
                room = width - left - cut
                mask = (1 << room + room) - 1 if room < STRIP else 0xFFFFFF
                if y < 0:
                    data -= y * size
                    y = 0
                if bottom > height:
                    bottom = height
                row = y * width + left + cut
                while y < bottom:
                    bits = 0
                    at = data
                    data += size
                    while at ^ data:
                        bits = bits << 8 | font[at]
                        at += 1
                    bits = bits >> cut + cut & mask
                    at = row
                    while bits:
                        if bits & 3:
                            if bits & 3 ^ 3:
                                if pixels[at] ^ under:
                                    under = pixels[at]
                                    _mix(edges, colour, under)
                                pixels[at] = area[(bits & 3) + 3]
                            else:
                                pixels[at] = colour
                        bits >>= 2
                        at += 1
                    row += width
                    y += 1
        x += font[glyph]
    return 0


@micropython.viper
def shift(item: object, x: int, y: int, letters: int, ink: int) -> int:
    """Move every shape. One in CARDS_INK takes this ink, and adds these to its two letters."""
    words = ptr16(item)
    end = int(len(item)) >> 1  # type: ignore[arg-type]
    at = 0
    while at ^ end:
        words[at] = words[at] + x & 0xFFFF
        words[at + 1] = words[at + 1] + y & 0xFFFF
        if words[at + 4] == CARDS_INK:
            words[at + 4] = ink
            words[at + 7] = words[at + 7] + letters
        at += (words[at + 6] >> KIND_BITS) + 15 >> 1
    return 0


@micropython.viper
def measure(text: ptr8, length: int, fonts: object, font: int) -> int:
    """A text's width, or -1 if the font lacks one of its glyphs."""
    glyphs = ptr8(fonts)
    index = ptr16(fonts)
    table = (font >> 1) + 2
    width = 0
    while length:
        length -= 1
        if text[length] >= glyphs[font + 3] or not index[table + text[length]]:
            return -1
        width += glyphs[index[table + text[length]]]
    return width


@micropython.viper
def bound(item: object, bounds: ptr16, number: int) -> int:
    """Note the left, top, right and bottom of the whole of an item, for `compose`."""
    words = ptr16(item)
    end = int(len(item)) >> 1  # type: ignore[arg-type]
    for axis in range(2):
        low = 0x7FFF
        high = at = 0
        while at ^ end:
            edge = words[at + axis]
            if edge < low:
                low = edge
            edge += words[at + axis + 2]
            if edge > high:
                high = edge
            at += (words[at + 6] >> KIND_BITS) + 15 >> 1
        bounds[number * 4 + axis] = low
        bounds[number * 4 + axis + 2] = high
    return 0


@micropython.viper
def compose(items: object, bounds: ptr16, edges: object, band: object, fonts: object) -> int:
    """Paint, in order, every shape that touches an area. The band's items are 32-bit ints."""
    area = ptr32(edges)
    left = area[0]
    top = area[1]
    right = area[2]
    bottom = area[3]
    text = _text
    box = _box
    n = -4
    for item in items:  # type: ignore[attr-defined]
        n += 4
        if bounds[n + 1] >= bottom or bounds[n + 3] <= top:
            continue
        if bounds[n] >= right or bounds[n + 2] <= left:
            continue
        end = int(len(item)) >> 1
        words = ptr16(item)
        at = 0
        while at ^ end:
            y = words[at + 1]
            if y < bottom and y + words[at + 3] > top:
                x = words[at]
                if x < right and x + words[at + 2] > left:
                    if words[at + 6] & _KIND_MASK:
                        text(0, 0, band, item, at, edges, fonts)
                    else:
                        box(0, 0, band, item, at, edges, fonts)
            at += (words[at + 6] >> KIND_BITS) + 15 >> 1
    return 0


@micropython.viper
def _add_area(areas: ptr32, count: int, item: object, shape: int) -> int:
    """Add a shape's rectangle, swallowing any area that is cheaper to send with it than apart."""
    words = ptr16(item)
    left = words[shape]
    top = words[shape + 1]
    right = left + words[shape + 2]
    bottom = top + words[shape + 3]
    at = count * 4
    while at:
        at -= 4
        x0 = left if left < areas[at] else areas[at]
        y0 = top if top < areas[at + 1] else areas[at + 1]
        x1 = right if right > areas[at + 2] else areas[at + 2]
        y1 = bottom if bottom > areas[at + 3] else areas[at + 3]
        apart = (areas[at + 2] - areas[at]) * (areas[at + 3] - areas[at + 1]) + _WINDOW_COST
        if (x1 - x0) * (y1 - y0) <= apart + (right - left) * (bottom - top) or count == MOST_AREAS:
            left = x0
            top = y0
            right = x1
            bottom = y1
            count -= 1
            for edge in range(4):
                areas[at + edge] = areas[count * 4 + edge]
            at = count * 4
    at = count * 4
    areas[at] = left
    areas[at + 1] = top
    areas[at + 2] = right
    areas[at + 3] = bottom
    return count + 1


@micropython.viper
def add_changes(old: object, new: object, areas: object, count: int) -> int:
    """Add the rectangles of the shapes that differ between two items. Returns the new count."""
    before = ptr16(old)
    after = ptr16(new)
    old_end = int(len(old)) >> 1  # type: ignore[arg-type]
    new_end = int(len(new)) >> 1  # type: ignore[arg-type]
    i = 0
    j = 0
    while i < old_end or j < new_end:
        old_size = (before[i + 6] >> KIND_BITS) + 15 >> 1 if i < old_end else 0
        new_size = (after[j + 6] >> KIND_BITS) + 15 >> 1 if j < new_end else 0
        same = 0
        if old_size == new_size:
            while same < old_size and before[i + same] == after[j + same]:
                same += 1
        if same < old_size:
            count = int(_add_area(areas, count, old, i))
        if same < new_size:
            count = int(_add_area(areas, count, new, j))
        i += old_size
        j += new_size
    return count
