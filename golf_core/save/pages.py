"""The diary's pages, which are read as well as written while the game runs.

A file takes a whole block of flash, so eight pages share one. Each is sealed by itself, and has a
fixed place there, so that it can be read and written without the others.
"""

from golf_core.deals.deal_table import SCORE_BIAS
from golf_core.game.cards import TABLE_CARDS
from golf_core.progress.diary import HELP_BITS_AT, PAGE_DAYS, PAGE_LENGTH, SCORE_BITS
from golf_core.save.envelope import BODY_AT, ENVELOPE_BYTES, PART_HEAD, check, make_part, parts_of
from golf_core.save.schema import FIRST_PART, HELP_PART, LOWEST_PART, PADDING_PART

PAGE_BYTES = 512
PAGES_IN_A_FILE = 8
UNWRITTEN = b"."  # fills a page's place until it is written; damage seldom looks like this
_FIRST_HEAD = bytes((FIRST_PART, 0, PAGE_DAYS))  # how `pack_page` starts a body
_WORST_ENTRY = TABLE_CARDS + SCORE_BIAS


def pack_page(page: bytearray) -> bytes:
    """Once it is sealed, it is PAGE_BYTES long."""
    body = make_part(FIRST_PART, b"", page[:PAGE_DAYS])
    body += make_part(LOWEST_PART, b"", page[PAGE_DAYS:HELP_BITS_AT])
    body += make_part(HELP_PART, b"", page[HELP_BITS_AT:])
    spare = PAGE_BYTES - ENVELOPE_BYTES - PART_HEAD - len(body)
    return body + make_part(PADDING_PART, b"", bytes(spare))


def unpack_page(body: bytes) -> bytearray:
    page = bytearray()
    for kind in (FIRST_PART, LOWEST_PART):
        found = parts_of(body, kind)
        check(len(found) == 1 and len(found[0][1]) == PAGE_DAYS)
        page += found[0][1]
    # A page has few different bytes, and a set finds them many times faster than a loop.
    check(max([entry & SCORE_BITS for entry in set(page)]) <= _WORST_ENTRY)
    found = parts_of(body, HELP_PART)  # earlier formats lack it
    page += found[0][1] if found else bytes(PAGE_LENGTH - HELP_BITS_AT)
    check(len(page) == PAGE_LENGTH)
    return page


def may_have_score(data: bytes, at: int, day: int) -> bool:
    """Glance at the sealed page that starts `at`. Nothing is checked, so only False is sure."""
    if data.startswith(_FIRST_HEAD, at + BODY_AT):
        return not data.startswith(b"\0", at + BODY_AT + PART_HEAD + day % PAGE_DAYS)
    return not data.startswith(UNWRITTEN, at)
