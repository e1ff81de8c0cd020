"""Shows a list of items, sending only what differs from the list shown before."""

from array import array

from golf_firmware.gfx.paint import MOST_AREAS, add_changes, bound, compose
from golf_firmware.parts import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_OWN_BAND_PIXELS = 640
_MOST_ITEMS = 40
_SLICE = 108  # of a whole picture: narrow bands are deep, so that fewer cut through each shape


class Scene:
    def __init__(
        self, display: Display, fonts: bytes, borrow: "Callable[[], memoryview | None]"
    ) -> None:
        """It paints through the 32-bit words that `borrow` gives, or else, slowly, its own few."""
        self._borrow = borrow
        self._display, self._fonts = display, fonts
        self._own_band = memoryview(array("I", bytes(2 * _OWN_BAND_PIXELS)))
        self._areas = array("I", bytes(16 * MOST_AREAS))
        self._area = array("I", bytes(24))
        self._bounds = array("H", bytes(8 * _MOST_ITEMS))
        self.items: list[bytes] = []

    def forget(self) -> None:
        """Make the next picture a whole one."""
        self.items = []

    def show(self, items: list[bytes]) -> None:
        old, self.items = self.items, items
        display, bounds = self._display, self._bounds
        if len(items) > _MOST_ITEMS:
            raise ValueError("too many items")
        if not old:
            for n, item in enumerate(items):
                bound(item, bounds, n)
            for left in range(0, display.width, _SLICE):
                self._send(left, 0, min(left + _SLICE, display.width), display.height)
            return
        areas, count = self._areas, 0
        extra = len(items) - len(old)
        if extra:
            old, items = old + [b""] * extra, items + [b""] * -extra
        for n in range(len(items)):
            if old[n] != items[n]:
                bound(items[n], bounds, n)
                count = add_changes(old[n], items[n], areas, count)
        for at in range(0, count * 4, 4):
            right, bottom = min(areas[at + 2], display.width), min(areas[at + 3], display.height)
            if areas[at] < right and areas[at + 1] < bottom:
                self._send(areas[at], areas[at + 1], right, bottom)

    def _send(self, left: int, top: int, right: int, bottom: int) -> None:
        display, area = self._display, self._area
        # The band is sent in pairs of pixels, so a row must hold whole pairs.
        if right - left & 1:
            if left:
                left -= 1
            else:
                right += 1
        display.window(left, top, right, bottom)
        area[0], area[2] = left, right
        band = self._borrow() or self._own_band
        rows = 2 * len(band) // (right - left)
        while top < bottom:
            end = min(top + rows, bottom)
            area[1], area[3] = top, end
            compose(self.items, self._bounds, area, band, self._fonts)
            display.write(band[: (end - top) * (right - left) >> 1])
            top = end
