"""The viper kernels that turn shapes into pixels.

A *shape* is seven 16-bit words (x, y, width, height, colour, detail, length << 3 | kind) and then
`length` bytes, padded to a whole word. An *item* is shapes end to end.

| kind    | detail                             | bytes                           |
| box     | the radius of its corners          | none                            |
| text    | where its font is in the font file | its letters                     |
| picture | the length of its caption          | one glyph, and then the caption |

Edges are smooth. A pixel's *level* is how many thirds of a shape's colour it has, from 0 to 3.

The font file starts with the 16-bit offsets of FONTS fonts, and then of each radius's corner.
A corner has three bytes a row, from the outside in: how far in levels 1, 2 and 3 start.
A font is its height, capital height, rise above the capitals and count (a byte each), and that
many glyph offsets (0 for none). A glyph is its advance and then upright strips, each at most
STRIP pixels wide. A strip is its left, top, rows, and bytes a row (plus MORE if another follows),
and then the rows: high byte first, a level in each two bits, the leftmost lowest.

A *band* is the few rows of the picture that are in memory. It is given as its x, y, width and
height, like a shape. Viper checks no bounds, so the invariant of every
kernel here is that it writes no pixel outside the band.

Viper keeps only a function's first two variables in registers. So the two that a kernel's inner
loop needs most are its first arguments, even where the caller has nothing to put in them.
"""

from golf_core.viper import const, micropython, ptr8, ptr16, uint

# The words of a shape. Viper needs its constants in its own module, so others repeat some.
_X = const(0)
_Y = const(1)
_WIDTH = const(2)
_HEIGHT = const(3)
_COLOUR = const(4)
_DETAIL = const(5)
_TAIL = const(6)  # its length and its kind
_HEAD_BYTES = const(14)
KIND_BITS = const(3)
BOX = const(0)
TEXT = const(1)
PICTURE = const(2)

FONTS = const(5)
STRIP = const(12)
MORE = const(128)

# The words of an item's bounds, as `changes.note_bounds` leaves them.
_LEFT = const(0)
_TOP = const(1)
_RIGHT = const(2)
_BOTTOM = const(3)
_SIZE = const(4)
_BOUND_WORDS = const(5)

# A *ramp* is the four colours that one colour makes over another, by level. Mixing is slow, so
# ramps are kept in a hash table. The first and last words of a ramp are its key.
RAMP_WORDS = const(64)
_SLOTS = const(2 * RAMP_WORDS - 8)  # as a mask, it gives the byte where a ramp starts
_SCATTER = const(181)
_SPREAD = const(0x07E0F81F)  # green, red and blue, with room above each to multiply by 32


@micropython.viper
def _mix_ramp(under: int, colour: int, ramp: ptr16) -> int:
    ramp[0] = under
    ramp[3] = colour
    under = ((under & 0xFF) << 8) | (under >> 8)  # colours are kept with their bytes swapped
    under = ((under << 16) | under) & _SPREAD
    colour = ((colour & 0xFF) << 8) | (colour >> 8)
    colour = ((colour << 16) | colour) & _SPREAD
    level = 1
    while level ^ 3:
        share = level * 10 + 1  # in 32nds
        mixed = ((colour * share + under * (32 - share)) >> 5) & _SPREAD
        mixed |= mixed >> 16
        ramp[level] = ((mixed & 0xFF) << 8) | ((mixed >> 8) & 0xFF)
        level += 1
    return 0


@micropython.viper
def _paint_box(
    strip: ptr16, colour: int, box: ptr16, pixels: ptr16, band: ptr16, fonts: ptr16, ramps: ptr16
) -> int:
    colour = box[_COLOUR]
    corner = ptr8(uint(ptr8(fonts)) + fonts[FONTS + box[_DETAIL]])
    curved = corner[2] if box[_DETAIL] else 0  # rows at each end: a corner is as deep as it is wide
    width = band[_WIDTH]
    first_x = box[_X] - band[_X]
    last_x = first_x + box[_WIDTH] - 1
    first_y = box[_Y] - band[_Y]
    last_y = first_y + box[_HEIGHT] - 1
    y = first_y if first_y > 0 else 0
    while y <= last_y and y < band[_HEIGHT]:  # a curved row, or all the straight ones together
        row = ptr16(uint(pixels) + y * width * 2)
        from_end = y - first_y if y * 2 < first_y + last_y else last_y - y
        if from_end >= curved:
            rows = (last_y + 1 - curved if last_y - curved < band[_HEIGHT] else band[_HEIGHT]) - y
            inset = 0
        else:
            rows = 1
            starts = ptr8(uint(corner) + from_end * 3)
            inset = starts[2]
            edge = starts[0] * 2  # twice the distance in from a side, plus one on the right
            while (edge >> 1) ^ inset:
                x = last_x - (edge >> 1) if edge & 1 else first_x + (edge >> 1)
                if x >= 0 and x < width:
                    under = row[x]
                    ramp = ptr16(uint(ramps) + ((((colour * 2 + under) * _SCATTER) >> 8) & _SLOTS))
                    if (ramp[0] ^ under) | (colour ^ ramp[3]):
                        _mix_ramp(under, colour, ramp)
                    row[x] = ramp[1] if (edge >> 1) < starts[1] else ramp[2]
                edge += 1
        y += rows

        # Fill the rest in upright strips. A store at a fixed index is several times as quick as
        # any other, so a strip is 16 pixels wide if it can be.
        x = first_x + inset if first_x + inset > 0 else 0
        room = (last_x + 1 - inset if last_x - inset < width else width) - x
        while room > 0:
            strip = ptr16(uint(row) + x * 2)
            unfilled = rows
            if room < 16:
                step = 1
                while unfilled:
                    strip[0] = colour
                    strip = ptr16(uint(strip) + width * 2)
                    unfilled -= 1
            else:
                step = ((room - 1) & 15) + 1  # the first two strips may overlap
                while unfilled:
                    strip[0] = colour
                    strip[1] = colour
                    strip[2] = colour
                    strip[3] = colour
                    strip[4] = colour
                    strip[5] = colour
                    strip[6] = colour
                    strip[7] = colour
                    strip[8] = colour
                    strip[9] = colour
                    strip[10] = colour
                    strip[11] = colour
                    strip[12] = colour
                    strip[13] = colour
                    strip[14] = colour
                    strip[15] = colour
                    strip = ptr16(uint(strip) + width * 2)
                    unfilled -= 1
            x += step
            room -= step
    return 0


