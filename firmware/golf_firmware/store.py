"""Loads and saves the player. Each document has several copies, written in turn.

`play` is written first and is the point of commit: it carries the recent results, which
`Player.catch_up` replays into the records and the diary if those were not reached.
"""

from golf_core import save
from golf_core.diary import Diary
from golf_core.errors import GolfError
from golf_core.player import Player
from golf_core.records import Records
from golf_firmware.flash import Folder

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
        self._sound: set[str] = set()  # the files known to be there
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
        from golf_core.unpack import unpack_player, unpack_records

        records = self._load("records", unpack_records) or Records()
        diary = Diary(lambda page: self._load("days/" + page, save.unpack_page))
        player = self._load("play", lambda body: unpack_player(body, Player(records, diary)))
        player = player or Player(records, diary)
        player.catch_up()
        return player

    def _load(self, document: str, unpack: "Callable[[bytes], T]") -> "T | None":
        names = _copies(document)
        found, damaged = [], []
        for copy, name in enumerate(names):
            try:
                data = self._folder.read(name)
                if data is not None:
                    found.append(save.unseal(data) + (copy,))
                    self._sound.add(name)
            except save.NewerSave:
                self._lock("save-newer")
            except (GolfError, OSError):  # not MemoryError, which says nothing about the file
                damaged.append(copy)
        loaded, notice = None, "save-unreadable" if found or damaged else ""
        for sequence, body, copy in sorted(found, reverse=True):
            try:
                loaded = unpack(body)
            except GolfError:
                damaged.append(copy)
            else:
                self._latest[document] = (sequence, copy)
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
        self._sound.discard(name)

    def save(self, player: Player) -> None:
        """Write whatever has changed. After an OSError, the rest stays marked as changed."""
        if player.changed:
            self._save("play", save.pack_player(player))
            player.changed = False
        pages = player.diary.unsaved
        for page in list(pages):
            self._save("days/" + page, pages[page])
            del pages[page]
        if player.records.changed:
            self._save("records", save.pack_records(player.records))
            player.records.changed = False

    def _save(self, document: str, body: bytes | bytearray) -> None:
        if self.locked:
            return
        names = _copies(document)
        sequence, copy = self._latest.get(document, (0, -1))
        sequence, copy = sequence + 1, (copy + 1) % len(names)
        write = self._folder.replace if names[copy] in self._sound else self._folder.create
        write(names[copy], save.seal(body, sequence))
        self._sound.add(names[copy])
        self._latest[document] = (sequence, copy)
