"""The diary's pages, which are read as well as written while the game runs.

A file takes a whole block of flash, so eight pages share one. Each is sealed by itself, and has a
fixed place there, so that it can be read and written without the others.
"""

from golf_core.progress.diary import HELP_BITS_AT, PAGE_DAYS, PAGE_LENGTH, SCORE_BITS
from golf_core.save.envelope import ENVELOPE_BYTES, check, make_part, parts_of
from golf_core.save.schema import FIRST_PART, HELP_PART, LOWEST_PART, PADDING_PART

PAGE_BYTES = 512
PAGES_IN_A_FILE = 8
UNWRITTEN = b"."  # fills the place of a page that has no copy there; damage seldom looks like it
_PART_HEAD = 3
_WORST_ENTRY = 35 + 18


def pack_page(page: bytearray) -> bytes:
    """Once it is sealed, it is PAGE_BYTES long."""
    body = make_part(FIRST_PART, b"", page[:PAGE_DAYS])
    body += make_part(LOWEST_PART, b"", page[PAGE_DAYS:HELP_BITS_AT])
    body += make_part(HELP_PART, b"", page[HELP_BITS_AT:])
    spare = PAGE_BYTES - ENVELOPE_BYTES - _PART_HEAD - len(body)
    return body + make_part(PADDING_PART, b"", bytes(spare))


def unpack_page(body: bytes) -> bytearray:
    page = bytearray()
    for kind in (FIRST_PART, LOWEST_PART):
        found = parts_of(body, kind)
        check(len(found) == 1 and len(found[0][1]) == PAGE_DAYS)
        page += found[0][1]
    check(max(entry & SCORE_BITS for entry in page) <= _WORST_ENTRY)
    found = parts_of(body, HELP_PART)  # which earlier formats lack
    page += found[0][1] if found else bytes(PAGE_LENGTH - HELP_BITS_AT)
    check(len(page) == PAGE_LENGTH)
    return page
