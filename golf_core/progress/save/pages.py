"""The diary's pages, which are read as well as written while the game runs."""

from golf_core.progress.diary import PAGE_DAYS, SCORE_BITS
from golf_core.progress.save.envelope import check, make_part, parts_of
from golf_core.progress.save.schema import FIRST_PART, LOWEST_PART

_WORST_ENTRY = 35 + 18


def pack_page(page: bytearray) -> bytes:
    first = make_part(FIRST_PART, b"", page[:PAGE_DAYS])
    return first + make_part(LOWEST_PART, b"", page[PAGE_DAYS:])


def unpack_page(body: bytes) -> bytearray:
    page = bytearray()
    for kind in (FIRST_PART, LOWEST_PART):
        found = parts_of(body, kind)
        check(len(found) == 1 and len(found[0][1]) == PAGE_DAYS)
        page += found[0][1]
    check(max(entry & SCORE_BITS for entry in page) <= _WORST_ENTRY)
    return page
