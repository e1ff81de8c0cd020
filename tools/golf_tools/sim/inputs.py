"""A board's buttons and other inputs, on a simulated chip. In the MicroPython subset."""

from golf_tools.sim.chip import Chip
from golf_tools.sim.keyboard import ADDRESS, CODES, MOST_HZ, Keyboard
from golf_tools.sim.thumbstick import PUSHES, Thumbstick
from golf_tools.sim.touch import Touch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # A button, a thumbstick's direction, a key, or a pixel of the glass.
    Control = str | tuple[int, int]
else:
    Control = object

_EIO, _ETIMEDOUT = 5, 110


def control_names(profile: "dict[str, Any]") -> list[str]:
    """All that can be pressed by name. A button hides the key of the same name."""
    names = set(profile["buttons"])
    for device, more in (("thumbstick", PUSHES), ("keyboard", CODES)):
        if device in profile:
            names.update(more)
    return sorted(names)


class Inputs:
    """The models of a profile's inputs, on a chip that is simulated or emulated."""

    def __init__(
        self,
        profile: "dict[str, Any]",
        now_ms: "Callable[[], float]",
        close: "Callable[[int, bool, bool], None]",
    ) -> None:
        """`close` takes a pin, whether its contact is closed, and whether that is to 3V3."""
        self._profile, self._close = profile, close
        self.keyboard = Keyboard(now_ms) if "keyboard" in profile else None
        self.thumbstick = Thumbstick(profile["thumbstick"]) if "thumbstick" in profile else None
        self.touch = None
        if "touch" in profile:
            self.touch = Touch(profile["size"], self._on_pen)

    def _on_pen(self, low: bool) -> None:
        if "irq" in self._profile["touch"]:
            self._close(self._profile["touch"]["irq"], low, False)

    def set(self, control: "Control", down: bool) -> None:
        buttons = self._profile["buttons"]
        if not isinstance(control, str):
            if not self.touch:
                raise ValueError("this board has no touch")
            self.touch.press(control if down else None)
        elif control in buttons:
            self._close(buttons[control], down, self._profile.get("buttons_high", False))
        elif self.thumbstick and control in PUSHES:
            self.thumbstick.set_direction(control, down)
        elif self.keyboard:
            self.keyboard.set_key(control, down)
        else:
            raise ValueError(f"this board has no {control}")


class _KeyboardOnBus:
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self.write, self.read = keyboard.write, keyboard.read

    def call(self, address: int, hertz: int) -> None:
        if self._keyboard.jammed:
            raise OSError(_ETIMEDOUT)
        if address != ADDRESS or not self._keyboard.plugged:
            raise OSError(_EIO)
        if hertz > MOST_HZ:
            raise RuntimeError(f"the keyboard was called at {hertz} Hz")


def wire_inputs(profile: "dict[str, Any]", chip: Chip) -> Inputs:
    inputs = Inputs(profile, lambda: chip.clock.us // 1000, chip.close)
    if inputs.keyboard:
        wires = profile["keyboard"]
        chip.i2c_devices[wires["sda"], wires["scl"]] = _KeyboardOnBus(inputs.keyboard)
    if stick := inputs.thumbstick:
        chip.analog[profile["thumbstick"]["x"]] = lambda: stick.read(0)
        chip.analog[profile["thumbstick"]["y"]] = lambda: stick.read(1)
    if inputs.touch:
        _wire_touch(profile, chip, inputs.touch)
    return inputs


def _wire_touch(profile: "dict[str, Any]", chip: Chip, touch: Touch) -> None:
    select, miso = (chip.lines[profile["touch"][name]] for name in ("cs", "miso"))
    shared = "spi" not in profile["touch"]
    bus = profile if shared else profile["touch"]

    def exchange(data: bytes) -> bytes | None:
        assert chip.spi
        # Until it is driven, the pad's own pull-down selects the chip.
        if chip.spi.bus != bus["spi"] or select.output:
            return None
        if chip.lines[bus["sck"]].role != "spi" or chip.lines[bus["mosi"]].role != "spi":
            raise RuntimeError("the bus is not on the touch chip's pins")
        if shared and not chip.lines[profile["cs"]].output:
            raise RuntimeError("the panel and the touch chip are both selected")
        answer = touch.exchange(data, chip.spi.baud(), chip.spi.mode)
        return answer if miso.role == "spi" else None

    chip.on_exchange = exchange
    select.on_change = lambda high: touch.deselect()
