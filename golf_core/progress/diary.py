"""The results of daily deals, in pages that are fetched when they are needed.

Each rule set has a *book* of pages, and a page holds 200 days. A page is small so that it can be
allocated in a heap that is in pieces.
"""

from golf_core.deals.deal_table import SCORE_BIAS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# A page has a byte for each day's first score, then a byte for each day's lowest score, and then a
# bit for each day, which is set if its deal has had help.
PAGE_DAYS = 200
HELP_BITS_AT = 2 * PAGE_DAYS
PAGE_LENGTH = HELP_BITS_AT + PAGE_DAYS // 8
BOOKS = 4  # The books' pages are numbered in turn, so this can never change.

SCORE_BITS = 63  # of both of a day's bytes; they are 0 if the day has not been played
_LATE = 64  # in the first score's byte: the day does not count for the streak
# The top bit of the first score's byte and the top two of the lowest's make a three-bit code.
# It is the day's aid, plus this if the day is at par but not cleared.
_PAR_CODE = 3

# A day's *standing* is how far it has got.
NOT_PLAYED = 0
PLAYED = 1
AT_PAR = 2
CLEARED = 3
# Its *aid* is the least help that it got so far with. Only the last three can be at par.
HELP_UNKNOWN = 0
WATCHED = 1  # Show me played it, which it could in a save of format 2
AIDED = 2
UNAIDED = 3
ONCE_UNAIDED = 4  # but not for its lowest score


