"""Loads and saves the player. Each document has several copies, written in turn.

`play` is written first, and a change is safe from then on. It carries the latest results, so if
the power goes before the other documents are written, `catch_up` replays the results into them.
"""

from golf_core.errors import GolfError
from golf_core.progress.diary import BOOKS, Diary, page_of
from golf_core.progress.player import Player
from golf_core.progress.records import Records
from golf_core.save.envelope import VERSION, NewerSave, seal, unseal
from golf_core.save.pack import pack_play, pack_results
from golf_core.save.pack_records import pack_records
from golf_core.save.pages import (
    PAGE_BYTES,
    PAGES_IN_A_FILE,
    UNWRITTEN,
    may_have_score,
    pack_page,
    unpack_page,
)
from golf_firmware.parts import Folder
from golf_firmware.storage.places import OLD_DIARY, copies_of, offset_of, old_document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")


class Store:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        # For each document: the sequence number of its newest copy, and which copy that is.
        self._latest: dict[str | int, tuple[int, int]] = {}
        self._migrated = False  # the last document loaded was of an earlier format
        self._old_diary = False  # some pages may still be in the files of an earlier format
        self._must_move_diary = False  # it is tried once at each power-on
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
        from golf_core.save.unpack import (
            catch_up,
            new_player,
            unpack_play,
            unpack_records,
            unpack_results,
        )

        try:
            self._old_diary = self._must_move_diary = self._folder.exists(OLD_DIARY)
        except OSError:
            self._lock("save-locked")
        records = self._load("records", unpack_records) or Records()
        records.changed = self._migrated  # so that the next power-on need not migrate them
        diary = Diary(self.load_page, self._find_books)
        player = self._load("play", lambda body: unpack_play(body, records, diary))
        player = player or new_player(records, diary)
        has_old_games = self._migrated
        player.changed = has_old_games
        catch_up(player, self._load("recent", unpack_results) or [])
        if has_old_games:
            from golf_core.save.old_games import count_old_games

            count_old_games(player)
        player.count_ended(player.last_day or 0)
        return player

    def load_page(self, page: int) -> bytearray | None:
        entries = self._load(page, unpack_page)
        if not entries and self._old_diary:
            return self._load(old_document(page), unpack_page)
        return entries

    def _find_books(self, day: int) -> dict[int, set[int]]:
        """The books that may have a score for this day, and those for the day before, by day.

        A day's pages lie side by side, so one read of each file gives a look at them all. A day
        that it cannot tell about is left out.
        """
        if self._old_diary:
            return {}
        first = page_of(day, 0)
        found: dict[int, set[int]] = {day: set()}
        if page_of(day - 1, 0) == first:
            found[day - 1] = set()
        try:
            for name in copies_of(first):
                data = self._folder.read(name, offset_of(first), BOOKS * PAGE_BYTES)
                for asked, books in found.items():
                    for book in range(BOOKS):
                        if data is not None and may_have_score(data, book * PAGE_BYTES, asked):
                            books.add(book)
        except (OSError, MemoryError):
            return {}
        return found

    def _read(self, document: str | int, name: str) -> bytes | None:
        """One copy, or None if it has never been written."""
        if isinstance(document, str):
            return self._folder.read(name)
        data = self._folder.read(name, offset_of(document), PAGE_BYTES)
        return None if data == UNWRITTEN * PAGE_BYTES else data

    def _load(self, document: str | int, read: "Callable[[bytes], T]") -> "T | None":
        """What `read` makes of the newest copy that it accepts. Damaged copies are set aside."""
        names = copies_of(document)
        found = []
        damaged = {}
        for copy, name in enumerate(names):
            data = None
            try:
                data = self._read(document, name)
                if data is not None:
                    sequence, version, body = unseal(data)
                    found.append((sequence, version, body, copy))
            except NewerSave:
                self._lock("save-newer")
            except (GolfError, OSError):  # not MemoryError, which says nothing about the file
                damaged[copy] = data
        loaded = None
        notice = "save-unreadable" if found or damaged else ""
        self._migrated = False
        for sequence, version, body, copy in sorted(found, reverse=True):
            try:
                if version == 1:
                    from golf_core.save.migrate import migrate

                    body = migrate(document, body)
                loaded = read(body)
            except GolfError:
                damaged[copy] = seal(body, sequence)
            else:
                self._latest[document] = (sequence, copy)
                self._migrated = version < VERSION
                # Only the copy after this one can have been newer.
                next_copy = (copy + 1) % len(names)
                notice = "save-damaged" if next_copy in damaged else ""
                break
        for copy, data in damaged.items():
            self._set_aside(document, names[copy], data)
        if notice and not self.locked:
            self._tell(notice)
        return loaded

    def _set_aside(self, document: str | int, name: str, data: bytes | None) -> None:
        """Keep a damaged copy under another name.

        A page is copied out, and its neighbours stay. If it could not even be read, there is no
        `data`, and its whole file is renamed, as any other document's is.
        """
        if self.locked:
            return
        folder = self._folder
        try:
            number = 1
            while folder.exists(aside := "%s.bad%d" % (name, number)):
                number += 1
            if isinstance(document, int) and data is not None:
                folder.create(aside, data)
                folder.update(name, offset_of(document), UNWRITTEN * PAGE_BYTES)
            else:
                folder.rename(name, aside)
        except OSError:
            self._lock("save-locked")

    def save_play(self, player: Player) -> None:
        """This alone makes every move and result safe, and it seldom waits for an erase."""
        if player.changed:
            self._save("play", pack_play(player))
            player.changed = False

    def save(self, player: Player) -> None:
        """Write whatever has changed. After an OSError, the rest stays marked as changed."""
        self.save_play(player)
        pages = player.diary.unsaved
        for page in list(pages):
            self._save(page, pack_page(pages[page]))
            del pages[page]
        if player.records.changed:
            self._save("records", pack_records(player.records))
            player.records.changed = False
        elif player.unfiled:  # `recent` takes an erase too, so it waits for the next save
            self._save("recent", pack_results(player.recent))
            player.unfiled = []
        # By now `play` is of today's format, so no earlier release will write to the old diary.
        if self._must_move_diary and not self.locked:
            self._must_move_diary = False
            try:
                from golf_firmware.storage.old_diary import move_diary

                move_diary(self._folder, self.load_page, lambda: self.locked)
                self._old_diary = self._folder.exists(OLD_DIARY)
            except (OSError, MemoryError):
                pass  # the pages that are left are read where they are

    def rescue(self, player: Player) -> None:
        """Save a player that an error may have left half changed.

        Only `play` is written, and only if it would load. The rest then catches up from it.
        """
        from golf_core.save.unpack import unpack_play

        try:
            body = pack_play(player)
            unpack_play(body, player.records, player.diary)
            self._save("play", body)
        except (GolfError, OSError):
            pass  # the last save stands

    def _save(self, document: str | int, body: bytes) -> None:
        if self.locked:
            return
        folder = self._folder
        names = copies_of(document)
        sequence, copy = self._latest.get(document, (0, -1))
        sequence += 1
        copy = (copy + 1) % len(names)
        name = names[copy]
        data = seal(body, sequence)
        exists = folder.exists(name)
        if isinstance(document, int):
            if not exists:
                blanks = [UNWRITTEN * PAGE_BYTES] * PAGES_IN_A_FILE
                folder.create(name, *blanks)
            folder.update(name, offset_of(document), data)
        elif exists:
            folder.replace(name, data)
        else:
            folder.create(name, data)
        self._latest[document] = (sequence, copy)
