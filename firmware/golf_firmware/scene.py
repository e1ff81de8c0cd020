"""Shows a list of items, sending only what differs from the list shown before."""

from array import array

from golf_firmware.layout import Layout
from golf_firmware.paint import MOST_AREAS, add_changes, compose
from golf_firmware.st7789 import Display

_BAND_PIXELS = 2560


class Scene:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.layout = Layout(display.width, display.height)
        self._band = array("I", bytes(2 * _BAND_PIXELS))
        self._pairs = memoryview(self._band)
        self._areas = array("I", bytes(16 * MOST_AREAS))
        self._area = array("I", bytes(16))
        self.items: list[bytes] = []

    def forget(self) -> None:
        """Make the next picture a whole one."""
        self.items = []

    def close(self) -> None:
        """Give the band back to the heap. Nothing can be shown after this."""
        self._band = self._pairs = None  # type: ignore[assignment]  # del would keep the pointers

    def show(self, items: list[bytes]) -> None:
        old, self.items = self.items, items
        display = self.display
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
        display, area = self.display, self._area
        # The band is sent in pairs of pixels, so a row must hold whole pairs.
        if right - left & 1:
            if left:
                left -= 1
            else:
                right += 1
        display.window(left, top, right, bottom)
        area[0], area[2] = left, right
        rows = _BAND_PIXELS // (right - left)
        while top < bottom:
            end = min(top + rows, bottom)
            area[1], area[3] = top, end
            compose(self.items, area, self._band, self.layout.fonts)
            display.write(self._pairs[: (end - top) * (right - left) >> 1])
            top = end
