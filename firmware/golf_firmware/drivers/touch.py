"""An XPT2046: one tap for each touch of the glass."""

import struct
from binascii import crc32

from golf_firmware.parts import Clock, Folder, News

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import SPI, Pin

# Each takes a differential 12-bit reading, and then powers the chip down, which lets PENIRQ work.
_READ_X = 0xD0
_READ_Y = 0x90
_READ_Z1 = 0xB0
_READ_Z2 = 0xC0
_FULL = 4095
_LEAST_PRESSURE = 400
_LEAST_CONTACT = 150  # well below that, so that a wavering touch is still one touch
_STEADY = 60  # the most that two readings of one touch may differ by: about five pixels
_APART_MS = 3  # between those two
_LIFT_MS = 25  # a shorter break is the glass bouncing
_LONG_MS = 3000  # so long a touch asks for calibration
_CHECK_MS = 500  # between checks that the chip still answers
_CHECK_WITHOUT_IRQ_MS = 10  # since only a check can then tell of a touch
CALIBRATION = "touch"  # its file, in the save's folder
_MATRIX = "<6i"
_RECORD_BYTES = 28  # the matrix and its checksum
_TAKE_BUS = True
_GIVE_BUS_BACK = False


class Touch:
    name = "touch"

    def __init__(
        self,
        spi: "SPI",
        select: "Callable[[bool], None]",
        irq: "Pin | None",
        clock: Clock,
        folder: Folder,
        panel: list[int],
    ) -> None:
        """`select` takes the bus and gives it back. `panel` is its width, height and MADCTL."""
        self._spi = spi
        self._select = select
        self._irq = irq
        self._clock = clock
        self._folder = folder
        self._panel = panel
        self._command = bytearray(3)
        self._answer = bytearray(3)
        self._answering = True
        self._in_contact = False  # as the last check found
        self._checked_at = clock.ticks_ms()
        self._down_at: int | None = None  # while the touch may yet become a long one
        self._up_at: int | None = None
        self.held = False
        self.news: News = ""
        self.reading: tuple[int, int] | None = None  # of the last touch, in the chip's own units
        # Three numbers for a pixel's x, and then three for its y. `_pixel` shows how they are used.
        self.matrix: tuple[int, ...] = ()

    def _record(self, matrix: tuple[int, ...]) -> bytes:
        """The checksum covers the panel's set-up, since another would need another matrix."""
        data = struct.pack(_MATRIX, *matrix)
        return data + struct.pack("<I", crc32(data + struct.pack("<3H", *self._panel)))

    def calibrate(self, matrix: tuple[int, ...]) -> None:
        """It holds until power-off, even if writing it raises OSError."""
        self.matrix = matrix
        self._folder.create(CALIBRATION, self._record(matrix))

    def start(self) -> bool:
        try:
            data = self._folder.read(CALIBRATION) or b""
        except OSError:
            data = b""
        if len(data) == _RECORD_BYTES:
            matrix = struct.unpack_from(_MATRIX, data)
            if data == self._record(matrix):
                self.matrix = matrix
        self.news = "" if self.matrix else "calibrate"
        self._check()
        self.poll(asleep=False)
        self.reading = None
        return self.held and bool(self.matrix)

    def cancel(self) -> None:
        pass

    def poll(self, asleep: bool) -> tuple[int, int] | str | None:
        clock = self._clock
        now = clock.ticks_ms()
        gap = _CHECK_MS if self._irq else _CHECK_WITHOUT_IRQ_MS
        if not 0 <= clock.ticks_diff(now, self._checked_at) < gap:
            self._checked_at = now
            self._check()
        touched = (not self._irq()) if self._irq else self._in_contact
        if not (touched and self._answering):
            if self._up_at is None:
                self._up_at = now
            elif clock.ticks_diff(now, self._up_at) >= _LIFT_MS:
                self.held = False
            return None
        self._up_at = None
        if not self.held:
            return self._tap(now)
        if self._down_at is not None and clock.ticks_diff(now, self._down_at) >= _LONG_MS:
            self._down_at = None
            self.news = "calibrate"
        return None

    def _tap(self, now: int) -> tuple[int, int] | str | None:
        """The pixel of a new touch, once two firm readings agree. Uncalibrated, it is "other"."""
        self._select(_TAKE_BUS)
        try:
            first = self._locate()
            self._clock.sleep_ms(_APART_MS)
            second = first and self._locate()
        finally:
            self._select(_GIVE_BUS_BACK)
        if not (first and second):
            return None
        x1, y1 = first
        x2, y2 = second
        if abs(x1 - x2) > _STEADY or abs(y1 - y2) > _STEADY:
            return None
        self.reading = ((x1 + x2) // 2, (y1 + y2) // 2)
        self.held = True
        self._down_at = now
        if self.matrix:
            return (self._pixel(self.reading, 0), self._pixel(self.reading, 1))
        self.news = "calibrate"
        return "other"

    def _pixel(self, reading: tuple[int, int], axis: int) -> int:
        a, b, c = self.matrix[axis * 3 : axis * 3 + 3]
        x, y = reading
        pixel = (a * x + b * y + c) >> 16
        return max(0, min(pixel, self._panel[axis] - 1))

    def _locate(self) -> tuple[int, int] | None:
        """One reading, or None unless the touch is still firm. A light one reads as anywhere."""
        x, y = self._median(_READ_X), self._median(_READ_Y)
        pressure = self._median(_READ_Z1) + _FULL - self._median(_READ_Z2)
        return (x, y) if pressure >= _LEAST_PRESSURE and 0 < x < _FULL and 0 < y < _FULL else None

    def _median(self, command: int) -> int:
        self._convert(command)  # while the plates settle
        a, b, c = self._convert(command), self._convert(command), self._convert(command)
        return a + b + c - min(a, b, c) - max(a, b, c)

    def _convert(self, command: int) -> int:
        """The bits around the twelve may read as either 0 or 1."""
        self._command[0] = command
        self._spi.write_readinto(self._command, self._answer)
        return ((self._answer[1] << 5) | (self._answer[2] >> 3)) & _FULL

    def _check(self) -> None:
        """Z1 and Z2 rest at opposite ends of the scale. Only a stuck MISO puts both at one end."""
        self._select(_TAKE_BUS)
        try:
            z1, z2 = self._convert(_READ_Z1), self._convert(_READ_Z2)
        finally:
            self._select(_GIVE_BUS_BACK)
        self._in_contact = z1 + _FULL - z2 >= _LEAST_CONTACT
        answering = 0 < z1 + z2 < 2 * _FULL
        if answering != self._answering:
            self._answering = answering
            if answering:
                self.news = "found" if self.matrix else "calibrate"
            else:
                self.news = "lost"
