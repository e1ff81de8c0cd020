"""What day it is, on a board that forgets when it is off and whose clock may stop in sleep."""

from golf_core.deals.dates import FIRST_YEAR, LAST_DAY, LAST_YEAR, date_of, day_number, weekday
from golf_core.progress.attempt import DAILY
from golf_core.progress.player import Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

# What `daily_waits` can answer.
OPENED = 0
WAITS = 1
MAY_WAIT = 2  # the last one known was opened, but the date has been forgotten

_DAY = 86_400
_SLACK = 2  # seconds: the clock and the count are each rounded down


class Today:
    def __init__(
        self,
        player: Player,
        localtime: "Callable[[], Sequence[int]]",
        set_clock: "Callable[[tuple[int, ...]], None]",
        was_reset: bool,
    ) -> None:
        """A reset by command (`mpremote reset`) loses the clock, but no time has passed."""
        self._player = player
        self._localtime = localtime
        self._set_clock = set_clock
        self._trusted = player.day_from_clock and was_reset
        # The time by our own count. It starts at day 0 or, with no clock, at the last known day.
        self._seconds = self._read_clock() or 0
        self._ms = 0
        self.days_counted = 0  # with no clock, since the date was last told
        self.known = False  # as `day` last found
        self.day()

    def _read_clock(self) -> int | None:
        """Seconds since day 0, if the clock has been set."""
        year, month, day, hour, minute, second = self._localtime()[:6]
        if not FIRST_YEAR <= year <= LAST_YEAR:
            return None
        return day_number(year, month, day) * _DAY + hour * 3600 + minute * 60 + second

    def _put_clock(self, seconds: int) -> None:
        self._seconds = seconds
        day, seconds = divmod(seconds, _DAY)
        time = (weekday(day), seconds // 3600, (seconds // 60) % 60, seconds % 60, 0)
        self._set_clock(date_of(day) + time)

    def day(self) -> int | None:
        """Today, or None if the player has to be asked."""
        now = self._read_clock()
        if now is not None:
            self._player.set_day(now // _DAY, from_clock=True)
        elif not self._trusted:
            self._player.set_day(self._player.last_day, from_clock=False)
        self.known = now is not None or self._trusted
        return self._player.last_day if self.known else None

    def daily_waits(self) -> int:
        """Whether there is a daily that has not been opened."""
        player = self._player
        day = player.last_day
        if day is None:
            return WAITS
        going = player.slots[DAILY]
        is_going = going and going.occasion == day
        if not is_going and not player.diary.scores(day, player.rule_set.index):
            return WAITS
        return OPENED if self.known else MAY_WAIT

    def take_word(self, day: int) -> None:
        """Take the player's word for the date. A running clock keeps its time of day."""
        now = self._read_clock()
        self._seconds = 0
        self.days_counted = 0
        if now is not None:
            self._put_clock(day * _DAY + now % _DAY)
        self._player.set_day(day, from_clock=now is not None)
        self._trusted = True
        self.known = True

    def doubt(self) -> None:
        """After a sleep or a long pause, ask again."""
        self._trusted = False

    def pass_time(self, ms: int, asleep: bool) -> None:
        """Count time by the processor's ticks, which run on in sleep."""
        seconds, self._ms = divmod(self._ms + ms, 1000)
        self._seconds += seconds
        now = self._read_clock()
        last = self._player.last_day
        if now is None:
            days, self._seconds = divmod(self._seconds, _DAY)
            if days and last is not None:
                self.days_counted += days
                self._player.set_day(min(last + days, LAST_DAY), from_clock=False)
                self.doubt()
        elif asleep and now + _SLACK < self._seconds:  # the clock stopped in the sleep
            self._put_clock(self._seconds)
        else:
            self._seconds = now
        self.day()
