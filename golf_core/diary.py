"""The results of daily deals, a page for each year, fetched when it is needed."""

from golf_core.dates import new_year, year_of
from golf_core.table import SCORE_BIAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# For each day and rule set, the first score and the best: 0 for none, else score + 18.
PAGE_BYTES = 366 * 4 * 2
_BIAS = SCORE_BIAS + 1


class Diary:
    def __init__(self, fetch: "Callable[[int], bytes | None]") -> None:
        self._fetch = fetch
        self._year = 0
        self._page = bytearray()
        self.unsaved: dict[int, bytearray] = {}  # by year

    def _find(self, day: int, rules: int) -> int:
        """Turn to a day's page, and give its place there."""
        year = year_of(day)
        if year != self._year:
            self._page = self.unsaved.get(year) or bytearray(self._fetch(year) or bytes(PAGE_BYTES))
            self._year = year
        return (day - new_year(year)) * 8 + rules * 2

    def result(self, day: int, rules: int) -> tuple[int, int] | None:
        """A day's first and best scores."""
        at = self._find(day, rules)
        first, best = self._page[at], self._page[at + 1]
        return (first - _BIAS, best - _BIAS) if first else None

    def note(self, day: int, rules: int, score: int) -> None:
        at = self._find(day, rules)
        page, stored = self._page, score + _BIAS
        if not page[at] or stored < page[at + 1]:
            page[at] = page[at] or stored
            page[at + 1] = stored
            self.unsaved[self._year] = page

    def _cleared(self, day: int, rules: int) -> bool:
        at = self._find(day, rules)
        return 0 < self._page[at + 1] <= _BIAS

    def streak(self, today: int, rules: int) -> int:
        """Days cleared in a row, up to today or, while today is still open, yesterday."""
        last = day = today if self._cleared(today, rules) else today - 1
        while day >= 0 and self._cleared(day, rules):
            day -= 1
        return last - day
