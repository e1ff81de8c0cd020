"""The viper kernels that find which parts of the screen a new picture changes.

An *area* is a rectangle to be sent, as four words: left, top, right and bottom. The invariant is
that every area is within the screen. Areas may overlap, or be empty. The array of them starts with
the screen's own rectangle, which is not sent. `paint` describes shapes, and why some arguments
come first.
"""

from golf_core.viper import const, micropython, ptr16, uint

_X = const(0)
_Y = const(1)
_WIDTH = const(2)
_HEIGHT = const(3)
_TAIL = const(6)
_HEAD_BYTES = const(14)
_KIND_BITS = const(3)

# The words of an area. An item's *bounds* are the same, and then its size in bytes.
_LEFT = const(0)
_TOP = const(1)
_RIGHT = const(2)
_BOTTOM = const(3)
_SIZE = const(4)
AREA_WORDS = const(4)
BOUND_WORDS = const(5)

AREAS_WORDS = const(100)  # the screen, and 24 areas
_WINDOW_COST = const(800)  # sending an area apart takes about as long as this many pixels


@micropython.viper
def note_bounds(shape: ptr16, bounds: ptr16, size: int, number: int) -> int:
    """Note the bounds of the item of this number. `shape` starts as the item."""
    shape = ptr16(shape)
    bounds = ptr16(uint(bounds) + number * (2 * BOUND_WORDS))
    bounds[_LEFT] = bounds[_TOP] = 0xFFFF
    bounds[_RIGHT] = bounds[_BOTTOM] = 0
    bounds[_SIZE] = size
    while size:
        if shape[_X] < bounds[_LEFT]:
            bounds[_LEFT] = shape[_X]
        if shape[_Y] < bounds[_TOP]:
            bounds[_TOP] = shape[_Y]
        if shape[_X] + shape[_WIDTH] > bounds[_RIGHT]:
            bounds[_RIGHT] = shape[_X] + shape[_WIDTH]
        if shape[_Y] + shape[_HEIGHT] > bounds[_BOTTOM]:
            bounds[_BOTTOM] = shape[_Y] + shape[_HEIGHT]
        step = ((shape[_TAIL] >> _KIND_BITS) + _HEAD_BYTES + 1) & -2
        shape = ptr16(uint(shape) + step)
        size -= step
    return 0


@micropython.viper
def _add_area(area: ptr16, shape: ptr16, end: int) -> int:
    """Add a shape's rectangle to the areas, where `area` starts. Returns their new end, in words.

    It swallows any area that is cheaper to send with it than apart.
    """
    areas = area
    left = shape[_X]
    top = shape[_Y]
    right = shape[_X] + shape[_WIDTH]
    bottom = shape[_Y] + shape[_HEIGHT]
    if right > area[_RIGHT]:
        right = area[_RIGHT]
    if bottom > area[_BOTTOM]:
        bottom = area[_BOTTOM]
    if left > right or top > bottom:
        return end
    at = end
    while at ^ AREA_WORDS:
        at -= AREA_WORDS
        area = ptr16(uint(areas) + at * 2)
        x0 = area[_LEFT] if area[_LEFT] < left else left
        y0 = area[_TOP] if area[_TOP] < top else top
        x1 = area[_RIGHT] if area[_RIGHT] > right else right
        y1 = area[_BOTTOM] if area[_BOTTOM] > bottom else bottom
        apart = (area[_RIGHT] - area[_LEFT]) * (area[_BOTTOM] - area[_TOP]) + _WINDOW_COST
        if (x1 - x0) * (y1 - y0) <= apart + (right - left) * (bottom - top) or end == AREAS_WORDS:
            left = x0
            top = y0
            right = x1
            bottom = y1
            end -= AREA_WORDS
            for edge in range(AREA_WORDS):  # the last area takes the swallowed one's place
                area[edge] = areas[end + edge]
            at = end
    area = ptr16(uint(areas) + end * 2)
    area[_LEFT] = left
    area[_TOP] = top
    area[_RIGHT] = right
    area[_BOTTOM] = bottom
    return end + AREA_WORDS


@micropython.viper
def find_changes(
    old: ptr16, new: ptr16, old_items: object, new_items: object, bounds: ptr16, areas: ptr16
) -> int:
    """Make areas of the shapes that differ between two lists of as many items, and bring the
    bounds up to date. Returns the areas' end, in words."""
    end = AREA_WORDS
    number = -1
    for new_item in new_items:  # type: ignore[attr-defined]
        number += 1
        old_item = old_items[number]  # type: ignore[index]
        if new_item is old_item:
            continue
        old = ptr16(old_item)
        new = ptr16(new_item)
        old_words = int(len(old_item)) >> 1
        new_words = int(len(new_item)) >> 1
        note_bounds(new, bounds, new_words * 2, number)
        while old_words | new_words:  # a shape of each at a time
            old_step = ((old[_TAIL] >> _KIND_BITS) + _HEAD_BYTES + 1) >> 1 if old_words else 0
            new_step = ((new[_TAIL] >> _KIND_BITS) + _HEAD_BYTES + 1) >> 1 if new_words else 0
            same = 0
            if old_step == new_step:
                while same ^ old_step and not old[same] ^ new[same]:
                    same += 1
            if same ^ old_step:
                end = int(_add_area(areas, old, end))
            if same ^ new_step:
                end = int(_add_area(areas, new, end))
            old = ptr16(uint(old) + old_step * 2)
            new = ptr16(uint(new) + new_step * 2)
            old_words -= old_step
            new_words -= new_step
    return end
