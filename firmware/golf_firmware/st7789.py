"""The ST7789 driver. It keeps no picture: callers open a window and send its pixels."""

import struct
from binascii import unhexlify

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_CLOCK = 125_000_000
_MOST_BAUD = 62_500_000
_SETTLE_MS = 121  # the controller needs 120 ms after a reset, and between SLPIN and SLPOUT
_COMMAND_MS = 6  # and 5 ms after either of those two, before any command


class Display:
    def __init__(self, board: "dict[str, Any]", machine: "Any", clock: "Any") -> None:
        """Resets the panel. Call `start` when there is something to show."""
        self._board, self._machine, self._clock = board, machine, clock
        self.width, self.height = board["size"]
        pin = machine.Pin
        self._backlight = None
        if "backlight" in board:
            self._backlight = machine.PWM(pin(board["backlight"]), freq=20_000, duty_u16=0)
        mode = board.get("spi_mode", 0)
        self._spi = machine.SPI(
            board["spi"],
            _MOST_BAUD,
            polarity=mode >> 1,
            phase=mode & 1,
            sck=pin(board["sck"]),
            mosi=pin(board["mosi"]),
            miso=None,  # the default MISO pin is DC on most boards
        )
        self.restore_clocks()
        self.write = self._spi.write
        self._dc = pin(board["dc"], pin.OUT, value=1)
        self._cs = pin(board["cs"], pin.OUT, value=1) if "cs" in board else None
        self._span = bytearray(4)
        self._x = self._y = 0
        if "reset" in board:
            reset = pin(board["reset"], pin.OUT, value=0)
            clock.sleep_ms(1)
            reset(1)
        else:
            self._command(b"\x01")  # SWRESET
        self._changed_at = clock.ticks_ms()

    def restore_clocks(self) -> None:
        """At boot and after a light sleep the peripheral clock is 48 MHz, and SPI only 24."""
        self._machine.freq(_CLOCK, _CLOCK)
        self._spi.init(baudrate=self._board.get("baud", _MOST_BAUD))

    def _command(self, code: bytes, data: bytes | bytearray = b"") -> None:
        """Leaves the panel selected and listening for data."""
        if self._cs:
            self._cs(1)
            self._cs(0)
        self._dc(0)
        self.write(code)
        self._dc(1)
        if data:
            self.write(data)

    def _change_sleep(self, code: bytes) -> None:
        clock = self._clock
        waited = clock.ticks_diff(clock.ticks_ms(), self._changed_at)
        if 0 <= waited < _SETTLE_MS:
            clock.sleep_ms(_SETTLE_MS - waited)
        self._command(code)
        self._changed_at = clock.ticks_ms()
        clock.sleep_ms(_COMMAND_MS)

    def start(self) -> None:
        self.wake()
        self._command(b"\x3a", b"\x55")  # COLMOD: RGB565
        if self._board.get("invert", True):
            self._command(b"\x21")  # INVON
        for setting in self._board.get("tuning", ()):
            self._command(unhexlify(setting[:2]), unhexlify(setting[2:]))

    def turn(self, flipped: bool) -> None:
        """Set which way up the picture is. The glass shows only part of the 240 x 320 RAM."""
        madctl = self._board["madctl"]
        self._x, self._y = self._board.get("offset", (0, 0))
        if flipped:
            ram_width, ram_height = (320, 240) if madctl & 0x20 else (240, 320)
            self._x = ram_width - self.width - self._x
            self._y = ram_height - self.height - self._y
            madctl ^= 0xC0
        self._command(b"\x36", bytes((madctl,)))

    def window(self, x: int, y: int, right: int, bottom: int) -> None:
        """Get ready for `write` to fill this rectangle, which stops short of right and bottom."""
        span, dc, write = self._span, self._dc, self.write
        struct.pack_into(">HH", span, 0, x + self._x, right - 1 + self._x)
        self._command(b"\x2a", span)  # CASET
        struct.pack_into(">HH", span, 0, y + self._y, bottom - 1 + self._y)
        dc(0)
        write(b"\x2b")  # RASET
        dc(1)
        write(span)
        dc(0)
        write(b"\x2c")  # RAMWR
        dc(1)

    def show(self) -> None:
        """Switch the panel on, once its RAM holds a picture and not noise."""
        self._command(b"\x29")  # DISPON

    def light(self, duty: int) -> None:
        if self._backlight:
            self._backlight.duty_u16(duty)

    def sleep(self) -> None:
        self.light(0)
        self._change_sleep(b"\x10")  # SLPIN: the RAM keeps the picture

    def wake(self) -> None:
        self._change_sleep(b"\x11")  # SLPOUT
