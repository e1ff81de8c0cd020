"""Reads a save's files as the game would, changes nothing, and says what has been lost.

It is for the desktop and the browser. No board's build has it.
"""

from golf_core.deals.dates import LAST_DAY, iso_date
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY
from golf_core.progress.diary import BOOKS, PAGE_DAYS, page_of
from golf_firmware.storage.memory_folder import MemoryFolder
from golf_firmware.storage.store import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

_DOCUMENTS = {
    "play": "the games in progress and the settings",
    "records": "the records, the stars, the handicap and the practice ticks",
    "recent": "the recent games",
}


def _days_of(page: int) -> range:
    first = (page // BOOKS) * PAGE_DAYS
    return range(first, min(first + PAGE_DAYS, LAST_DAY + 1))


def _in_words(document: str | int) -> str:
    if isinstance(document, str):
        return _DOCUMENTS[document]
    days = _days_of(document)
    title = RULE_SETS[document % BOOKS].title
    return f"the calendar's {title} dailies from {iso_date(days[0])} to {iso_date(days[-1])}"


class _WatchedStore(Store):
    """Notes which documents it finds, and what the game would tell the player of each."""

    def __init__(self, files: dict[str, bytes]) -> None:
        super().__init__(MemoryFolder(files))
        self.told: dict[str | int, str] = {}
        self.found: set[str | int] = set()

    def _note(self, document: str | int, loaded: "T | None") -> "T | None":
        if self.notices:
            self.told.setdefault(document, self.notices[0])
            self.notices = []
        if loaded is not None:
            self.found.add(document)
        return loaded

    def _load(self, document: str | int, read: "Callable[[bytes], T]") -> "T | None":
        loaded = super()._load(document, read)
        return self._note(document, loaded) if document in _DOCUMENTS else loaded

    def load_page(self, page: int) -> bytearray | None:
        return self._note(page, super().load_page(page))


class Inspection:
    def __init__(self, files: dict[str, bytes]) -> None:
        store = _WatchedStore(files)
        player = store.load()
        self.player = player
        self.dailies: list[list[int]] = [[] for _ in RULE_SETS]  # the days that each has played
        for page in range(page_of(LAST_DAY, BOOKS - 1) + 1):
            if store.load_page(page) or page in player.diary.unsaved:
                book = page % BOOKS
                self.dailies[book] += [d for d in _days_of(page) if player.diary.scores(d, book)]
        self.readable = bool(store.found)  # whether any of it can be read
        self.newer = store.locked  # nothing else locks a save in memory

        # Documents that must have been written. The last result may not have reached them yet.
        expected: list[str | int] = ["play"]
        for result in player.recent[:-1]:
            expected.append("records")
            if result.slot == DAILY:
                expected.append(page_of(result.occasion, result.rules_index))
        for document in expected:
            if document not in store.found:
                store.told[document] = "save-unreadable"
        self.losses = [
            ("the last change to " if notice == "save-damaged" else "") + _in_words(document)
            for document, notice in store.told.items()
        ]
