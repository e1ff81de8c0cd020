"""A strict controller: it decodes SPI bytes into RAM, and raises where a real one may misbehave."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from golf_tools.profiles import Profile
from golf_tools.profiles.display import BGR, COLUMN_ORDER, ROW_ORDER, SWAP
from golf_tools.sim.chip import Chip, Line
from golf_tools.sim.circuits import circuit_of
from golf_tools.sim.controllers import (
    CASET,
    COLMOD,
    CSCON,
    DISPOFF,
    DISPON,
    INVOFF,
    INVON,
    MADCTL,
    OPENS,
    RAMWR,
    RASET,
    RGB565,
    RULES,
    SHUTS,
    SLPIN,
    SLPOUT,
    SWRESET,
    inverts,
)
from golf_tools.sim.glass import Glass, glass_of

_POWER_UP_US = 5000  # a controller resets itself as its supply comes up


class PanelError(BaseException):
    """The driver broke a rule of the controller. Not an Exception: the firmware cannot catch it."""


def _as_addressed(ram: NDArray[Any], madctl: int) -> NDArray[Any]:
    """A view of the RAM, indexed [y, x] as this MADCTL has it."""
    view = ram[:: -1 if madctl & ROW_ORDER else 1, :: -1 if madctl & COLUMN_ORDER else 1]
    return view.T if madctl & SWAP else view


def _as_rgb565(data: bytes, size: int) -> NDArray[Any]:
    """The whole pixels, of `size` bytes each. The RAM keeps no sixth bit of red or blue."""
    count = len(data) // size
    if size == 2:
        return np.frombuffer(data, ">u2", count)
    red, green, blue = np.frombuffer(data, np.uint8, count * 3).astype(np.uint16).reshape(-1, 3).T
    return np.asarray(red >> 3 << 11 | green >> 2 << 5 | blue >> 3)


class Panel:
    def __init__(self, glass: Glass, now_ms: Callable[[], float]) -> None:
        self._glass, self._now_ms = glass, now_ms
        self._rules = RULES[glass.controller]
        self.ram = np.random.default_rng(7789).integers(0, 1 << 16, glass.ram, np.uint16)
        self.written = np.zeros(self.ram.shape, np.bool_)
        self.pixels_sent = self.bytes_heard = 0
        self._was_reset = False
        self._defaults()

    def _defaults(self) -> None:
        self.asleep, self.on, self._inverted = True, False, False
        self.registers: dict[int, bytes] = {}  # the last data of each command
        self._madctl, self._colmod = 0, 0x66
        self._opened = [False, False]  # the parts of the second table of commands
        self._columns, self._rows = (0, self.ram.shape[1] - 1), (0, self.ram.shape[0] - 1)
        self._command: int | None = None
        self._data = b""
        self._at = 0
        self._deaf_until = self._sleep_fixed_until = 0.0

    def reset(self) -> None:
        """The reset line has gone high."""
        self._defaults()
        self._was_reset = True
        self._deaf_until = self._now_ms() + 120

    def check_bus(self, hertz: float, mode: int) -> None:
        if hertz > self._rules.most_hz or mode not in (0, 3):
            most = self._rules.most_hz / 1e6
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
        elif self._command is None or len(self._data + data) > self._rules.sizes[self._command]:
            raise PanelError("data was sent that no command asked for")
        else:
            self._data += data
            if len(self._data) == self._rules.sizes[self._command]:
                self._apply(self._command)

    def _begin(self, code: int) -> None:
        if self._command is not None and (self._command != RAMWR or self._data):
            raise PanelError(f"command {self._command:#04x} was cut short")
        if code != RAMWR and code not in self._rules.sizes:
            raise PanelError(f"unknown command {code:#04x}")
        if code != SWRESET and not self._was_reset:
            raise PanelError("the controller's state is unknown until it has been reset")
        if code in self._rules.locked and not all(self._opened):
            raise PanelError(f"command {code:#04x} is locked until CSCON has opened it")
        self._command, self._data, self._at = code, b"", 0
        if self._rules.sizes.get(code) == 0:
            self._apply(code)

    def _apply(self, code: int) -> None:
        data, now = self._data, self._now_ms()
        self._command, self._data = None, b""
        self.registers[code] = data
        if code == SWRESET:
            self.reset()
            self._deaf_until, self._sleep_fixed_until = now + self._rules.deaf_ms, now + 120
        elif code in (SLPIN, SLPOUT):
            if now < self._sleep_fixed_until:
                raise PanelError("sleep changed within 120 ms of its last change or a reset")
            self.asleep = code == SLPIN
            self._deaf_until, self._sleep_fixed_until = now + self._rules.deaf_ms, now + 120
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
        elif code == CSCON and self._rules.locked:
            self._turn_lock(data[0])

    def _turn_lock(self, key: int) -> None:
        if key in OPENS:
            self._opened[OPENS.index(key)] = True
        elif key in SHUTS:
            self._opened[SHUTS.index(key)] = False
        else:
            raise PanelError(f"CSCON has no use for {key:#04x}")

    def _pixels(self, data: bytes) -> None:
        if self._colmod & 7 not in self._rules.formats:
            raise PanelError(f"over SPI, it takes no pixels with COLMOD at {self._colmod:#04x}")
        size = 2 if self._colmod & 7 == RGB565 else 3
        data = self._data + data
        pixels = _as_rgb565(data, size)
        self._data = data[len(pixels) * size :]
        (left, right), (top, bottom) = self._columns, self._rows
        ram = _as_addressed(self.ram, self._madctl)
        if not (left <= right < ram.shape[1] and top <= bottom < ram.shape[0]):
            raise PanelError(f"the window {self._columns} by {self._rows} is outside the RAM")
        width, height = right - left + 1, bottom - top + 1
        where: tuple[Any, Any]
        row, column = divmod(self._at, width)
        count, over = divmod(len(pixels), width)
        if column or over or row + count > height:
            y, x = np.divmod((self._at + np.arange(len(pixels))) % (width * height), width)
            where = (y + top, x + left)
            ram[where] = pixels
        else:  # whole rows, which is much quicker
            where = (slice(top + row, top + row + count), slice(left, right + 1))
            ram[where] = pixels.reshape(count, width)
        _as_addressed(self.written, self._madctl)[where] = True
        self._at += len(pixels)
        self.pixels_sent += len(pixels)

    def visible(self, ram: NDArray[Any]) -> NDArray[Any]:
        """The part of the RAM that shows, as the glass is mounted on this board."""
        rows, columns, across, down = self._glass[:4]
        shown = ram[rows.start : rows.stop, columns.start : columns.stop]
        shown = shown.T if across.endswith("row") else shown
        return shown[:: -1 if down[0] == "-" else 1, :: -1 if across[0] == "-" else 1]

    def picture(self) -> NDArray[np.uint8]:
        """What the glass shows, as [y, x, RGB]."""
        pixels = self.visible(self.ram)
        if self._inverted ^ inverts(self._glass.controller, self.registers) != self._glass.inverted:
            pixels = ~pixels
        if self.asleep or not self.on:
            pixels = np.zeros_like(pixels)
        red, green, blue = pixels >> 11, pixels >> 5 & 63, pixels & 31
        if bool(self._madctl & BGR) != self._glass.bgr:
            red, blue = blue, red
        channels = (red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2)
        return np.stack(channels, axis=-1).astype(np.uint8)


def _is_high(line: Line) -> bool:
    return line.role == "output" and bool(line.output)


def wire(profile: Profile, chip: Chip) -> Panel:
    """A panel, connected to a simulated chip as this board connects it."""
    panel, circuit = Panel(glass_of(profile), lambda: chip.clock.us / 1000), circuit_of(profile)
    dc = chip.lines[profile["dc"]]
    supplies = [chip.lines[number] for number in profile["high"]]
    ready_at_us = 0

    def on_supply(high: int) -> None:
        nonlocal ready_at_us
        ready_at_us = chip.clock.us + _POWER_UP_US

    def check_supplies() -> None:
        for line in supplies:
            if not _is_high(line):
                raise PanelError(f"the panel has no power: GP{line.number} is not held high")
        if chip.clock.us < ready_at_us:
            raise PanelError("the panel was used too soon after it was given power")

    def on_reset(high: int) -> None:
        if high:
            check_supplies()
            panel.reset()

    def on_spi(data: bytes) -> None:
        assert chip.spi
        if chip.spi.bus != profile["spi"]:
            return
        if circuit.card_select is not None and not _is_high(chip.lines[circuit.card_select]):
            raise PanelError(f"the SD card may answer: GP{circuit.card_select} is not held high")
        if "cs" in profile and chip.lines[profile["cs"]].output:
            return
        if any(chip.lines[profile[name]].role != "spi" for name in ("sck", "mosi")):
            raise PanelError("the bus is not on the panel's pins")
        if dc.role != "output":
            raise PanelError(f"DC is not an output: its role is {dc.role}")
        if chip.spi.baud() > circuit.most_bus_hz:
            raise PanelError(f"this board's bus takes up to {circuit.most_bus_hz / 1e6:g} MHz")
        check_supplies()
        panel.check_bus(chip.spi.baud(), chip.spi.mode)
        panel.receive(bool(dc.output), data)

    chip.on_spi = on_spi
    for supply in supplies:
        supply.on_change = on_supply
    if "reset" in profile:
        chip.lines[profile["reset"]].on_change = on_reset
    return panel
