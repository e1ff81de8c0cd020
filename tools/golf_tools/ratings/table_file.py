"""The deal table's bytes, made and read whole. docs/solver.md has the format."""

import struct
from collections import Counter
from typing import NamedTuple

from golf_core.deals import deal_table
from golf_core.deals.deal_table import EXPERT, FAIR, FAIR_DEALS, PLAIN, SCORE_BIAS, UNRATED

_KINDS = (PLAIN, EXPERT, UNRATED)  # in the order of their codes
_CODES = 256


class Rating(NamedTuple):
    deal: int
    best: int
    par: int | None
    level: int


class Section(NamedTuple):
    """One rule set's part."""

    numbered: list[Rating]  # deals 1 to 32,000, none with a fair level
    fair: list[Rating]  # easy, medium and hard for each thousand


def _stored(rating: Rating) -> tuple[int, int, int]:
    par = 0 if rating.par is None else rating.par + SCORE_BIAS
    return _KINDS.index(rating.level), rating.best + SCORE_BIAS, par


def encode(section: Section) -> bytes:
    """The commonest ratings get a code each. The rest share one for each kind, with no scores."""
    stored = [_stored(rating) for rating in section.numbered]
    common = [entry for entry, _ in Counter(stored).most_common(_CODES - len(_KINDS))]
    book = sorted(common + [(kind, 0, 0) for kind in range(len(_KINDS))])
    code = {entry: number for number, entry in enumerate(book)}
    experts = sum(rating.level == EXPERT for rating in section.numbered)
    data = struct.pack(deal_table.HEAD, code[1, 0, 0], code[2, 0, 0], experts)
    data += b"".join(bytes(entry[1:]) for entry in book).ljust(2 * _CODES, b"\0")
    data += bytes(code.get(entry, code[entry[0], 0, 0]) for entry in stored)
    for deal, best, par, _ in section.fair:
        data += struct.pack(deal_table.FAIR_ENTRY, deal % FAIR_DEALS, -best << 4 | -(par or 0))
    rare = [
        struct.pack(deal_table.RARE_ENTRY, deal, *entry[1:])
        for deal, entry in enumerate(stored, 1)
        if entry not in code
    ]
    if len(rare) > deal_table.RARE_DEALS:
        raise ValueError(f"{len(rare)} deals have rare scores: there is no room for so many")
    return data + b"".join(rare).ljust(4 * deal_table.RARE_DEALS, b"\xff")


def decode(data: bytes) -> Section:
    plain, expert, _ = struct.unpack_from(deal_table.HEAD, data)
    book, rest = data[4 : 4 + 2 * _CODES], data[4 + 2 * _CODES :]
    codes, rest = rest[: deal_table.TABLE_DEALS], rest[deal_table.TABLE_DEALS :]
    fair, rest = rest[: 9 * FAIR_DEALS], rest[9 * FAIR_DEALS :]
    rare = {deal: scores for deal, *scores in struct.iter_unpack(deal_table.RARE_ENTRY, rest)}
    section = Section([], [])
    for deal, code in enumerate(codes, 1):
        best, par = rare.get(deal) or book[2 * code : 2 * code + 2]
        level = _KINDS[(code >= plain) + (code >= expert)]
        section.numbered.append(
            Rating(deal, best - SCORE_BIAS, par - SCORE_BIAS if par else None, level)
        )
    for at, (number, scores) in enumerate(struct.iter_unpack(deal_table.FAIR_ENTRY, fair)):
        deal = at // len(FAIR) * FAIR_DEALS + number
        section.fair.append(Rating(deal, -(scores >> 4), -(scores & 15), FAIR[at % len(FAIR)]))
    return section


def decode_all(data: bytes) -> list[Section]:
    size = deal_table.SECTION
    return [decode(data[at : at + size]) for at in range(0, len(data), size)]
