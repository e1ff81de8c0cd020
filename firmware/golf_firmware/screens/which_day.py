"""Asking the date, when the board has forgotten it but knows the last one."""

from golf_core.deals import dates
from golf_core.progress.player import Player
from golf_core.progress.today import Today
from golf_firmware.text import words
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class WhichDayScreen(ListScreen):
    needs = ("player", "today")
    title = "What day is it?"

    def __init__(
        self, nav: Nav, player: Player, today: Today, then: "Callable[[int], None]"
    ) -> None:
        self._player, self._today, self._then = player, today, then
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        """Whole days have been counted, but the time of day is not known: so it is one of two."""
        last, then, days = self._player.last_day or 0, self._then, self._today.days_counted
        first = f"{days} day{'s' * (days > 1)} on" if days else "Same day"
        rows: list[Row] = [(first, words.day_word(last), lambda: then(last))]
        if last < dates.LAST_DAY:
            second = f"{days + 1} days on" if days else "Next day"
            rows.append((second, words.day_word(last + 1), lambda: then(last + 1)))
        return rows + [("Another day", "", lambda: self.nav.open("date", then))]

    def items(self) -> list[bytes]:
        self.resume()  # it may have been left open for days
        return super().items()
