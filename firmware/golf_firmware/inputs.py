"""Builds a board's buttons and its other inputs. Only the drivers that it has are loaded."""

from golf_firmware.drivers.buttons import Buttons
from golf_firmware.parts import Clock, Folder, Source

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_KEYBOARD_HZ = 10_000  # as the keyboard's firmware asks
_KEYBOARD_TIMEOUT_US = 20_000
_TOUCH_HZ = 1_000_000  # an XPT2046 takes at most 2.5 MHz


def share_bus(profile: "dict[str, Any]", chip: "Any") -> "Any":
    """The bus's MISO, or None: its default pin is DC on most boards. Call it before any traffic."""
    if "touch" not in profile:
        return None
    chip.Pin(profile["touch"]["cs"], chip.Pin.OUT, value=1)
    return chip.Pin(profile["touch"]["miso"])


def build_inputs(
    profile: "dict[str, Any]", chip: "Any", spi: "Any", clock: Clock, folder: Folder
) -> "tuple[Buttons, list[Source]]":
    """`chip` is `machine`."""
    pin, high = chip.Pin, profile.get("buttons_high", False)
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
    if "keyboard" in profile:
        from golf_firmware.drivers.keyboard import Keyboard

        bus = profile["keyboard"]["i2c"]
        sda, scl = pin(profile["keyboard"]["sda"]), pin(profile["keyboard"]["scl"])

        def connect() -> "Any":
            return chip.I2C(bus, sda=sda, scl=scl, freq=_KEYBOARD_HZ, timeout=_KEYBOARD_TIMEOUT_US)

        sources.append(Keyboard(connect, clock))
    if "touch" in profile:
        from golf_firmware.drivers.touch import Touch

        panel_cs, touch_cs, baud = pin(profile["cs"]), pin(profile["touch"]["cs"]), profile["baud"]

        def select(touch: bool) -> None:
            """The panel selects itself again with its next command."""
            panel_cs(1)
            touch_cs(1)
            spi.init(baudrate=_TOUCH_HZ if touch else baud)
            touch_cs(not touch)

        irq = pin(profile["touch"]["irq"], pin.IN, pin.PULL_UP)
        panel = profile["size"] + [profile["madctl"]]
        sources.append(Touch(spi, select, irq, clock, folder, panel))
    return Buttons(pins, wiring, clock, chip.idle, high), sources
