"""Asking the date, when the board has forgotten it but knows the last one."""

from golf_core.deals import dates
from golf_firmware.ui import words
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class WhichDayScreen(ListScreen):
    title = "What day is it?"

    def __init__(self, nav: Nav, last: int, then: "Callable[[int], None]") -> None:
        self._last, self._then = last, then
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        last, then = self._last, self._then
        rows: list[Row] = [("Same day", words.day_word(last), lambda: then(last))]
        if last < dates.LAST_DAY:
            rows.append(("Next day", words.day_word(last + 1), lambda: then(last + 1)))
        return rows + [("Another day", "", lambda: self.nav.open("date", last, then))]
