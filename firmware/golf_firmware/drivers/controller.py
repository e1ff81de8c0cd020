"""What all the panels' controllers share. Callers open a window and send its pixels."""

from struct import pack_into

from golf_firmware.parts import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import SPI, Pin

_SWRESET = b"\x01"
_SLPIN = b"\x10"
_SLPOUT = b"\x11"
_INVON = b"\x21"
_DISPON = b"\x29"
_CASET = b"\x2a"
_RASET = b"\x2b"
_RAMWR = b"\x2c"
_MADCTL = b"\x36"
_COLMOD = b"\x3a"

_MIRRORED = 0xC0  # MADCTL: both ways, which is half a turn
_SETTLE_MS = 121  # the controller needs 120 ms after a reset, and between SLPIN and SLPOUT


class Controller:
    colmod: bytes  # the format of its pixels
    deaf_ms = 6  # most need 5 ms after SLPIN or SLPOUT, before any command
    margins = (0, 0, 0, 0)

    def __init__(
        self,
        spi: "SPI",
        dc: "Pin",
        cs: "Pin | None",
        reset: "Pin | None",
        clock: Clock,
        size: list[int],
        offset: list[int],
        ram: list[int],
        madctl: int,
    ) -> None:
        """Resets the panel. `cs` starts high, and `reset` low. `ram` is its width and height."""
        self._dc = dc
        self._cs = cs
        self._clock = clock
        self.width, self.height = size
        self._offset = offset
        self._ram = ram
        self._madctl = madctl
        self._send = spi.write
        self.write = self._writer()
        self._span = bytearray(4)  # a window's first and last column, or row
        self._x = self._y = 0  # where the glass starts in the RAM
        if reset:
            clock.sleep_ms(1)
            reset(1)
        else:
            self._command(_SWRESET)
        self._changed_at = clock.ticks_ms()  # of its last reset, or change of sleep

    def _writer(self) -> "Callable[[memoryview], object]":
        """What sends RGB565 pixels, in this controller's format."""
        return self._send

    def _command(self, code: bytes, data: bytes | bytearray = b"") -> None:
        """Send a command. The panel is left selected, and listening for data."""
        if self._cs:
            self._cs(1)
            self._cs(0)
        self._dc(0)
        self._send(code)
        self._dc(1)
        if data:
            self._send(data)

    def _change_sleep(self, code: bytes) -> None:
        clock = self._clock
        waited = clock.ticks_diff(clock.ticks_ms(), self._changed_at)
        if 0 <= waited < _SETTLE_MS:
            clock.sleep_ms(_SETTLE_MS - waited)
        self._command(code)
        self._changed_at = clock.ticks_ms()
        clock.sleep_ms(self.deaf_ms)

    def start(self, invert: bool, tuning: list[list[int]]) -> None:
        """Wake it and set it up.

        `tuning` is the maker's voltage and gamma settings: each a register, then its data.
        """
        self.wake()
        self._command(_COLMOD, self.colmod)
        if invert:
            self._command(_INVON)
        for setting in tuning:
            self._command(bytes(setting[:1]), bytes(setting[1:]))

    def turn(self, flipped: bool) -> None:
        """Set which way up the picture is. The glass shows only part of the RAM."""
        madctl = self._madctl
        self._x, self._y = self._offset
        if flipped:
            self._x = self._ram[0] - self.width - self._x
            self._y = self._ram[1] - self.height - self._y
            madctl ^= _MIRRORED
        self._command(_MADCTL, bytes((madctl,)))

    def window(self, x: int, y: int, right: int, bottom: int) -> None:
        """Get ready for `write` to fill this rectangle, which stops short of right and bottom."""
        # This is `_command` written out, since it is done several times for each picture.
        span = self._span
        cs = self._cs
        dc = self._dc
        send = self._send
        if cs:
            cs(1)
            cs(0)
        pack_into(">HH", span, 0, x + self._x, right - 1 + self._x)
        dc(0)
        send(_CASET)
        dc(1)
        send(span)
        pack_into(">HH", span, 0, y + self._y, bottom - 1 + self._y)
        dc(0)
        send(_RASET)
        dc(1)
        send(span)
        dc(0)
        send(_RAMWR)
        dc(1)

    def surround(self, felt: int) -> None:
        """It has no margins."""

    def outline(self, shown: bool) -> None:
        """With no margins, there is nothing to paint."""

    def show(self) -> None:
        """Switch the panel on, once its RAM holds a picture and not noise."""
        self._command(_DISPON)

    def sleep(self) -> None:
        """The RAM keeps the picture."""
        self._change_sleep(_SLPIN)

    def wake(self) -> None:
        self._change_sleep(_SLPOUT)
