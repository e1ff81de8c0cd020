"""Loads and saves the player. Each document has several copies, written in turn.

`play` is written first and is the point of commit: it carries the latest results, which
`catch_up` replays into the other documents if those were not reached.
"""

from golf_core.errors import GolfError
from golf_core.progress.diary import Diary
from golf_core.progress.player import Player
from golf_core.progress.records import Records
from golf_core.progress.save.envelope import VERSION, NewerSave, seal, unseal
from golf_core.progress.save.pack import pack_play, pack_records, pack_results
from golf_core.progress.save.pages import pack_page, unpack_page
from golf_firmware.parts import Folder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")


def _copies(document: str) -> list[str]:
    """A small file lives in its folder's pair of blocks, and littlefs levels wear poorly on a
    board that is often switched off. So `play`, written at every move, has eight folders."""
    if document == "play":
        return ["%d/play" % n for n in range(8)]
    return [document + ".a", document + ".b"]


class Store:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._latest: dict[str, tuple[int, int]] = {}  # each document's sequence and copy
        self._migrated = False  # the last document loaded was of an earlier format
        self.locked = False  # a save is there that must not be written over
        self.notices: list[str] = []  # keys of texts for the player

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def _lock(self, notice: str) -> None:
        if not self.locked:
            self.locked = True
            self._tell(notice)

    def load(self) -> Player:
        """The saved player, or a new one with no game yet."""
        from golf_core.progress.save.unpack import (
            catch_up,
            new_player,
            unpack_play,
            unpack_records,
            unpack_results,
        )

        records = self._load("records", unpack_records) or Records()
        records.changed = self._migrated  # so that the next power-on need not
        diary = Diary(lambda page: self._load("days/" + page, unpack_page))
        player = self._load("play", lambda body: unpack_play(body, records, diary))
        player = player or new_player(records, diary)
        player.changed = self._migrated
        catch_up(player, self._load("recent", unpack_results) or [])
        return player

    def _load(self, document: str, read: "Callable[[bytes], T]") -> "T | None":
        names = _copies(document)
        found, damaged = [], []
        for copy, name in enumerate(names):
            try:
                data = self._folder.read(name)
                if data is not None:
                    found.append(unseal(data) + (copy,))
            except NewerSave:
                self._lock("save-newer")
            except (GolfError, OSError):  # not MemoryError, which says nothing about the file
                damaged.append(copy)
        loaded, notice = None, "save-unreadable" if found or damaged else ""
        self._migrated = False
        for sequence, version, body, copy in sorted(found, reverse=True):
            try:
                if version < VERSION:
                    from golf_core.progress.save.migrate import migrate

                    body = migrate(document, version, body)
                loaded = read(body)
            except GolfError:
                damaged.append(copy)
            else:
                self._latest[document] = (sequence, copy)
                self._migrated = version < VERSION
                # Only the copy after this one can have been newer.
                notice = "save-damaged" if (copy + 1) % len(names) in damaged else ""
                break
        for copy in damaged:
            self._set_aside(names[copy])
        if notice and not self.locked:
            self._tell(notice)
        return loaded

    def _set_aside(self, name: str) -> None:
        if self.locked:
            return
        try:
            number = 1
            while self._folder.exists("%s.bad%d" % (name, number)):
                number += 1
            self._folder.rename(name, "%s.bad%d" % (name, number))
        except OSError:
            self._lock("save-locked")

    def save(self, player: Player) -> None:
        """Write whatever has changed. After an OSError, the rest stays marked as changed."""
        if player.changed:
            self._save("play", pack_play(player))
            player.changed = False
        pages = player.diary.unsaved
        for page in list(pages):
            self._save("days/" + page, pack_page(pages[page]))
            del pages[page]
        if player.records.changed:
            self._save("records", pack_records(player.records))
            player.records.changed = False
        elif player.unfiled:  # it takes an erase, so it goes with the next change, not this one
            self._save("recent", pack_results(player.recent))
            player.unfiled = 0

    def rescue(self, player: Player) -> None:
        """Save a player that an error may have left half changed.

        Only `play` is written, and only if it would load. The rest then catches up from it.
        """
        from golf_core.progress.save.unpack import unpack_play

        try:
            body = pack_play(player)
            unpack_play(body, player.records, player.diary)
            self._save("play", body)
        except (GolfError, OSError):
            pass  # the last save stands

    def _save(self, document: str, body: bytes) -> None:
        if self.locked:
            return
        names = _copies(document)
        sequence, copy = self._latest.get(document, (0, -1))
        sequence, copy = sequence + 1, (copy + 1) % len(names)
        write = self._folder.replace if self._folder.exists(names[copy]) else self._folder.create
        write(names[copy], seal(body, sequence))
        self._latest[document] = (sequence, copy)
