"""Asking the date, when the board has forgotten it."""

from golf_core import dates
from golf_firmware import words
from golf_firmware.screens.choices import Choices
from golf_firmware.screens.number import Wheels

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_firmware.app import App
    from golf_firmware.screens.choices import Row

_FIRST_GUESS = dates.day_number(2027, 1, 1)


class WhichDay(Choices):
    title = "What day is it?"

    def __init__(self, app: "App", last: int, then: "Callable[[int], None]") -> None:
        self._last, self._then = last, then
        super().__init__(app)

    def make_rows(self) -> "list[Row]":
        last, then = self._last, self._then
        rows: list[Row] = [("Same day", words.day(last), lambda: then(last))]
        if last < dates.LAST_DAY:
            rows.append(("Next day", words.day(last + 1), lambda: then(last + 1)))
        return rows + [("Another day", "", lambda: self.app.push(Date(self.app, last, then)))]


class Date(Wheels):
    title = "Today's date"
    verb = "Set"

    def __init__(self, app: "App", last: int | None, then: "Callable[[int], None]") -> None:
        super().__init__(app, 3)
        self._date = list(dates.date_of(_FIRST_GUESS if last is None else last))
        self._then = then

    def faces(self) -> list[str]:
        year, month, day = self._date
        return [str(year), words.month(month), str(day)]

    def turn(self, way: int) -> None:
        year, month, day = self._date
        if self.wheel == 0:
            year = max(dates.FIRST_YEAR, min(dates.LAST_YEAR, year + way))
        elif self.wheel == 1:
            month = (month - 1 + way) % 12 + 1
        else:
            day = (day - 1 + way) % dates.month_length(year, month) + 1
        self._date = [year, month, min(day, dates.month_length(year, month))]

    def accept(self) -> None:
        self._then(dates.day_number(*self._date))
