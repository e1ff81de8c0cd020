"""The deal table's bytes, made and read whole. docs/solver.md has the format."""

import io
import struct
from collections import Counter
from typing import NamedTuple

from golf_core.deals import deal_table
from golf_core.deals.deal_table import EXPERT, FAIR, FAIR_DEALS, PLAIN, SCORE_BIAS, UNRATED

_KINDS = (PLAIN, EXPERT, UNRATED)  # in the order of their codes
_CODES = 256
# The sizes of a section's parts.
_HEAD_BYTES = struct.calcsize(deal_table.HEAD)
_BOOK_BYTES = 2 * _CODES  # a best score and a par for each code
_FAIR_BYTES = struct.calcsize(deal_table.FAIR_ENTRY) * len(FAIR) * FAIR_DEALS
_RARE_BYTES = struct.calcsize(deal_table.RARE_ENTRY) * deal_table.RARE_DEALS


class Rating(NamedTuple):
    deal: int
    best: int
    par: int | None
    level: int


class Section(NamedTuple):
    """One rule set's part."""

    numbered: list[Rating]  # deals 1 to 32,000, none with a fair level
    fair: list[Rating]  # easy, medium and hard for each thousand


class _Stored(NamedTuple):
    """A rating as the numbers that are stored. A score of 0 stands for none."""

    kind: int
    best: int
    par: int


def _stored(rating: Rating) -> _Stored:
    par = 0 if rating.par is None else rating.par + SCORE_BIAS
    return _Stored(_KINDS.index(rating.level), rating.best + SCORE_BIAS, par)


def _rare(level: int) -> _Stored:
    """What stands in for the ratings of this level that have no code of their own."""
    return _Stored(_KINDS.index(level), best=0, par=0)


def _fair_entry(rating: Rating) -> bytes:
    scores = (-rating.best << 4) | -(rating.par or 0)
    return struct.pack(deal_table.FAIR_ENTRY, rating.deal % FAIR_DEALS, scores)


def encode(section: Section) -> bytes:
    """The commonest ratings get a code each. The rest share one for each kind, with no scores."""
    stored = [_stored(rating) for rating in section.numbered]
    common = [entry for entry, _ in Counter(stored).most_common(_CODES - len(_KINDS))]
    # Once they are sorted, each kind's codes are together, and start with its rare one.
    book = sorted(common + [_rare(level) for level in _KINDS])
    code_of = {entry: code for code, entry in enumerate(book)}
    experts = sum(rating.level == EXPERT for rating in section.numbered)

    head = struct.pack(deal_table.HEAD, code_of[_rare(EXPERT)], code_of[_rare(UNRATED)], experts)
    scores = b"".join(bytes((entry.best, entry.par)) for entry in book).ljust(_BOOK_BYTES, b"\0")
    codes = bytes(code_of.get(entry, code_of[_rare(_KINDS[entry.kind])]) for entry in stored)
    fair = b"".join(map(_fair_entry, section.fair))
    rare = [
        struct.pack(deal_table.RARE_ENTRY, deal, entry.best, entry.par)
        for deal, entry in enumerate(stored, 1)
        if entry not in code_of
    ]
    if len(rare) > deal_table.RARE_DEALS:
        raise ValueError(f"{len(rare)} deals have rare scores: there is no room for so many")
    return head + scores + codes + fair + b"".join(rare).ljust(_RARE_BYTES, b"\xff")


def decode(data: bytes) -> Section:
    read = io.BytesIO(data).read
    first_expert, first_unrated, _ = struct.unpack(deal_table.HEAD, read(_HEAD_BYTES))
    book = read(_BOOK_BYTES)
    codes = read(deal_table.TABLE_DEALS)
    fair_entries = struct.iter_unpack(deal_table.FAIR_ENTRY, read(_FAIR_BYTES))
    rare_entries = struct.iter_unpack(deal_table.RARE_ENTRY, read(_RARE_BYTES))
    rare = {deal: (best, par) for deal, best, par in rare_entries}

    numbered = []
    for deal, code in enumerate(codes, 1):
        best, par = rare.get(deal) or book[2 * code : 2 * code + 2]
        level = PLAIN if code < first_expert else EXPERT if code < first_unrated else UNRATED
        numbered.append(Rating(deal, best - SCORE_BIAS, par - SCORE_BIAS if par else None, level))
    fair = []
    for index, (number, scores) in enumerate(fair_entries):
        thousand, place = divmod(index, len(FAIR))
        deal = thousand * FAIR_DEALS + number
        fair.append(Rating(deal, best=-(scores >> 4), par=-(scores & 15), level=FAIR[place]))
    return Section(numbered, fair)


def decode_all(data: bytes) -> list[Section]:
    size = deal_table.SECTION
    return [decode(data[at : at + size]) for at in range(0, len(data), size)]
