"""Builds a board's buttons and its other inputs. Only the drivers that it has are loaded."""

from golf_firmware.drivers.buttons import Buttons
from golf_firmware.parts import Clock, Folder, Source, TouchChip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from golf_firmware.drivers.keyboard import Keyboard

_KEYBOARD_HZ = 10_000  # as the keyboard's firmware asks
_KEYBOARD_TIMEOUT_US = 20_000
_TOUCH_HZ = 1_000_000  # an XPT2046 takes at most 2.5 MHz


def share_bus(profile: "dict[str, Any]", chip: "Any") -> "Any":
    """Quieten any touch chip, before the panel's bus carries anything. Returns the bus's MISO.

    That is None unless a touch chip shares the bus, since most boards use its default pin for DC.
    """
    if "touch" not in profile:
        return None
    wires = profile["touch"]
    chip.Pin(wires["cs"], chip.Pin.OUT, value=1)
    return None if "spi" in wires else chip.Pin(wires["miso"])


def build_inputs(
    profile: "dict[str, Any]", chip: "Any", spi: "Any", clock: Clock, folder: Folder
) -> "tuple[Buttons, list[Source], Keyboard | None, TouchChip | None]":
    """`chip` is `machine`, with its clocks set. The sources include any keyboard and touch chip."""
    pin = chip.Pin
    high = profile.get("buttons_high", False)
    wiring = dict(profile["buttons"])
    pull = pin.PULL_DOWN if high else pin.PULL_UP
    pins = {name: pin(wiring[name], pin.IN, pull) for name in wiring}
    sources: list[Source] = []
    if "thumbstick" in profile:
        from golf_firmware.drivers.thumbstick import Thumbstick

        wires = profile["thumbstick"]
        stick = Thumbstick([chip.ADC(pin(wires[axis])) for axis in "xy"], high, clock, chip)
        for n, name in enumerate(("left", "right", "up", "down")):
            axis = "xy"[n // 2]
            wiring[name] = wires[axis]
            pins[name] = stick.contacts[n ^ wires.get("reverse_" + axis, False)]
        sources.append(stick)
    keyboard = None
    if "keyboard" in profile:
        from golf_firmware.drivers.keyboard import Keyboard

        bus = profile["keyboard"]["i2c"]
        sda, scl = pin(profile["keyboard"]["sda"]), pin(profile["keyboard"]["scl"])

        def connect() -> "Any":
            return chip.I2C(bus, sda=sda, scl=scl, freq=_KEYBOARD_HZ, timeout=_KEYBOARD_TIMEOUT_US)

        keyboard = Keyboard(connect, clock)
        sources.append(keyboard)
    touch = None
    if "touch" in profile:
        from golf_firmware.drivers.touch import Touch

        wires = profile["touch"]
        touch_cs = pin(wires["cs"])
        baud = profile["baud"]
        panel_cs = None
        if "spi" in wires:
            sck, mosi, miso = pin(wires["sck"]), pin(wires["mosi"]), pin(wires["miso"])
            spi = chip.SPI(
                wires["spi"], _TOUCH_HZ, polarity=0, phase=0, sck=sck, mosi=mosi, miso=miso
            )
        else:
            panel_cs = pin(profile["cs"])

        def select(reading: bool) -> None:
            """On a shared bus, the panel selects itself again with its next command."""
            touch_cs(1)
            if panel_cs:
                panel_cs(1)
                spi.init(baudrate=_TOUCH_HZ if reading else baud)
            touch_cs(not reading)

        irq = pin(wires["irq"], pin.IN, pin.PULL_UP) if "irq" in wires else None
        panel = profile["size"] + [profile["madctl"]]
        touch = Touch(spi, select, irq, clock, folder, panel)
        sources.append(touch)
    return Buttons(pins, wiring, clock, chip.idle, high), sources, keyboard, touch
