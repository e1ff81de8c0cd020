"""Entering the date."""

from golf_core.deals import dates
from golf_firmware.text import words
from golf_firmware.ui.services import Services
from golf_firmware.ui.wheels import WheelsScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_FIRST_GUESS = (2027, 1, 1)


class DateScreen(WheelsScreen):
    name = "Date"
    title = "Today's date"
    verb = "Set"

    def __init__(self, services: Services, then: "Callable[[int], None]") -> None:
        super().__init__(services, "date", 3)
        self._turned: tuple[int, int, int] | None = None
        self._then = then

    def _date(self) -> tuple[int, int, int]:
        """Until a wheel is turned, they show the last date that the game knew."""
        last = self.services.player.last_day
        return self._turned or (_FIRST_GUESS if last is None else dates.date_of(last))

    def faces(self) -> list[str]:
        year, month, day = self._date()
        return [str(year), words.month_word(month), str(day)]

    def turn(self, way: int) -> None:
        year, month, day = self._date()
        if self.wheel == 0:
            year = max(dates.FIRST_YEAR, min(dates.LAST_YEAR, year + way))
        elif self.wheel == 1:
            month = (month - 1 + way) % 12 + 1
        else:
            day = (day - 1 + way) % dates.month_length(year, month) + 1
        self._turned = (year, month, min(day, dates.month_length(year, month)))

    def accept(self) -> None:
        self._then(dates.day_number(*self._date()))
