"""The results of daily deals, in pages that are fetched when they are needed."""

from golf_core.deals.deal_table import SCORE_BIAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A page is one rule set's first score for each of its days, then its lowest: 0 for none, else
# score + 18. It is small enough for littlefs to keep inline, and for a heap in pieces.
PAGE_DAYS = 200
_BIAS = SCORE_BIAS + 1


class Diary:
    def __init__(self, fetch: "Callable[[str], bytearray | None]") -> None:
        self._fetch = fetch
        self._name = ""
        self._page = bytearray()
        self.unsaved: dict[str, bytearray] = {}  # by name

    def _find(self, day: int, rules_index: int) -> int:
        """Turn to a day's page, and give its place there."""
        name = "%d-%d" % (rules_index, day // PAGE_DAYS)
        if name != self._name:
            self._page = self.unsaved.get(name) or self._fetch(name) or bytearray(2 * PAGE_DAYS)
            self._name = name
        return day % PAGE_DAYS

    def scores(self, day: int, rules_index: int) -> tuple[int, int] | None:
        """A day's first and lowest scores."""
        at = self._find(day, rules_index)
        first, lowest = self._page[at], self._page[PAGE_DAYS + at]
        return (first - _BIAS, lowest - _BIAS) if first else None

    def note(self, day: int, rules_index: int, score: int) -> None:
        at = self._find(day, rules_index)
        page, stored = self._page, score + _BIAS
        if not page[at] or stored < page[PAGE_DAYS + at]:
            page[at] = page[at] or stored
            page[PAGE_DAYS + at] = stored
            self.unsaved[self._name] = page

    def _cleared(self, day: int, rules_index: int) -> bool:
        at = self._find(day, rules_index)
        return 0 < self._page[PAGE_DAYS + at] <= _BIAS

    def streak(self, today: int, rules_index: int) -> int:
        """Days cleared in a row, up to today or, while today is still open, yesterday."""
        last = day = today if self._cleared(today, rules_index) else today - 1
        while day >= 0 and self._cleared(day, rules_index):
            day -= 1
        return last - day
