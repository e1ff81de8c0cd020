"""Reads a save's files as the game would, and changes nothing."""

import datetime
from typing import Any, NamedTuple

from golf_core.deals.dates import LAST_DAY, date_of
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY
from golf_core.progress.diary import PAGE_DAYS
from golf_core.progress.player import Player
from golf_core.progress.save.envelope import DamagedSave, NewerSave, unseal
from golf_firmware.storage.store import Store
from golf_tools.errors import UsageError

Files = dict[str, bytes]  # by name within the save's folder

_DOCUMENTS = {
    "play": "the games in progress and the settings",
    "records": "the records",
    "recent": "the recent games",
}


class _Copy:
    """A `Folder` in memory."""

    def __init__(self, files: Files) -> None:
        self._files = dict(files)

    def exists(self, name: str) -> bool:
        return name in self._files

    def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    def replace(self, name: str, data: bytes) -> None:
        self._files[name] = data

    create = replace

    def rename(self, old: str, new: str) -> None:
        self._files[new] = self._files.pop(old)


class _Inspector(Store):
    """Notes what the game would tell the player of each document."""

    def __init__(self, files: Files) -> None:
        super().__init__(_Copy(files))
        self.told: dict[str, str] = {}
        self.found: set[str] = set()

    def _load(self, document: str, read: Any) -> Any:
        self.notices = []
        loaded = super()._load(document, read)
        if self.notices:
            self.told.setdefault(document, self.notices[0])
        if loaded is not None:
            self.found.add(document)
        return loaded


def _date(day: int) -> datetime.date:
    return datetime.date(*date_of(min(day, LAST_DAY)))


def _describe(document: str) -> str:
    if document in _DOCUMENTS:
        return _DOCUMENTS[document]
    index, page = map(int, document.removeprefix("days/").split("-"))
    first, last = _date(page * PAGE_DAYS), _date((page + 1) * PAGE_DAYS - 1)
    return f"the calendar's {RULE_SETS[index].title} dailies from {first} to {last}"


class Saved(NamedTuple):
    player: Player
    dailies: list[dict[datetime.date, tuple[int, int]]]  # by rule set: first and lowest scores
    losses: list[str]  # in words
    readable: bool  # any of it


def read_player(files: Files, place: str) -> Saved:
    for data in files.values():
        try:
            unseal(data)
        except NewerSave:
            raise UsageError(f"{place} is from a newer Pico Golf: update, then try again") from None
        except DamagedSave:
            pass  # another copy may do
    store = _Inspector(files)
    player = store.load()
    dailies = [
        {_date(day): s for day in range(LAST_DAY + 1) if (s := player.diary.scores(day, r.index))}
        for r in RULE_SETS
    ]
    # Documents that must have been written. The last result may not have reached them yet.
    expected = ["play"]
    for result in player.recent[:-1]:
        expected.append("records")
        if result.slot == DAILY:
            expected.append(f"days/{result.rules_index}-{result.occasion // PAGE_DAYS}")
    store.told |= {name: "save-unreadable" for name in expected if name not in store.found}
    losses = [
        ("the last change to " if notice == "save-damaged" else "") + _describe(document)
        for document, notice in store.told.items()
    ]
    return Saved(player, dailies, losses, bool(store.found))
