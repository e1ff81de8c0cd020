"""Shows a list of items, sending only what differs from the list shown before."""

from array import array

from golf_firmware.gfx.paint import MOST_AREAS, add_changes, compose
from golf_firmware.parts import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_OWN_BAND_PIXELS = 640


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
        self.items: list[bytes] = []

    def forget(self) -> None:
        """Make the next picture a whole one."""
        self.items = []

    def show(self, items: list[bytes]) -> None:
        old, self.items = self.items, items
        display = self._display
        if not old:
            self._send(0, 0, display.width, display.height)
            return
        areas, count = self._areas, 0
        extra = len(items) - len(old)
        if extra:
            old, items = old + [b""] * extra, items + [b""] * -extra
        for before, after in zip(old, items):
            if before != after:
                count = add_changes(before, after, areas, count)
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
            compose(self.items, area, band, self._fonts)
            display.write(band[: (end - top) * (right - left) >> 1])
            top = end
