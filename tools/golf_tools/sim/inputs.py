"""A board's buttons and other inputs, on a simulated chip. In the MicroPython subset."""

from golf_tools.sim.chip import Chip
from golf_tools.sim.keyboard import ADDRESS, CODES, MOST_HZ, KeyboardModel
from golf_tools.sim.thumbstick import PUSHES, ThumbstickModel
from golf_tools.sim.touch import TouchModel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    # A button, a thumbstick's direction, a key, or a pixel of the glass.
    Control = str | tuple[int, int]

    class Close(Protocol):
        def __call__(self, number: int, closed: bool, high: bool) -> None:
            """Close or open a pin's contact. Its other side is on 3V3 if `high`, or on ground."""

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
        close: "Close",
    ) -> None:
        self._profile = profile
        self._close = close
        self.keyboard = KeyboardModel(now_ms) if "keyboard" in profile else None
        self.thumbstick = (
            ThumbstickModel(profile["thumbstick"]) if "thumbstick" in profile else None
        )
        self.touch = None
        if "touch" in profile:
            self.touch = TouchModel(profile["size"], self._on_pen)

    def _on_pen(self, low: bool) -> None:
        if "irq" in self._profile["touch"]:
            self._close(self._profile["touch"]["irq"], low, high=False)

    def set(self, control: "Control", down: bool) -> None:
        buttons = self._profile["buttons"]
        if not isinstance(control, str):
            if not self.touch:
                raise ValueError("this board has no touch")
            self.touch.press(control if down else None)
        elif control in buttons:
            self._close(buttons[control], down, high=self._profile.get("buttons_high", False))
        elif self.thumbstick and control in PUSHES:
            self.thumbstick.set_direction(control, down)
        elif self.keyboard:
            self.keyboard.set_key(control, down)
        else:
            raise ValueError(f"this board has no {control}")


class _KeyboardOnBus:
    def __init__(self, keyboard: KeyboardModel) -> None:
        self._keyboard = keyboard
        self.write = keyboard.write
        self.read = keyboard.read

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


def _wire_touch(profile: "dict[str, Any]", chip: Chip, touch: TouchModel) -> None:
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
