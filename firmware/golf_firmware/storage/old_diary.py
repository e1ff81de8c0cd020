"""Moves the diary of a save of format 1 or 2, which has a file for each page, into today's files.

A page is taken from its old files only if it has no new copy, and those files go only once it has
both. So the power may fail at any write, and the next power-on carries on from there.
"""

from golf_core.progress.diary import BOOKS
from golf_core.save.envelope import seal
from golf_core.save.pages import PAGE_BYTES, PAGES_IN_A_FILE, UNWRITTEN, pack_page
from golf_firmware.parts import Folder
from golf_firmware.storage.places import OLD_DIARY, copies_of, offset_of, old_document

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_OLDEST = 0  # a sequence number below that of any copy that the game has written


def _old_pages(folder: Folder) -> set[int]:
    pages = set()
    for name in folder.listdir(OLD_DIARY):
        book, leaf, copy = name[:1], name[2:-2], name[-2:]  # a name is like "0-3.a"
        if book.isdigit() and leaf.isdigit() and copy in (".a", ".b"):
            pages.add(int(leaf) * BOOKS + int(book))
    return pages


def _fill_file(folder: Folder, name: str, pages: range, moving: dict[int, bytes]) -> None:
    """Put the moving pages in their places, unless the game has written there since."""
    blank = UNWRITTEN * PAGE_BYTES
    places = []
    for page in pages:
        there = folder.read(name, offset_of(page), PAGE_BYTES)
        if there is None or there == blank:
            there = moving.get(page, blank)
        if len(there) < PAGE_BYTES:  # the file was cut short, and this page reads as damaged
            there += bytes(PAGE_BYTES - len(there))
        places.append(there)
    folder.create(name, *places)


def move_diary(
    folder: Folder, load: "Callable[[int], bytearray | None]", locked: "Callable[[], bool]"
) -> None:
    """`load` gives a page as the game reads it, and may find that the save must be `locked`."""
    waiting = _old_pages(folder)
    while waiting:
        first = (min(waiting) // PAGES_IN_A_FILE) * PAGES_IN_A_FILE
        pages = range(first, first + PAGES_IN_A_FILE)
        moving = {}
        for page in pages:
            if page in waiting and (entries := load(page)):
                moving[page] = seal(pack_page(entries), _OLDEST)
            waiting.discard(page)
        if locked():
            return
        for name in copies_of(first):
            _fill_file(folder, name, pages, moving)
        for page in moving:
            for name in copies_of(old_document(page)):
                folder.remove(name)
    for name in folder.listdir(OLD_DIARY):  # damaged copies that were set aside, and the like
        folder.rename(OLD_DIARY + "/" + name, OLD_DIARY + "-" + name)
    folder.remove(OLD_DIARY)
