"""A strict controller: it decodes SPI bytes into RAM, and raises where a real one may misbehave."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from golf_tools.profiles.display import BGR, COLUMN_ORDER, ROW_ORDER, SWAP
from golf_tools.sim.controllers import (
    CASET,
    COLMOD,
    CSCON,
    DEMANDS,
    DISPOFF,
    DISPON,
    INVOFF,
    INVON,
    MADCTL,
    OPENS,
    RAMWR,
    RASET,
    RGB565,
    SHUTS,
    SLPIN,
    SLPOUT,
    SWRESET,
    inverts,
)
from golf_tools.sim.glass import Glass

_SETTLING_MS = 120  # after a reset or a change of sleep, by the datasheets


class PanelError(BaseException):
    """The driver broke a rule of the controller. Not an Exception: the firmware cannot catch it."""


def _as_addressed(ram: NDArray[Any], madctl: int) -> NDArray[Any]:
    """A view of the RAM, indexed [y, x] as this MADCTL has it."""
    if madctl & ROW_ORDER:
        ram = ram[::-1]
    if madctl & COLUMN_ORDER:
        ram = ram[:, ::-1]
    return ram.T if madctl & SWAP else ram


def _as_rgb565(data: bytes, size: int) -> NDArray[Any]:
    """The whole pixels, of `size` bytes each. The RAM keeps no sixth bit of red or blue."""
    count = len(data) // size
    if size == 2:
        return np.frombuffer(data, ">u2", count)
    red, green, blue = np.frombuffer(data, np.uint8, count * 3).astype(np.uint16).reshape(-1, 3).T
    return np.asarray(((red >> 3) << 11) | ((green >> 2) << 5) | (blue >> 3))


def _widened(channel: NDArray[Any], bits: int) -> NDArray[Any]:
    """A channel of five or six bits as one of eight. Its top bits fill the new ones."""
    return (channel << (8 - bits)) | (channel >> (2 * bits - 8))


class Panel:
    def __init__(self, glass: Glass, now_ms: Callable[[], float]) -> None:
        self._glass = glass
        self._now_ms = now_ms
        self._demands = DEMANDS[glass.controller]
        # The RAM holds noise at power-on.
        self.ram = np.random.default_rng(7789).integers(0, 1 << 16, glass.ram, np.uint16)
        self.written = np.zeros(self.ram.shape, np.bool_)
        self.pixels_sent = 0
        self.bytes_heard = 0
        self._was_reset = False
        self._defaults()

    def _defaults(self) -> None:
        self.asleep = True
        self.on = False
        self._inverted = False
        self.registers: dict[int, bytes] = {}  # the last data of each command
        self._madctl = 0
        self._colmod = 0x66
        self._opened = [False, False]  # the parts of the second table of commands
        self._columns = (0, self.ram.shape[1] - 1)  # the window's first and last
        self._rows = (0, self.ram.shape[0] - 1)
        self._command: int | None = None  # the one that is taking data
        self._data = b""  # its bytes so far, or those of a pixel that is not yet whole
        self._at = 0  # how many pixels it has taken
        self._deaf_until = 0.0
        self._sleep_fixed_until = 0.0

    def reset(self) -> None:
        """The reset line has gone high."""
        self._defaults()
        self._was_reset = True
        self._deaf_until = self._now_ms() + _SETTLING_MS

    def check_bus(self, hertz: float, mode: int) -> None:
        if hertz > self._demands.most_hz or mode not in (0, 3):
            most = self._demands.most_hz / 1e6
            raise PanelError(f"the controller takes SPI modes 0 and 3, at up to {most:g} MHz")

    def receive(self, is_data: bool, data: bytes) -> None:
        if self._now_ms() < self._deaf_until:
            raise PanelError("bytes were sent too soon after a reset or a change of sleep")
        self.bytes_heard += len(data)
        if not is_data:
            for code in data:
                self._begin(code)
        elif self._command == RAMWR:
            self._pixels(data)
        elif self._command is None or len(self._data + data) > self._demands.sizes[self._command]:
            raise PanelError("data was sent that no command asked for")
        else:
            self._data += data
            if len(self._data) == self._demands.sizes[self._command]:
                self._apply(self._command)

    def _begin(self, code: int) -> None:
        if self._command is not None and (self._command != RAMWR or self._data):
            raise PanelError(f"command {self._command:#04x} was cut short")
        if code != RAMWR and code not in self._demands.sizes:
            raise PanelError(f"unknown command {code:#04x}")
        if code != SWRESET and not self._was_reset:
            raise PanelError("the controller's state is unknown until it has been reset")
        if code in self._demands.locked and not all(self._opened):
            raise PanelError(f"command {code:#04x} is locked until CSCON has opened it")
        self._command = code
        self._data = b""
        self._at = 0
        if self._demands.sizes.get(code) == 0:
            self._apply(code)

    def _apply(self, code: int) -> None:
        """Carry out a command that has all of its data."""
        data = self._data
        self._command = None
        self._data = b""
        self.registers[code] = data
        if code == SWRESET:
            self.reset()
            self._start_settling()
        elif code in (SLPIN, SLPOUT):
            if self._now_ms() < self._sleep_fixed_until:
                raise PanelError("sleep changed within 120 ms of its last change or a reset")
            self.asleep = code == SLPIN
            self._start_settling()
        elif code in (INVOFF, INVON):
            self._inverted = code == INVON
        elif code in (DISPOFF, DISPON):
            self.on = code == DISPON
        elif code == CASET:
            self._columns = struct.unpack(">HH", data)
        elif code == RASET:
            self._rows = struct.unpack(">HH", data)
        elif code == MADCTL:
            self._madctl = data[0]
        elif code == COLMOD:
            self._colmod = data[0]
        elif code == CSCON and self._demands.locked:
            self._turn_lock(data[0])

    def _start_settling(self) -> None:
        now = self._now_ms()
        self._deaf_until = now + self._demands.deaf_ms
        self._sleep_fixed_until = now + _SETTLING_MS

    def _turn_lock(self, key: int) -> None:
        if key in OPENS:
            self._opened[OPENS.index(key)] = True
        elif key in SHUTS:
            self._opened[SHUTS.index(key)] = False
        else:
            raise PanelError(f"CSCON has no use for {key:#04x}")

    def _pixels(self, data: bytes) -> None:
        pixel_format = self._colmod & 7
        if pixel_format not in self._demands.formats:
            raise PanelError(f"over SPI, it takes no pixels with COLMOD at {self._colmod:#04x}")
        size = 2 if pixel_format == RGB565 else 3
        data = self._data + data
        pixels = _as_rgb565(data, size)
        self._data = data[len(pixels) * size :]
        self._store(pixels)

    def _store(self, pixels: NDArray[Any]) -> None:
        """Put pixels in the window after those that came before. At its end, they wrap round."""
        left, right = self._columns
        top, bottom = self._rows
        ram = _as_addressed(self.ram, self._madctl)
        if not (left <= right < ram.shape[1] and top <= bottom < ram.shape[0]):
            raise PanelError(f"the window {self._columns} by {self._rows} is outside the RAM")
        width = right - left + 1
        height = bottom - top + 1
        where: tuple[Any, Any]
        row, column = divmod(self._at, width)
        whole_rows, left_over = divmod(len(pixels), width)
        if column or left_over or row + whole_rows > height:
            y, x = np.divmod((self._at + np.arange(len(pixels))) % (width * height), width)
            where = (y + top, x + left)
            ram[where] = pixels
        else:  # whole rows, which is much quicker
            where = (slice(top + row, top + row + whole_rows), slice(left, right + 1))
            ram[where] = pixels.reshape(whole_rows, width)
        _as_addressed(self.written, self._madctl)[where] = True
        self._at += len(pixels)
        self.pixels_sent += len(pixels)

    def visible(self, ram: NDArray[Any]) -> NDArray[Any]:
        """The part of the RAM that shows, as the glass is mounted on this board."""
        glass = self._glass
        shown = ram[glass.rows.start : glass.rows.stop, glass.columns.start : glass.columns.stop]
        if glass.across.endswith("row"):
            shown = shown.T
        if glass.down.startswith("-"):
            shown = shown[::-1]
        if glass.across.startswith("-"):
            shown = shown[:, ::-1]
        return shown

    def picture(self) -> NDArray[np.uint8]:
        """What the glass shows, as [y, x, RGB]."""
        pixels = self.visible(self.ram)
        controller_inverts = self._inverted != inverts(self._glass.controller, self.registers)
        if controller_inverts != self._glass.inverted:
            pixels = ~pixels
        if self.asleep or not self.on:
            pixels = np.zeros_like(pixels)
        red = _widened(pixels >> 11, bits=5)
        green = _widened((pixels >> 5) & 63, bits=6)
        blue = _widened(pixels & 31, bits=5)
        if bool(self._madctl & BGR) != self._glass.bgr:
            red, blue = blue, red
        return np.stack((red, green, blue), axis=-1).astype(np.uint8)
