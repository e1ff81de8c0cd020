"""The simulator's panel and inputs, on an emulated chip's pins and buses."""

import base64
from collections import defaultdict
from collections.abc import Callable

from golf_tools.emulator.process import ChipProcess
from golf_tools.errors import CheckFailed
from golf_tools.profiles import Profile
from golf_tools.profiles.pins import ANALOG, gpios_needed
from golf_tools.sim.chip import Chip
from golf_tools.sim.glass import glass_of
from golf_tools.sim.inputs import Inputs
from golf_tools.sim.keyboard import ADDRESS, MOST_HZ, Keyboard
from golf_tools.sim.panel import Panel
from golf_tools.sim.touch import Touch

_BATTERY_READING = Chip().battery_mv * 4095 // 9900  # the simulator's, behind a divider of three


class Outputs:
    """The levels of the pins that something is wired to. None is a pin that is not driven."""

    def __init__(self, chip: ChipProcess) -> None:
        self._chip = chip
        self.levels: dict[int, bool | None] = {}
        self._listeners: dict[int, list[Callable[[bool | None], object]]] = defaultdict(list)
        chip.handlers["pin"] = self._changed

    def watch(self, pin: int, listener: Callable[[bool | None], object] = bool) -> None:
        if pin not in self.levels:
            self.levels[pin] = None
            self._chip.order("watch", pin)
        self._listeners[pin].append(listener)

    def _changed(self, pin: int, level: bool | None) -> None:
        self.levels[pin] = level
        for listener in self._listeners[pin]:
            listener(level)


class WiredPanel:
    def __init__(self, profile: Profile, chip: ChipProcess, outputs: Outputs) -> None:
        self._profile, self._chip, self._levels = profile, chip, outputs.levels
        self.panel = Panel(glass_of(profile), lambda: chip.event_at)
        self.baud = 0.0  # of the last bytes
        self.bytes_sent = 0
        self.bursts: list[tuple[float, float]] = []  # when each run of pixels began and ended
        for pin in (profile["dc"], profile.get("cs"), *profile["high"]):
            if pin is not None:
                outputs.watch(pin)
        if "reset" in profile:
            outputs.watch(profile["reset"], lambda high: self.panel.reset() if high else None)
        chip.handlers["spi"] = self._receive

    def is_selected(self) -> bool:
        return "cs" not in self._profile or not self._levels[self._profile["cs"]]

    def _receive(self, until: float, bus: int, hertz: float, mode: int, encoded: str) -> None:
        if bus != self._profile["spi"] or not self.is_selected():
            return
        for pin in self._profile["high"]:
            if not self._levels[pin]:
                raise CheckFailed(f"the panel was sent bytes while GP{pin} was not held high")
        data, pixels_before = base64.b64decode(encoded), self.panel.pixels_sent
        self.panel.check_bus(hertz, mode)
        self.panel.receive(bool(self._levels[self._profile["dc"]]), data)
        self.baud = hertz
        self.bytes_sent += len(data)
        if self.panel.pixels_sent > pixels_before:
            self.bursts.append((self._chip.event_at, until))


class _WiredKeyboard:
    def __init__(self, keyboard: Keyboard, bus: int, chip: ChipProcess) -> None:
        self._keyboard, self._bus = keyboard, bus
        self._written = bytearray()
        self._to_read = iter(b"")
        chip.handlers |= {
            "i2c_start": self._start,
            "i2c_write": self._write,
            "i2c_read": lambda: next(self._to_read),
            "i2c_stop": self._stop,
        }

    def _start(self, bus: int, address: int, hertz: float, reading: bool) -> bool:
        if (bus, address) != (self._bus, ADDRESS):
            return False
        if hertz > MOST_HZ:
            raise CheckFailed(f"the keyboard was called at {hertz:.0f} Hz")
        self._to_read = iter(self._keyboard.read(2) if reading else b"")
        return True

    def _write(self, byte: int) -> bool:
        self._written.append(byte)
        return True

    def _stop(self) -> None:
        if self._written:
            self._keyboard.write(bytes(self._written))
            self._written.clear()


def _wire_touch(
    touch: Touch, profile: Profile, chip: ChipProcess, outputs: Outputs, panel: WiredPanel
) -> None:
    bus, select = profile["touch"].get("spi", profile["spi"]), profile["touch"]["cs"]

    def exchange(hertz: float, mode: int, byte: int) -> int:
        if bus == profile["spi"] and panel.is_selected():
            raise CheckFailed("the panel and the touch chip were both selected")
        return touch.exchange(bytes((byte,)), hertz, mode)[0]

    chip.handlers["exchange"] = exchange
    chip.order("answer_on", bus, select)
    outputs.watch(select, lambda _: touch.deselect())
    touch.press(None)


def _wire_adc(inputs: Inputs, profile: Profile, chip: ChipProcess, outputs: Outputs) -> None:
    gate = profile.get("battery_gate")
    if gate is not None:
        outputs.watch(gate)

    def read(channel: int) -> int:
        pin = ANALOG[gpios_needed(profile)].start + channel
        for axis, name in enumerate("xy"):
            if inputs.thumbstick and pin == profile["thumbstick"][name]:
                return inputs.thumbstick.read(axis)
        connected = pin == profile.get("battery") and (gate is None or outputs.levels[gate])
        return _BATTERY_READING if connected else 0

    chip.handlers["adc"] = read


def wire_inputs(profile: Profile, chip: ChipProcess, outputs: Outputs, panel: WiredPanel) -> Inputs:
    def close(pin: int, closed: bool, high: bool) -> None:
        chip.set_level(pin, closed == high)

    inputs = Inputs(profile, lambda: chip.now, close)
    for name in profile["buttons"]:
        inputs.set(name, False)
    if inputs.keyboard:
        _WiredKeyboard(inputs.keyboard, profile["keyboard"]["i2c"], chip)
    if inputs.touch:
        _wire_touch(inputs.touch, profile, chip, outputs, panel)
    _wire_adc(inputs, profile, chip, outputs)
    return inputs