def page_of(day: int, rules_index: int) -> int:
    return (day // PAGE_DAYS) * BOOKS + rules_index


def _days_kept(page: bytearray | None, day: int) -> int:
    """How many days in a row this page has in the streak, counting back from `day`."""
    at = last = day % PAGE_DAYS
    while page and at >= 0 and 0 < (page[at] & (_LATE | SCORE_BITS)) < _LATE:
        at -= 1
    return last - at


class Diary:
    def __init__(
        self,
        fetch: "Callable[[int], bytearray | None]",
        find_books: "Callable[[int], dict[int, set[int]]] | None" = None,
    ) -> None:
        """`fetch` gives the saved page of a number, if there is one.

        `find_books` gives, by day, the books whose saved pages may have a score. It answers for the
        day asked, if it can, and may answer for others. It only saves the time of fetching pages.
        """
        self._fetch = fetch
        self._find_books = find_books
        self._number: int | None = None  # of the open page
        self._page = bytearray()
        self.unsaved: dict[int, bytearray] = {}  # by number
        # The first and last days of the last streak that was counted. No day ever leaves a
        # streak, so their pages need not be read again.
        self._kept_from = 0
        self._kept_to = -1

    def _look_up(self, day: int, rules_index: int) -> tuple[int, int]:
        """Open a day's page, and give the bytes of its first and lowest scores."""
        number = page_of(day, rules_index)
        if number != self._number:
            self._page = self.unsaved.get(number) or self._fetch(number) or bytearray(PAGE_LENGTH)
            self._number = number
        at = day % PAGE_DAYS
        return self._page[at], self._page[PAGE_DAYS + at]

    def scores(self, day: int, rules_index: int) -> tuple[int, int] | None:
        """A day's first and lowest scores."""
        first, lowest = self._look_up(day, rules_index)
        if not first:
            return None
        return (first & SCORE_BITS) - SCORE_BIAS, (lowest & SCORE_BITS) - SCORE_BIAS

    def standing(self, day: int, rules_index: int) -> tuple[int, int]:
        """A day's standing and its aid."""
        first, lowest = self._look_up(day, rules_index)
        code = ((first >> 7) << 2) | (lowest >> 6)
        if code > ONCE_UNAIDED:
            return AT_PAR, code - _PAR_CODE
        if not first:
            return NOT_PLAYED, code
        return (CLEARED if (lowest & SCORE_BITS) <= SCORE_BIAS else PLAYED), code

    def note_score(
        self,
        day: int,
        rules_index: int,
        score: int,
        par: int | None = None,
        aid: int = HELP_UNKNOWN,
        in_streak: bool = True,
    ) -> None:
        """Write down a score. A day only ever gains by this, so a repeat changes nothing."""
        old_bytes = self._look_up(day, rules_index)
        old_standing, old_aid = self.standing(day, rules_index)
        stored = score + SCORE_BIAS
        if old_standing == NOT_PLAYED:
            first = stored | _LATE
            lowest = stored
        else:
            first = old_bytes[0] & (_LATE | SCORE_BITS)
            lowest = old_bytes[1] & SCORE_BITS
        if in_streak:
            first &= ~_LATE

        standing = PLAYED
        if score <= 0:
            standing = CLEARED
        elif aid >= AIDED and par is not None and score <= par:
            standing = AT_PAR

        # Show me never takes the place of a par or a clear that the player made.
        own_stands = aid == WATCHED and old_standing >= AT_PAR and old_aid != WATCHED
        if standing < old_standing or own_stands:
            standing, aid = old_standing, old_aid
            stored = lowest
        elif standing == old_standing:
            if (aid == UNAIDED and stored <= lowest) or (old_aid == UNAIDED and stored >= lowest):
                aid = UNAIDED
            elif aid >= UNAIDED or old_aid >= UNAIDED:
                aid = ONCE_UNAIDED
            else:
                aid = max(aid, old_aid)

        code = aid + _PAR_CODE if standing == AT_PAR else aid
        first |= (code >> 2) << 7
        lowest = min(lowest, stored) | ((code & 3) << 6)
        if (first, lowest) != old_bytes:
            at = day % PAGE_DAYS
            self._page[at] = first
            self._page[PAGE_DAYS + at] = lowest
            self.unsaved[page_of(day, rules_index)] = self._page

    def had_help(self, day: int, rules_index: int) -> bool:
        """Whether the day's deal has had help, whether or not it has a score."""
        _, aid = self.standing(day, rules_index)
        if aid in (WATCHED, AIDED, ONCE_UNAIDED):
            return True
        byte, bit = divmod(day % PAGE_DAYS, 8)
        return bool(self._page[HELP_BITS_AT + byte] & (1 << bit))

    def mark_helped(self, day: int, rules_index: int) -> None:
        if not self.had_help(day, rules_index):
            byte, bit = divmod(day % PAGE_DAYS, 8)
            self._page[HELP_BITS_AT + byte] |= 1 << bit
            self.unsaved[page_of(day, rules_index)] = self._page

    def streak_on(self, today: int, finished: int = -1) -> int:
        """How many days in a row had a daily played out, under any rule set.

        The streak ends today or, until today's has been played, yesterday. The day `finished` is
        counted as if it had been played out.
        """
        pages: dict[int, bytearray] = {}
        books: dict[int, set[int]] = {}
        day = last = today
        while day >= 0:
            if self._kept_from <= day <= self._kept_to:
                day = self._kept_from - 1
            elif day == finished:
                day -= 1
            elif kept := self._days_kept_in_any_book(day, pages, books):
                day -= kept
            elif day == today:
                day = last = today - 1
            else:
                break
        if finished < 0:
            self._kept_from = day + 1
            self._kept_to = last
        return last - day

    def _days_kept_in_any_book(
        self, day: int, pages: dict[int, bytearray], books: dict[int, set[int]]
    ) -> int:
        """As `_days_kept`, for the first book found that has the day in the streak.

        Reading takes long, so two things last from one call to the next: the `pages` that have been
        read, by number, and the `books` that `find_books` has given.
        """
        first = page_of(day, 0)
        if pages and min(pages) >= first + BOOKS:  # they are for later days
            pages.clear()
        for number in range(first, first + BOOKS):
            if number == self._number:
                pages[number] = self._page
            if kept := _days_kept(pages.get(number) or self.unsaved.get(number), day):
                return kept
        if self._find_books and day not in books:
            books.update(self._find_books(day))
        for book in books.get(day, range(BOOKS)):
            if first + book not in pages:
                self._look_up(day, book)
                pages[first + book] = self._page
                if kept := _days_kept(self._page, day):
                    return kept
        return 0
