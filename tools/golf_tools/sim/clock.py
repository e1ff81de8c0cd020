"""An RP2040's `time` module and real-time clock, in virtual time. In the MicroPython subset."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_PERIOD = 1 << 30  # of MicroPython's ticks
_FIRST_TICK = _PERIOD - 3000  # so that every run crosses the wrap
UNSET_CLOCK = (2021, 1, 1, 0, 0, 0, 4, 1)


# MicroPython has no `datetime`, so these two work dates out. Their years start on 1 March, so that
# a leap day comes last. Four years then have 1,461 days, and each five months have 153.
_DAYS_IN_4_YEARS = 1461
_DAYS_IN_5_MONTHS = 153


def _days_before(month: int) -> int:
    """In one year, with March as month 0."""
    return (month * _DAYS_IN_5_MONTHS + 2) // 5


def _seconds(time: "Any") -> int:
    """From 1 March 2000 to a time that starts (year, month, day, hour, minute, second)."""
    year, month = divmod((time[0] - 2000) * 12 + time[1] - 3, 12)
    day = year * _DAYS_IN_4_YEARS // 4 + _days_before(month) + time[2] - 1
    return int(((day * 24 + time[3]) * 60 + time[4]) * 60 + time[5])


def _time(seconds: int) -> tuple[int, ...]:
    """The reverse of `_seconds`."""
    day, seconds = divmod(seconds, 86_400)
    year = (day * 4 + 3) // _DAYS_IN_4_YEARS
    day -= year * _DAYS_IN_4_YEARS // 4
    month = (day * 5 + 2) // _DAYS_IN_5_MONTHS
    day -= _days_before(month)
    years_on, month = divmod(month + 2, 12)  # from January again
    date = (2000 + year + years_on, month + 1, day + 1)
    return date + (seconds // 3600, seconds // 60 % 60, seconds % 60)


class Clock:
    """`time`, and the things that are due to happen."""

    def __init__(self) -> None:
        self.us = 0
        self.calendar: Callable[[], Any] = lambda: UNSET_CLOCK  # the time, had it never stopped
        self.behind_us = 0  # how far the real-time clock has fallen behind that
        self._events: list[tuple[int, Callable[[], None]]] = []  # with when each is due, in order

    def after(self, ms: float, event: "Callable[[], None]") -> None:
        due = self.us + int(ms * 1000)
        due_no_later = sum(at <= due for at, _ in self._events)
        self._events.insert(due_no_later, (due, event))

    def advance(self, us: int) -> None:
        end = self.us + us
        while self._events and self._events[0][0] <= end:
            due, event = self._events.pop(0)
            self.us = max(self.us, due)
            event()
        self.us = end

    def rest(self, ms: int) -> None:
        """Wait, but no longer than until the next event."""
        us = ms * 1000
        if self._events:
            next_due = self._events[0][0]
            us = min(us, max(0, next_due - self.us))
        self.advance(us)

    def sleep_ms(self, ms: int) -> None:
        self.advance(ms * 1000)

    def sleep_us(self, us: int) -> None:
        self.advance(us)

    def ticks_ms(self) -> int:
        return (_FIRST_TICK + self.us // 1000) % _PERIOD

    def ticks_us(self) -> int:
        return self.us % _PERIOD

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % _PERIOD

    def ticks_diff(self, end: int, start: int) -> int:
        return (end - start + _PERIOD // 2) % _PERIOD - _PERIOD // 2

    def localtime(self) -> "Any":
        return _time(_seconds(self.calendar()) - self.behind_us // 1_000_000)

    def datetime(self, time: tuple[int, ...]) -> None:
        """Of `machine.RTC`, whose fourth field is the weekday."""
        if len(time) != 8:
            raise ValueError("requested length 8")
        self.behind_us = (_seconds(self.calendar()) - _seconds(time[:3] + time[4:])) * 1_000_000
