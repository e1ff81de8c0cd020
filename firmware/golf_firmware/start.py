"""Builds the game for a board, from its profile. Nothing else knows `machine`."""

import io
import json
import os
import sys

from golf_core.advice.coach import Coach
from golf_firmware import HOME, SAVE_FOLDER, SITE_FILE
from golf_firmware.app import App
from golf_firmware.drivers.backlight import Backlight
from golf_firmware.drivers.battery import Battery
from golf_firmware.drivers.buzzer import Buzzer
from golf_firmware.drivers.controller import Controller
from golf_firmware.heap import Heap
from golf_firmware.inputs import build_inputs, share_bus
from golf_firmware.parts import Clock, Display, Folder, Gauge, Light, Memory
from golf_firmware.power import PowerSaver
from golf_firmware.storage.folder import FlashFolder, read_file
from golf_firmware.wiring import wire_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    import machine

    class Machine(Protocol):
        """The module, or the simulator's stand-in for it."""

        Pin: type[machine.Pin]
        SPI: type[machine.SPI]
        PWM: type[machine.PWM]
        ADC: type[machine.ADC]
        RTC: type[machine.RTC]
        mem32: Any

        @property
        def WDT_RESET(self) -> int: ...

        def freq(self, system_hz: int, peripheral_hz: int, /) -> None: ...

        def idle(self) -> None: ...

        def lightsleep(self, ms: int, /) -> None: ...

        def reset_cause(self) -> int: ...

        def soft_reset(self) -> None: ...


_CLOCK_HZ = 125_000_000
_MOST_SITE_BYTES = 160  # more than a QR code holds, so that a part is never taken for the whole
_POWER_UP_MS = 10  # for whatever a pin in `high` switches on
# The register that says why the watchdog last reset the chip.
_RP2040_REASON = 0x40058008
_RP2350_REASON = 0x400D8008
_FORCED = 2  # as `machine.reset` does. After a UF2 is copied, the boot ROM lets it time out.


class Rp2:
    """The `Processor` of a Pico."""

    def __init__(self, chip: "Machine", spi: "machine.SPI", baud: int, is_rp2350: bool) -> None:
        self._chip = chip
        self._spi = spi
        self._baud = baud
        reason = _RP2350_REASON if is_rp2350 else _RP2040_REASON
        self.was_reset = chip.reset_cause() == chip.WDT_RESET and chip.mem32[reason] == _FORCED
        self.wake()

    def nap(self, ms: int) -> None:
        self._chip.lightsleep(ms)

    def wake(self) -> None:
        """Set the clocks. SPI's is 48 MHz at boot, and 150 MHz after an RP2350's light sleep."""
        self._chip.freq(_CLOCK_HZ, _CLOCK_HZ)
        self._spi.init(baudrate=self._baud)

    def set_clock(self, time: tuple[int, ...]) -> None:
        self._chip.RTC().datetime(time)

    def restart(self) -> None:
        self._chip.soft_reset()

    def trace(self, error: Exception) -> str:
        text = io.StringIO()
        if hasattr(sys, "print_exception"):
            sys.print_exception(error, text)
        else:  # the simulator's
            __import__("traceback").print_exception(error, file=text)
        return text.getvalue()


def _driver(controller: str) -> "type[Controller]":
    """The imports are in here because a board's build holds only that board's driver."""
    if controller == "st7735":
        from golf_firmware.drivers.st7735 import St7735

        return St7735
    if controller == "ili9341":
        from golf_firmware.drivers.ili9341 import Ili9341

        return Ili9341
    if controller == "ili9488":
        from golf_firmware.drivers.ili9488 import Ili9488

        return Ili9488
    if controller == "st7796":
        from golf_firmware.drivers.st7796 import St7796

        return St7796
    from golf_firmware.drivers.st7789 import St7789

    return St7789


