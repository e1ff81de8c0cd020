"""The results of daily deals, in pages that are fetched when they are needed."""

from golf_core.table import SCORE_BIAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A page is one rule set's first and best score for each of its days: 0 for none, else
# score + 18. It is small enough for littlefs to keep inline, and for a heap in pieces.
_PAGE_DAYS = 200
PAGE_BYTES = _PAGE_DAYS * 2
_BIAS = SCORE_BIAS + 1


class Diary:
    def __init__(self, fetch: "Callable[[str], bytes | None]") -> None:
        self._fetch = fetch
        self._name = ""
        self._page = bytearray()
        self.unsaved: dict[str, bytearray] = {}  # by name

    def _find(self, day: int, rules: int) -> int:
        """Turn to a day's page, and give its place there."""
        name = "%d-%d" % (rules, day // _PAGE_DAYS)
        if name != self._name:
            self._page = self.unsaved.get(name) or bytearray(self._fetch(name) or bytes(PAGE_BYTES))
            self._name = name
        return day % _PAGE_DAYS * 2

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
            self.unsaved[self._name] = page

    def _cleared(self, day: int, rules: int) -> bool:
        at = self._find(day, rules)
        return 0 < self._page[at + 1] <= _BIAS

    def streak(self, today: int, rules: int) -> int:
        """Days cleared in a row, up to today or, while today is still open, yesterday."""
        last = day = today if self._cleared(today, rules) else today - 1
        while day >= 0 and self._cleared(day, rules):
            day -= 1
        return last - day
