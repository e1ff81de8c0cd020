"""Where in the save's folder each copy of a document is.

A document is "play", "records" or "recent", or else the number of a page of the diary.
"""

from golf_core.progress.diary import BOOKS
from golf_core.save.pages import PAGE_BYTES, PAGES_IN_A_FILE

OLD_DIARY = "days"  # formats 1 and 2 have a document for each page in this folder


def copies_of(document: str | int) -> list[str]:
    """The names of a document's files.

    A small file lives in its folder's pair of blocks, and littlefs levels wear poorly on a board
    that is often switched off. So `play`, which is written at every move, has eight folders.
    """
    if document == "play":
        return ["%d/play" % n for n in range(8)]
    if isinstance(document, int):
        document = "diary/%d" % (document // PAGES_IN_A_FILE)
    return [document + ".a", document + ".b"]


def offset_of(page: int) -> int:
    return (page % PAGES_IN_A_FILE) * PAGE_BYTES


def old_document(page: int) -> str:
    return OLD_DIARY + "/%d-%d" % (page % BOOKS, page // BOOKS)
