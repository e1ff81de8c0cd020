"""For glass that is larger than its layout: centres the picture, and paints all around it."""

from array import array

from golf_firmware.gfx import theme
from golf_firmware.parts import Display

_PAIRS = 64  # of pixels, sent at a time


class Margins:
    """A `Display` of the layout's size. Set `bar`, the height of its bars, before turning it."""

    def __init__(self, glass: Display, width: int, height: int) -> None:
        self._glass, self.width, self.height = glass, width, height
        across, down = glass.width - width, glass.height - height
        self._left, self._top = across // 2, down // 2
        self.margins = (self._left, self._top, across - self._left, down - self._top)
        self.bar = 0
        self._outlined = False

    def window(self, x: int, y: int, right: int, bottom: int) -> None:
        left, top = self._left, self._top
        self._glass.window(x + left, y + top, right + left, bottom + top)

    def write(self, pairs: memoryview) -> None:
        self._glass.write(pairs)

    def turn(self, flipped: bool) -> None:
        """An odd pixel of margin changes sides, so the margins are painted again."""
        self._glass.turn(flipped)
        self.outline(self._outlined)

    def show(self) -> None:
        self._glass.show()

    def sleep(self) -> None:
        self._glass.sleep()

    def wake(self) -> None:
        self._glass.wake()

    def outline(self, shown: bool) -> None:
        self._outlined = shown
        width, height = self._glass.width, self._glass.height
        if shown:
            self._fill(0, 0, width, height, theme.WHITE)
            self._fill(1, 1, width - 1, height - 1, 0)
        else:
            self._fill(0, 0, width, height, theme.FELT)
            for y in (self._top, self._top + self.height - self.bar):
                self._fill(0, y, width, y + self.bar, theme.BAR)

    def _fill(self, x: int, y: int, right: int, bottom: int, colour: int) -> None:
        """Whatever part of this rectangle of the glass lies outside the picture."""
        pairs = memoryview(array("I", bytes((colour & 0xFF, colour >> 8)) * (2 * _PAIRS)))
        top, foot = max(y, self._top), min(bottom, self._top + self.height)
        for part in (
            (x, y, right, top),
            (x, top, self._left, foot),
            (self._left + self.width, top, right, foot),
            (x, foot, right, bottom),
        ):
            across, down = part[2] - part[0], part[3] - part[1]
            if across > 0 and down > 0:
                self._glass.window(*part)
                # Half a pair too many is dropped, or wraps to the start, which is this colour.
                for left in range(across * down + 1 >> 1, 0, -_PAIRS):
                    self._glass.write(pairs if left >= _PAIRS else pairs[:left])
