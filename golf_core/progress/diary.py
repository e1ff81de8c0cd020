"""The results of daily deals, in pages that are fetched when they are needed."""

from golf_core.deals.deal_table import SCORE_BIAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A page is a byte for each of one rule set's days, with its first score, and then another with its
# lowest; then a bit for each, set if its deal has had help. That is small, for a heap in pieces.
PAGE_DAYS = 200
HELP_BITS_AT = 2 * PAGE_DAYS
PAGE_LENGTH = HELP_BITS_AT + PAGE_DAYS // 8
BOOKS = 4  # one for each rule set. Their pages are numbered in turn, so this can never change.
SCORE_BITS = 63  # 0 if the day has not been played
_LATE = 64  # with the first score: it does not count for the streak
# The three bits that are left hold the help, plus this if the day is at par but not cleared.
_AT_PAR = 3

# How far a day has got,
PLAYED = 1
AT_PAR = 2
CLEARED = 3
# and the least help that it got so far with. Only the last three can be at par.
HELP_UNKNOWN = 0
WATCHED = 1  # Show me played it, which it could in a save of format 2
AIDED = 2
UNAIDED = 3
ONCE_UNAIDED = 4  # but not for its lowest score


def page_of(day: int, rules_index: int) -> int:
    return (day // PAGE_DAYS) * BOOKS + rules_index


class Diary:
    def __init__(self, fetch: "Callable[[int], bytearray | None]") -> None:
        self._fetch = fetch
        self._number: int | None = None  # of the open page
        self._page = bytearray()
        self.unsaved: dict[int, bytearray] = {}  # by number

    def _read(self, number: int) -> bytearray | None:
        if number == self._number:
            return self._page
        return self.unsaved.get(number) or self._fetch(number)

    def _find(self, day: int, rules_index: int) -> tuple[int, int]:
        """Turn to a day's page, and give its two bytes."""
        number, at = page_of(day, rules_index), day % PAGE_DAYS
        if number != self._number:
            self._page = self._read(number) or bytearray(PAGE_LENGTH)
            self._number = number
        return self._page[at], self._page[PAGE_DAYS + at]

    def scores(self, day: int, rules_index: int) -> tuple[int, int] | None:
        """A day's first and lowest scores."""
        first, lowest = self._find(day, rules_index)
        if not first:
            return None
        return (first & SCORE_BITS) - SCORE_BIAS, (lowest & SCORE_BITS) - SCORE_BIAS

    def standing(self, day: int, rules_index: int) -> tuple[int, int]:
        """How far a day has got, or 0, and with what help."""
        first, lowest = self._find(day, rules_index)
        aid = first >> 7 << 2 | lowest >> 6
        if aid > ONCE_UNAIDED:
            return AT_PAR, aid - _AT_PAR
        return first and (CLEARED if lowest & SCORE_BITS <= SCORE_BIAS else PLAYED), aid

    def note(
        self,
        day: int,
        rules_index: int,
        score: int,
        par: int | None = None,
        aid: int = HELP_UNKNOWN,
        in_streak: bool = True,
    ) -> None:
        """A day only ever gains by this, so noting a score again changes nothing."""
        old, (had, had_aid) = self._find(day, rules_index), self.standing(day, rules_index)
        stored = score + SCORE_BIAS
        first, lowest = (old[0] & 127, old[1] & SCORE_BITS) if had else (stored | _LATE, stored)
        if in_streak:
            first &= ~_LATE
        made_par = aid >= AIDED and par is not None and score <= par
        got = CLEARED if score <= 0 else AT_PAR if made_par else PLAYED
        if got < had or aid == WATCHED and had >= AT_PAR and had_aid != WATCHED:
            got, aid, stored = had, had_aid, lowest  # what the player did stands
        elif got == had:
            kept = aid == UNAIDED and stored <= lowest or had_aid == UNAIDED and stored >= lowest
            aid = max(aid, had_aid)
            if aid >= UNAIDED:
                aid = UNAIDED if kept else ONCE_UNAIDED
        aid += _AT_PAR * (got == AT_PAR)
        first, lowest = first | aid >> 2 << 7, min(lowest, stored) | (aid & 3) << 6
        if (first, lowest) != old:
            self._page[day % PAGE_DAYS], self._page[PAGE_DAYS + day % PAGE_DAYS] = first, lowest
            self.unsaved[page_of(day, rules_index)] = self._page

    def had_help(self, day: int, rules_index: int) -> bool:
        """Whether the day's deal has had any, with a score or without."""
        if self.standing(day, rules_index)[1] in (WATCHED, AIDED, ONCE_UNAIDED):
            return True
        byte, bit = divmod(day % PAGE_DAYS, 8)
        return bool(self._page[HELP_BITS_AT + byte] & (1 << bit))

    def note_help(self, day: int, rules_index: int) -> None:
        if not self.had_help(day, rules_index):
            byte, bit = divmod(day % PAGE_DAYS, 8)
            self._page[HELP_BITS_AT + byte] |= 1 << bit
            self.unsaved[page_of(day, rules_index)] = self._page

    def streak(self, today: int, finished: int = -1) -> int:
        """Days in a row on which any rule set's daily was played out, up to today or, while today
        is still open, yesterday. The day `finished` is taken to have been."""
        pages: list[bytearray | None] = []
        days = 0
        for day in range(today, -1, -1):
            at = day % PAGE_DAYS
            if not pages or at == PAGE_DAYS - 1:
                pages = [self._read(page_of(day, book)) for book in range(BOOKS)]
            for page in pages:
                if day == finished or page and page[at] and not page[at] & _LATE:
                    days += 1
                    break
            else:
                if day < today:
                    break
        return days
