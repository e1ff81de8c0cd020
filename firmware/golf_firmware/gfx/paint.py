"""The viper kernels that turn shapes into pixels.

A shape is seven 16-bit words (x, y, width, height, colour, detail, length << 3 | kind) and then
`length` bytes, padded to a whole word. Each kind has its own kernel, which `compose` picks.
A box's detail is the radius of its corners. A text's is where its font starts in the font file,
and its bytes are its letters. An item is shapes end to end.

A font is its height and capital height (a byte each), a count, and that many glyph
offsets (0 for none). A glyph is its advance, first row, rows and bytes a row, then the
rows, high byte first, with the leftmost pixel in bit 0.

An area is four ints: left, top, right, bottom, the last two exclusive. Every write is
clipped to the area, which the caller keeps within the band.
"""

from golf_core.viper import const, micropython, ptr8, ptr16, ptr32

BOX = const(0)
TEXT = const(1)
KIND_BITS = const(3)
_KIND_MASK = const(7)
MOST_AREAS = const(24)
_WINDOW_COST = const(500)  # sending an area apart takes about as long as this many pixels


@micropython.viper
def _box(pairs: ptr32, at: int, band: object, item: object, shape: int, area: ptr32) -> int:
    pixels = ptr16(band)
    words = ptr16(item)
    top = words[shape + 1]
    last = top + words[shape + 3] - 1
    colour = words[shape + 4]
    both = colour << 16 | colour
    radius = words[shape + 5]
    width = area[2] - area[0]
    y = top if top > area[1] else area[1]
    bottom = last + 1 if last < area[3] else area[3]
    row = (y - area[1]) * width
    left = right = 0
    curve = 1
    while y < bottom:
        was_curved = curve
        curve = radius - (y - top if y - top < last - y else last - y)
        curve = curve * curve // radius if curve > 0 else 0
        if curve | was_curved:
            left = words[shape] - area[0] + curve
            right = left + words[shape + 2] - curve - curve
            if left < 0:
                left = 0
            if right > width:
                right = width
        at = row + left
        end = row + right
        if at < end:
            pixels[at] = colour  # the two ends may be half of a pair
            pixels[end - 1] = colour
            at = at + 1 >> 1
            end >>= 1
            while end - at >> 3:
                pairs[at] = both
                pairs[at + 1] = both
                pairs[at + 2] = both
                pairs[at + 3] = both
                pairs[at + 4] = both
                pairs[at + 5] = both
                pairs[at + 6] = both
                pairs[at + 7] = both
                at += 8
            while at ^ end:
                pairs[at] = both
                at += 1
        row += width
        y += 1
    return 0


@micropython.viper
def _text(
    bits: int, at: int, band: object, item: object, shape: int, area: ptr32, fonts: object
) -> int:
    """`bits` and `at` are arguments only to give them viper's two registers."""
    pixels = ptr16(band)
    words = ptr16(item)
    codes = ptr8(item)
    font = ptr8(fonts)
    index = ptr16(fonts)
    colour = words[shape + 4]
    table = (words[shape + 5] >> 1) + 2
    width = area[2] - area[0]
    height = area[3] - area[1]
    x = words[shape] - area[0]
    letter = shape + shape + 14
    end = letter + (words[shape + 6] >> KIND_BITS)
    while letter < end and x < width:
        glyph = index[table + codes[letter]]
        letter += 1
        cut = 0 - x if x < 0 else 0
        if cut < font[glyph]:
            room = width - x - cut
            mask = (1 << room) - 1 if room < 30 else 0x3FFFFFFF
            y = words[shape + 1] - area[1] + font[glyph + 1]
            bottom = y + font[glyph + 2]
            size = font[glyph + 3]
            data = glyph + 4
            if y < 0:
                data -= y * size
                y = 0
            if bottom > height:
                bottom = height
            row = y * width + x + cut
            rows = bottom - y
            while rows > 0:
                bits = 0
                at = data
                data += size
                while at ^ data:
                    bits = bits << 8 | font[at]
                    at += 1
                bits = bits >> cut & mask
                at = row
                while bits:
                    if bits & 1:
                        pixels[at] = colour
                    if bits & 2:
                        pixels[at + 1] = colour
                    bits >>= 2
                    at += 2
                row += width
                rows -= 1
        x += font[glyph]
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
        if text[length] >= index[table - 1] or not index[table + text[length]]:
            return -1
        width += glyphs[index[table + text[length]]]
    return width


@micropython.viper
def compose(items: object, edges: object, band: object, fonts: object) -> int:
    """Paint, in order, every shape that touches an area. The band's items are 32-bit ints."""
    area = ptr32(edges)
    size_of = len
    box = _box
    text = _text
    for item in items:  # type: ignore[attr-defined]
        end = int(size_of(item)) >> 1
        if end:
            words = ptr16(item)
            at = 0
            while at ^ end:
                y = words[at + 1]
                if y < area[3] and y + words[at + 3] > area[1]:
                    x = words[at]
                    if x < area[2] and x + words[at + 2] > area[0]:
                        kind = words[at + 6] & _KIND_MASK
                        if kind == TEXT:
                            text(0, 0, band, item, at, edges, fonts)
                        elif kind == BOX:
                            box(band, 0, band, item, at, edges)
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
