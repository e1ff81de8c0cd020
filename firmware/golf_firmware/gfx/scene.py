"""Shows a list of items, sending only what differs from the list shown before."""

from array import array

from golf_firmware.gfx.changes import (
    AREA_WORDS,
    AREAS_WORDS,
    BOUND_WORDS,
    find_changes,
    note_bounds,
)
from golf_firmware.gfx.paint import RAMP_WORDS, paint_band
from golf_firmware.parts import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_OWN_PIXELS = 640
_MOST_ITEMS = 40
# A whole picture is sent in upright slices of this width. A narrow band is deep, so that fewer
# bands cut through each shape.
_SLICE = 108


class Scene:
    def __init__(
        self, display: Display, fonts: bytes, borrow: "Callable[[], memoryview | None]"
    ) -> None:
        """`borrow` may lend 32-bit words to paint in. Its own are fewer, and so slower."""
        self._display = display
        self._fonts = fonts
        self._borrow = borrow
        self._own_memory = memoryview(array("I", bytes(2 * _OWN_PIXELS)))
        self._areas = array("H", bytes(2 * AREAS_WORDS))
        self._band = array("H", bytes(2 * AREA_WORDS))
        self._bounds = array("H", bytes(2 * BOUND_WORDS * _MOST_ITEMS))
        self._ramps = array("H", bytes(2 * RAMP_WORDS))
        self.items: list[bytes] = []

    def forget(self) -> None:
        """Make the next picture a whole one."""
        self.items = []

    def show(self, items: list[bytes]) -> None:
        """The scene keeps this list, so the caller must not change it afterwards."""
        if len(items) > _MOST_ITEMS:
            raise ValueError("too many items")
        end = self._changes(items) if self.items else self._whole(items)
        self.items = items
        if end > AREA_WORDS:
            self._send(end)

    def _whole(self, items: list[bytes]) -> int:
        """Make areas of the whole screen, and return their end."""
        for number in range(len(items)):
            item = items[number]
            note_bounds(item, self._bounds, len(item), number)
        areas = self._areas
        areas[2] = width = self._display.width
        areas[3] = height = self._display.height
        end = AREA_WORDS
        for left in range(0, width, _SLICE):
            areas[end] = left
            areas[end + 1] = 0
            areas[end + 2] = min(left + _SLICE, width)
            areas[end + 3] = height
            end += AREA_WORDS
        return end

    def _changes(self, items: list[bytes]) -> int:
        """Make areas of all that differs from the last picture, and return their end."""
        shown = self.items
        extra = len(items) - len(shown)
        if extra:
            for number in range(len(shown), len(items)):  # these may be an earlier picture's
                note_bounds(b"", self._bounds, 0, number)
            shown = shown + [b""] * extra
            items = items + [b""] * -extra
        return find_changes(b"", b"", shown, items, self._bounds, self._areas)

    def _send(self, end: int) -> None:
        """Paint each area and send it, a band at a time."""
        areas = self._areas
        band = self._band
        write = self._display.write
        memory = self._borrow() or self._own_memory
        for at in range(AREA_WORDS, end, AREA_WORDS):
            left = areas[at]
            top = areas[at + 1]
            right = areas[at + 2]
            bottom = areas[at + 3]
            if left == right or top == bottom:
                continue
            if (right - left) & 1:  # pixels are sent in pairs
                if left:
                    left -= 1
                else:
                    right += 1
            self._display.window(left, top, right, bottom)
            band[0] = left
            band[2] = right - left
            pairs = (right - left) >> 1  # in a row
            band[3] = rows = len(memory) // pairs
            while top < bottom:
                if rows > bottom - top:
                    band[3] = rows = bottom - top
                band[1] = top
                paint_band(b"", band, self.items, self._bounds, memory, self._fonts, self._ramps)
                write(memory[: rows * pairs])
                top += rows
