"""Asking the date, when the board has forgotten it but knows the last one."""

from golf_core.deals import dates
from golf_firmware.screens.date import DateScreen
from golf_firmware.text.score_words import counted
from golf_firmware.text.words import day_word
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class WhichDayScreen(ListScreen):
    name = "WhichDay"
    title = "What day is it?"

    def __init__(self, services: Services, then: "Callable[[int], None]") -> None:
        super().__init__(services)
        self._then = then

    def make_rows(self) -> list[Row]:
        """Whole days have been counted, but the time of day is not known: so it is one of two."""
        then = self._then
        last = self.services.player.last_day or 0
        days = self.services.today.days_counted
        first = counted(days, "day") + " on" if days else "Same day"
        rows: list[Row] = [(first, day_word(last), lambda: then(last))]
        if last < dates.LAST_DAY:
            second = f"{days + 1} days on" if days else "Next day"
            rows.append((second, day_word(last + 1), lambda: then(last + 1)))
        return rows + [("Another day", "", lambda: self.nav.open(DateScreen, then))]

    def items(self) -> list[bytes]:
        self.refresh()  # it may have been left open for days
        return super().items()