def assemble(
    profile: "dict[str, Any]",
    chip: "Machine",
    clock: Clock,
    folder: Folder,
    make_memory: "Callable[[], Memory]",
    seed: int,
) -> App:
    system = sys.implementation
    is_rp2350 = "RP2350" in getattr(system, "_machine", "")
    if is_rp2350 and system.version < (1, 26):
        raise OSError("an RP2350 needs MicroPython 1.26 or later")  # 1.25 overclocks its flash
    if is_rp2350 and system.version < (1, 29) and max(profile["buttons"].values(), default=0) > 29:
        # In earlier versions, such a pin's interrupt overwrites other data.
        raise OSError("a button above GP29 needs MicroPython 1.29 or later")
    pin = chip.Pin

    def output(key: str, level: int) -> "machine.Pin | None":
        return pin(profile[key], pin.OUT, value=level) if key in profile else None

    def pwm(key: str, hertz: int) -> "machine.PWM":
        return chip.PWM(pin(profile[key]), freq=hertz, duty_u16=0)

    # An LED is active low, and glows on a pin left at rest.
    for number in profile["high"] + profile["led"]:
        pin(number, pin.OUT, value=1)
    if profile["high"]:
        clock.sleep_ms(_POWER_UP_MS)
    spi = chip.SPI(
        profile["spi"],
        profile["baud"],
        polarity=profile["spi_mode"] >> 1,
        phase=profile["spi_mode"] & 1,
        sck=pin(profile["sck"]),
        mosi=pin(profile["mosi"]),
        miso=share_bus(profile, chip),
    )
    # This sets the clocks, so whatever takes its rate from them is made after it.
    processor = Rp2(chip, spi, profile["baud"], is_rp2350)
    backlight: Light | None = None
    if "backlight" in profile:
        backlight = Backlight(pwm("backlight", profile["backlight_hz"]))
    panel = _driver(profile["controller"])(
        spi,
        pin(profile["dc"], pin.OUT, value=1),
        output("cs", 1),
        output("reset", 0),
        clock,
        profile["size"],
        profile["offset"],
        profile["ram"],
        profile["madctl"],
    )
    margins = None
    if profile["layout"] != profile["size"]:
        from golf_firmware.gfx.margins import Margins

        margins = Margins(panel, *profile["layout"])
    display: Display = margins or panel

    # The panel takes 120 ms to reset, and the rest is made meanwhile.
    buzzer = Buzzer(pwm("sound", 1000), clock) if "sound" in profile else None
    battery: Gauge | None = None
    if "battery" in profile:
        adc = chip.ADC(pin(profile["battery"]))
        gate = output("battery_gate", 0)
        battery = Battery(adc, gate, clock, *profile["battery_mv"])
    buttons, sources, keyboard, touch = build_inputs(profile, chip, spi, clock, folder)
    # A PicoCalc's keyboard chip also works its backlight and reads its battery.
    power = PowerSaver(
        processor, display, buttons, clock, backlight or keyboard, battery or keyboard
    )
    app = wire_game(
        memory=make_memory(),
        coach=Coach(),  # straight after that, for it takes the largest block of the heap
        clock=clock,
        display=display,
        buttons=buttons,
        sources=sources,
        keyboard=keyboard,
        touch=touch,
        speaker=buzzer,
        power=power,
        folder=folder,
        processor=processor,
        seed=seed,
        site=profile.get("site", ""),
    )
    if margins:
        margins.bar = app.services.layout.bar
    panel.start(profile["invert"], profile["tuning"])
    return app


def read_profile() -> "dict[str, Any]":
    """The site has a file of its own, which an install can change or keep."""
    with open(HOME + "profile.json") as file:
        profile = json.load(file)
    try:
        profile["site"] = read_file(HOME + SITE_FILE, _MOST_SITE_BYTES).decode().strip()
    except (OSError, UnicodeError):
        pass
    return profile


def run() -> None:
    import time

    import machine

    # A Pico's boot script leaves its PIO assembler loaded, which takes 1.4 KB of heap.
    if sys.modules.pop("rp2", None):
        setattr(__import__("__main__"), "rp2", None)  # noqa: B010
    seed = int.from_bytes(os.urandom(3), "big") ^ time.ticks_us()
    app = assemble(read_profile(), machine, time, FlashFolder(SAVE_FOLDER), Heap, seed)
    app.run()  # before this last line, a board's build frees the code that only starts up
