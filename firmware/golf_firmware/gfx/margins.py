"""For glass that is larger than its layout: centres the picture, and paints all around it."""

from array import array

from golf_firmware.gfx import theme
from golf_firmware.parts import Display

_PAIRS = 64  # of pixels, sent at a time


class Margins:
    """A `Display` of the layout's size. Set `bar`, the height of its bars, before turning it."""

    def __init__(self, panel: Display, width: int, height: int) -> None:
        self._panel = panel
        self.width = width
        self.height = height
        spare_width = panel.width - width
        spare_height = panel.height - height
        self._left = spare_width // 2
        self._top = spare_height // 2
        self.margins = (self._left, self._top, spare_width - self._left, spare_height - self._top)
        self.bar = 0
        self._felt = theme.FELT
        self._outlined = False

    def window(self, x: int, y: int, right: int, bottom: int) -> None:
        self._panel.window(x + self._left, y + self._top, right + self._left, bottom + self._top)

    def write(self, pairs: memoryview) -> None:
        self._panel.write(pairs)

    def turn(self, flipped: bool) -> None:
        """An odd pixel of margin changes sides, so the margins are painted again."""
        self._panel.turn(flipped)
        self.outline(self._outlined)

    def show(self) -> None:
        self._panel.show()

    def sleep(self) -> None:
        self._panel.sleep()

    def wake(self) -> None:
        self._panel.wake()

    def surround(self, felt: int) -> None:
        if felt != self._felt:
            self._felt = felt
            self.outline(self._outlined)

    def outline(self, shown: bool) -> None:
        self._outlined = shown
        width = self._panel.width
        height = self._panel.height
        if shown:
            self._fill_outside(0, 0, width, height, theme.WHITE)
            self._fill_outside(1, 1, width - 1, height - 1, 0)
        else:
            self._fill_outside(0, 0, width, height, self._felt)
            for y in (self._top, self._top + self.height - self.bar):
                self._fill_outside(0, y, width, y + self.bar, theme.BAR)

    def _fill_outside(self, x: int, y: int, right: int, bottom: int, colour: int) -> None:
        """Fill whatever part of this rectangle of the glass lies outside the picture."""
        pairs = memoryview(array("I", colour.to_bytes(2, "little") * (2 * _PAIRS)))
        beside_top = max(y, self._top)
        beside_bottom = min(bottom, self._top + self.height)
        self._fill(x, y, right, beside_top, pairs)
        self._fill(x, beside_top, self._left, beside_bottom, pairs)
        self._fill(self._left + self.width, beside_top, right, beside_bottom, pairs)
        self._fill(x, beside_bottom, right, bottom, pairs)

    def _fill(self, x: int, y: int, right: int, bottom: int, pairs: memoryview) -> None:
        if x >= right or y >= bottom:
            return
        self._panel.window(x, y, right, bottom)
        # Half a pair too many is dropped, or wraps to the start, which is this colour.
        count = ((right - x) * (bottom - y) + 1) // 2
        for unsent in range(count, 0, -_PAIRS):
            self._panel.write(pairs if unsent >= _PAIRS else pairs[:unsent])
