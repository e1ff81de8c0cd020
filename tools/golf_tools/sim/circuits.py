"""What a board's own circuit asks of the firmware, whatever its profile says."""

from math import inf
from typing import NamedTuple

from golf_tools.profiles import Profile


class Circuit(NamedTuple):
    most_bus_hz: float = inf
    most_backlight_hz: float = inf
    card_select: int | None = None  # of an SD card on the panel's bus, which listens unless high


# The rates are the most that each maker's own demos use. See docs/boards.md.
_CIRCUITS = {
    "waveshare-touch-2.8": Circuit(31_250_000, 1000, card_select=22),
    "sprig": Circuit(card_select=21),
}


def circuit_of(profile: Profile) -> Circuit:
    return _CIRCUITS.get(profile.get("name", ""), Circuit())
