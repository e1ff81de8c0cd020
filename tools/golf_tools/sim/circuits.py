"""What a board's own circuit asks of the firmware, whatever its profile says.

The simulator and the emulator both hold the firmware to these rules.
"""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from golf_tools.profiles import Profile
from golf_tools.sim.glass import glass_of
from golf_tools.sim.keyboard import KeyboardModel
from golf_tools.sim.panel import Panel, PanelError

_POWER_UP_MS = 5  # a controller resets itself as its supply comes up


class Circuit(NamedTuple):
    most_bus_hz: float = inf
    most_backlight_hz: float = inf
    card_select: int | None = None  # of an SD card on the panel's bus, which listens unless high


class Pulses(NamedTuple):
    """What PWM is doing on a pin."""

    hertz: float
    share: float  # of the time that the pin is high


# The rates are the most that each maker's own demos use. See docs/boards.md.
_CIRCUITS = {
    "waveshare-touch-2.8": Circuit(most_bus_hz=31_250_000, most_backlight_hz=1000, card_select=22),
    "sprig": Circuit(card_select=21),
}


def circuit_of(profile: Profile) -> Circuit:
    return _CIRCUITS.get(profile.get("name", ""), Circuit())


def brightness(
    profile: Profile, pulses_on: Callable[[int], Pulses], keyboard: KeyboardModel | None
) -> float | None:
    """How bright the backlight is, from 0 to 1, or None if the game cannot work it."""
    if "backlight" not in profile:
        return keyboard.light / 255 if keyboard else None
    hertz, share = pulses_on(profile["backlight"])
    # A light that cannot follow the pulses stays dark. A pin that is always high has no pulses.
    if round(hertz) > circuit_of(profile).most_backlight_hz and share < 1:
        return 0.0
    return share


class PanelOnBoard:
    """A panel, with the pins that give it power and the SD card that may share its bus."""

    def __init__(
        self, profile: Profile, now_ms: Callable[[], float], is_high: Callable[[int], bool]
    ) -> None:
        """`is_high` says whether the chip is driving a pin high."""
        self.panel = Panel(glass_of(profile), now_ms)
        self._circuit = circuit_of(profile)
        self._now_ms = now_ms
        self._is_high = is_high
        self.supply_pins: list[int] = profile["high"]
        self.card_select = self._circuit.card_select
        self._ready_at_ms = 0.0

    def on_supply(self, _level: object) -> None:
        """Call this when one of the supply pins changes."""
        self._ready_at_ms = self._now_ms() + _POWER_UP_MS

    def on_reset(self, high: int | None) -> None:
        """Call this when the reset pin changes."""
        if high:
            self._check_power()
            self.panel.reset()

    def check_card(self) -> None:
        """Call this before any bytes cross the panel's bus, whichever chip they are for."""
        if self.card_select is not None and not self._is_high(self.card_select):
            raise PanelError(f"the SD card may answer: GP{self.card_select} is not held high")

    def receive(self, data: bytes, hertz: float, mode: int, *, is_data: bool) -> None:
        """Take bytes that were sent while the panel was selected."""
        most_hz = self._circuit.most_bus_hz
        if hertz > most_hz:
            raise PanelError(f"this board's bus takes up to {most_hz / 1e6:g} MHz")
        self._check_power()
        self.panel.check_bus(hertz, mode)
        self.panel.receive(is_data, data)

    def _check_power(self) -> None:
        for pin in self.supply_pins:
            if not self._is_high(pin):
                raise PanelError(f"the panel has no power: GP{pin} is not held high")
        if self._now_ms() < self._ready_at_ms:
            raise PanelError("the panel was used too soon after it was given power")
