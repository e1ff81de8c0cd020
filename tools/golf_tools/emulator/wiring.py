"""The simulator's panel and inputs, on an emulated chip's pins and buses."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager

from golf_tools.emulator.pins import Function, Pins
from golf_tools.emulator.process import ChipProcess
from golf_tools.errors import CheckFailed
from golf_tools.profiles import Profile
from golf_tools.profiles.pins import ANALOG, gpios_needed
from golf_tools.sim.chip import Chip
from golf_tools.sim.circuits import PanelOnBoard
from golf_tools.sim.inputs import Inputs
from golf_tools.sim.keyboard import ADDRESS, MOST_HZ, KeyboardModel
from golf_tools.sim.panel import PanelError
from golf_tools.sim.touch import TouchModel

_BATTERY_READING = Chip().battery_mv * 4095 // 9900  # the simulator's, behind a divider of three


@contextmanager
def _driving(device: str) -> Iterator[None]:
    """What a model refuses is a fault in the firmware."""
    try:
        yield
    except (PanelError, RuntimeError) as error:
        raise CheckFailed(f"the {device} was driven wrongly: {error}") from None


class WiredPanel:
    def __init__(self, profile: Profile, chip: ChipProcess, pins: Pins) -> None:
        self._profile = profile
        self._chip = chip
        self._pins = pins
        self._on_board = PanelOnBoard(profile, lambda: chip.event_at, pins.is_high)
        self.panel = self._on_board.panel
        self.baud = 0.0  # of the last bytes
        self.bursts: list[tuple[float, float]] = []  # when each run of pixels began and ended
        for pin in (profile["dc"], profile.get("cs"), self._on_board.card_select):
            if pin is not None:
                pins.watch(pin)
        for pin in self._on_board.supply_pins:
            pins.watch(pin, self._on_board.on_supply)
        if "reset" in profile:
            pins.watch(profile["reset"], self._on_reset)
        chip.handlers["spi"] = self._receive

    def is_selected(self) -> bool:
        return "cs" not in self._profile or not self._pins.is_high(self._profile["cs"])

    def _on_reset(self, high: bool | None) -> None:
        with _driving("panel"):
            self._on_board.on_reset(high)

    def _receive(self, until: float, bus: int, hertz: float, mode: int, encoded: str) -> None:
        profile = self._profile
        if bus != profile["spi"]:
            return
        pixels_before = self.panel.pixels_sent
        with _driving("panel"):
            self._on_board.check_card()
            if not self.is_selected():
                return
            self._pins.check_function(Function.SPI, "panel", profile["sck"], profile["mosi"])
            is_data = self._pins.is_high(profile["dc"])
            self._on_board.receive(base64.b64decode(encoded), hertz, mode, is_data=is_data)
        self.baud = hertz
        if self.panel.pixels_sent > pixels_before:
            self.bursts.append((self._chip.event_at, until))


class _WiredKeyboard:
    def __init__(
        self, keyboard: KeyboardModel, wires: dict[str, int], chip: ChipProcess, pins: Pins
    ) -> None:
        self._keyboard = keyboard
        self._wires = wires
        self._pins = pins
        self._written = bytearray()
        self._to_read = iter(b"")
        chip.handlers |= {
            "i2c_start": self._start,
            "i2c_write": self._write,
            "i2c_read": lambda: next(self._to_read),
            "i2c_stop": self._stop,
        }

    def _start(self, bus: int, address: int, hertz: float, reading: bool) -> bool:
        if (bus, address) != (self._wires["i2c"], ADDRESS):
            return False
        self._pins.check_function(Function.I2C, "keyboard", self._wires["sda"], self._wires["scl"])
        if hertz > MOST_HZ:
            raise CheckFailed(f"the keyboard was called at {hertz:.0f} Hz")
        self._to_read = iter(self._keyboard.read(2) if reading else b"")
        return True

    def _write(self, byte: int) -> bool:
        self._written.append(byte)
        return True

    def _stop(self) -> None:
        if self._written:
            with _driving("keyboard"):
                self._keyboard.write(bytes(self._written))
            self._written.clear()


def _wire_touch(
    touch: TouchModel, profile: Profile, chip: ChipProcess, pins: Pins, panel: WiredPanel
) -> None:
    wires = profile | profile["touch"]  # the panel's bus, unless it has its own
    bus = wires["spi"]
    select = wires["cs"]

    def exchange(hertz: float, mode: int, byte: int) -> int:
        pins.check_function(Function.SPI, "touch chip", wires["sck"], wires["mosi"], wires["miso"])
        if bus == profile["spi"] and panel.is_selected():
            raise CheckFailed("the panel and the touch chip were both selected")
        with _driving("touch chip"):
            return touch.exchange(bytes((byte,)), hertz, mode)[0]

    chip.handlers["exchange"] = exchange
    chip.order("answer_on", bus, select)
    pins.watch(select, lambda _: touch.deselect())
    touch.press(None)


def _wire_adc(inputs: Inputs, profile: Profile, chip: ChipProcess, pins: Pins) -> None:
    first_pin = ANALOG[gpios_needed(profile)].start
    gate = profile.get("battery_gate")
    if gate is not None:
        pins.watch(gate)

    def read(channel: int) -> int:
        pin = first_pin + channel
        for axis, name in enumerate("xy"):
            if inputs.thumbstick and pin == profile["thumbstick"][name]:
                return inputs.thumbstick.read(axis)
        connected = pin == profile.get("battery") and (gate is None or pins.is_high(gate))
        return _BATTERY_READING if connected else 0

    chip.handlers["adc"] = read


def wire_emulated_inputs(
    profile: Profile, chip: ChipProcess, pins: Pins, panel: WiredPanel
) -> Inputs:
    def close(number: int, closed: bool, high: bool) -> None:
        # An open contact is pulled to the other rail.
        chip.set_level(number, closed == high)

    inputs = Inputs(profile, lambda: chip.now, close)
    for name in profile["buttons"]:
        inputs.set(name, down=False)
    if inputs.keyboard:
        _WiredKeyboard(inputs.keyboard, profile["keyboard"], chip, pins)
    if inputs.touch:
        _wire_touch(inputs.touch, profile, chip, pins, panel)
    _wire_adc(inputs, profile, chip, pins)
    return inputs