@micropython.viper
def _paint_text(
    at: int, levels: int, text: ptr16, pixels: ptr16, band: ptr16, fonts: ptr16, ramps: ptr16
) -> int:
    """Paint a text or a picture."""
    letters = ptr8(text)
    is_picture = text[_TAIL] & PICTURE
    glyphs = letters if is_picture else ptr8(fonts)
    colour = text[_COLOUR]
    width = band[_WIDTH]
    x = text[_X] - band[_X]
    letter = _HEAD_BYTES
    end = _HEAD_BYTES + (1 if is_picture else text[_TAIL] >> KIND_BITS)
    under = -1
    ramp = ramps
    while letter ^ end and x < width:
        glyph = letter if is_picture else fonts[(text[_DETAIL] >> 1) + 2 + letters[letter]]
        letter += 1
        strip = glyph + 1
        more = MORE
        while more:
            at = strip
            left = glyphs[at] + x
            y = text[_Y] - band[_Y] + glyphs[at + 1]
            rows = glyphs[at + 2]
            more = glyphs[at + 3] & MORE
            size = glyphs[at + 3] & (MORE - 1)
            strip = at + 4 + rows * size
            source = at + 1 + size  # a row is read as the three bytes that end with it
            if y + rows > band[_HEIGHT]:
                rows = band[_HEIGHT] - y
            if y < 0:
                source -= y * size
                rows += y
                y = 0
            shown = size * 4 if size * 4 < width - left else width - left
            hidden = 0 - left if left < 0 else 0
            if rows <= 0 or shown <= hidden:
                continue
            mask = (1 << (shown * 2)) - 1
            start = y * width + left + hidden
            while rows:
                at = source
                levels = (((glyphs[at] << 8) | glyphs[at + 1]) << 8) | glyphs[at + 2]
                levels = (levels & mask) >> (hidden * 2)
                source = at + size
                at = start
                start = at + width
                while levels:
                    if levels & 3:
                        if pixels[at] ^ under:
                            under = pixels[at]
                            slot = (((colour * 2 + under) * _SCATTER) >> 8) & _SLOTS
                            ramp = ptr16(uint(ramps) + slot)
                            if (ramp[0] ^ under) | (ramp[3] ^ colour):
                                _mix_ramp(under, colour, ramp)
                        pixels[at] = ramp[levels & 3]
                    levels >>= 2
                    at += 1
                rows -= 1
        x += glyphs[glyph]
    return 0


@micropython.viper
def paint_band(
    shape: ptr16,
    band: ptr16,
    items: object,
    bounds: ptr16,
    pixels: ptr16,
    fonts: ptr16,
    ramps: ptr16,
) -> int:
    """Paint, in order, every shape that touches a band."""
    pixels = ptr16(pixels)
    fonts = ptr16(fonts)
    right = band[_X] + band[_WIDTH]
    bottom = band[_Y] + band[_HEIGHT]
    bound = 0 - _BOUND_WORDS
    for item in items:  # type: ignore[attr-defined]
        bound += _BOUND_WORDS
        if bounds[bound + _TOP] >= bottom or bounds[bound + _BOTTOM] <= band[_Y]:
            continue
        if bounds[bound + _LEFT] >= right or bounds[bound + _RIGHT] <= band[_X]:
            continue
        shape = ptr16(item)
        unread = bounds[bound + _SIZE]
        while unread:
            if (
                shape[_Y] < bottom
                and shape[_Y] + shape[_HEIGHT] > band[_Y]
                and shape[_X] < right
                and shape[_X] + shape[_WIDTH] > band[_X]
            ):
                if shape[_TAIL] == BOX:
                    _paint_box(0, 0, shape, pixels, band, fonts, ramps)
                else:
                    _paint_text(0, 0, shape, pixels, band, fonts, ramps)
            size = ((shape[_TAIL] >> KIND_BITS) + _HEAD_BYTES + 1) & -2
            shape = ptr16(uint(shape) + size)
            unread -= size
    return 0
