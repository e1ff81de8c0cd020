"""Loads and saves the player. Each document has two copies, written in turn.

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


class Store:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._latest: dict[str, tuple[int, str]] = {}  # each document's sequence and file
        self.locked = False  # a save is there that must not be written over
        self.notices: list[str] = []  # keys of texts for the player
        try:
            self._names = set(folder.names())
        except OSError:
            self._names = set()
            self._lock("save-locked")

    def _tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def _lock(self, notice: str) -> None:
        if not self.locked:
            self.locked = True
            self._tell(notice)

    def load(self) -> Player:
        """The saved player, or a new one with no game yet."""
        records = self._load("records", save.unpack_records) or Records()
        diary = Diary(lambda year: self._load("days-%d" % year, save.unpack_page))
        player = self._load("play", lambda body: save.unpack_player(body, Player(records, diary)))
        player = player or Player(records, diary)
        player.catch_up()
        return player

    def _load(self, document: str, unpack: "Callable[[bytes], T]") -> "T | None":
        copies, damaged = [], []
        for name in (document + ".a", document + ".b"):
            if name in self._names:
                try:
                    copies.append(save.unseal(self._folder.read(name)) + (name,))
                except save.NewerSave:
                    self._lock("save-newer")
                except (GolfError, OSError, MemoryError):
                    damaged.append(name)
        loaded = None
        for sequence, body, name in sorted(copies, reverse=True):
            try:
                loaded = unpack(body)
            except GolfError:
                damaged.append(name)
            else:
                self._latest[document] = (sequence, name)
                break
        for name in damaged:
            self._set_aside(name)
        if damaged and not self.locked:
            self._tell("save-unreadable" if loaded is None else "save-damaged")
        return loaded

    def _set_aside(self, name: str) -> None:
        if self.locked:
            return
        number = 1
        while "%s.bad%d" % (name, number) in self._names:
            number += 1
        kept = "%s.bad%d" % (name, number)
        try:
            self._folder.rename(name, kept)
        except OSError:
            self._lock("save-locked")
        else:
            self._names.remove(name)
            self._names.add(kept)

    def save(self, player: Player) -> None:
        """Write whatever has changed. After an OSError, the rest stays marked as changed."""
        if player.changed:
            self._save("play", save.pack_player(player))
            player.changed = False
        pages = player.diary.unsaved
        for year in list(pages):
            self._save("days-%d" % year, pages[year])
            del pages[year]
        if player.records.changed:
            self._save("records", save.pack_records(player.records))
            player.records.changed = False

    def _save(self, document: str, body: bytes | bytearray) -> None:
        if self.locked:
            return
        sequence, last = self._latest.get(document, (0, ""))
        name = document + (".b" if last.endswith(".a") else ".a")
        sequence = sequence + 1 & 0xFFFFFFFF
        if name in self._names:
            self._folder.replace(name, save.seal(body, sequence))
        else:
            self._folder.create(name, save.seal(body, sequence))
            self._names.add(name)
        self._latest[document] = (sequence, name)
