"""What day it is, on a board that forgets when it is switched off."""

from golf_core.dates import FIRST_YEAR, LAST_YEAR, day_number
from golf_core.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Today:
    def __init__(self, player: Player, machine: "Any", clock: "Any") -> None:
        self._player, self._clock = player, clock
        # A reset by command (`mpremote reset`) loses the clock, but no time has passed.
        self._trusted = player.day_from_clock and machine.reset_cause() == machine.WDT_RESET
        self.day()

    def has_clock(self) -> bool:
        return bool(FIRST_YEAR <= self._clock.localtime()[0] <= LAST_YEAR)

    def day(self) -> int | None:
        """Today, or None if the player has to be asked."""
        if self.has_clock():
            self._player.set_day(day_number(*self._clock.localtime()[:3]), True)
        elif not self._trusted:
            self._player.set_day(self._player.last_day, False)
            return None
        return self._player.last_day

    def tell(self, day: int) -> None:
        self._player.set_day(day, False)
        self._trusted = True

    def doubt(self) -> None:
        """After a sleep or a long pause, ask again."""
        self._trusted = False
