"""What an emulated chip is doing with its pins."""

from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum

from golf_tools.emulator.process import ChipProcess
from golf_tools.errors import CheckFailed
from golf_tools.sim.circuits import Pulses


class Function(IntEnum):
    """The peripheral that has a pin, as both chips number them."""

    SPI = 1
    I2C = 3
    PWM = 4


class Pins:
    def __init__(self, chip: ChipProcess) -> None:
        self._chip = chip
        self.levels: dict[int, bool | None] = {}  # of those that are watched: None if not driven
        self._functions: dict[int, int] = {}
        self._listeners: dict[int, list[Callable[[bool | None], object]]] = defaultdict(list)
        chip.handlers |= {"pin": self._changed, "function": self._functions.__setitem__}

    def watch(self, pin: int, listener: Callable[[bool | None], object] | None = None) -> None:
        """Keep this pin's level in `levels` from now on, and tell any listener of each change."""
        if pin not in self.levels:
            self.levels[pin] = None
            self._chip.order("watch", pin)
        if listener:
            self._listeners[pin].append(listener)

    def _changed(self, pin: int, level: bool | None) -> None:
        self.levels[pin] = level
        for listener in self._listeners[pin]:
            listener(level)

    def check_function(self, function: Function, device: str, *pins: int) -> None:
        for pin in pins:
            if self._functions.get(pin) != function:
                raise CheckFailed(f"the {device} is wired to GP{pin}, which is not {function.name}")

    def is_high(self, pin: int) -> bool:
        """Whether the chip is driving a watched pin high."""
        return bool(self.levels[pin])

    def pulses(self, pin: int) -> Pulses:
        if self._functions.get(pin) != Function.PWM:
            return Pulses(0, 0)
        return Pulses(*self._chip.order("pulses", pin))
