"""Reads a save's files as the game would, and changes nothing."""

import datetime
from typing import NamedTuple

from golf_core.deals.dates import LAST_DAY, date_of
from golf_core.progress.attempt import FREE
from golf_core.progress.player import Player
from golf_core.progress.save.envelope import DamagedSave, NewerSave, unseal
from golf_firmware.storage.store import Store
from golf_tools.errors import UsageError

Files = dict[str, bytes]  # by name within the save's folder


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


class Saved(NamedTuple):
    player: Player
    notices: list[str]  # as `Store.notices`: it grows as the diary is read

    def dailies(self, rules_index: int) -> dict[datetime.date, tuple[int, int]]:
        """The first and lowest score of each day that has one."""
        days = {day: self.player.diary.scores(day, rules_index) for day in range(LAST_DAY + 1)}
        return {datetime.date(*date_of(day)): scores for day, scores in days.items() if scores}


def read_player(files: Files, place: str, whole: bool = False) -> Saved:
    """With `whole`, a save is refused if a document that it needs to start has no good copy."""
    for data in files.values():
        try:
            unseal(data)
        except NewerSave:
            raise UsageError(f"{place} is from a newer Pico Golf: update, then try again") from None
        except DamagedSave:
            pass  # another copy may do
    store = Store(_Copy(files))
    player = store.load()
    lost = "save-unreadable" in store.notices
    if not (player.slots[FREE] or player.recent) or whole and (lost or not player.slots[FREE]):
        raise UsageError(f"{place} holds no save that can be read")
    return Saved(player, store.notices)
