"""What day it is, on a board that forgets when it is switched off."""

from golf_core.deals.dates import FIRST_YEAR, LAST_YEAR, day_number
from golf_core.progress.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


class Today:
    def __init__(
        self, player: Player, localtime: "Callable[[], Sequence[int]]", was_reset: bool
    ) -> None:
        """A reset by command (`mpremote reset`) loses the clock, but no time has passed."""
        self._player, self._localtime = player, localtime
        self._trusted = player.day_from_clock and was_reset
        self.day()

    def has_clock(self) -> bool:
        return FIRST_YEAR <= self._localtime()[0] <= LAST_YEAR

    def day(self) -> int | None:
        """Today, or None if the player has to be asked."""
        if self.has_clock():
            self._player.set_day(day_number(*self._localtime()[:3]), True)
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
