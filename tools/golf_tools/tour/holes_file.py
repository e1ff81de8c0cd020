"""The bytes of the Tour's file, made and read whole, and the holes that they stand for."""

import struct
from typing import NamedTuple

from golf_core.deals import deal_table
from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import DEAL_FIELD, PLACES, course_name, course_rules
from golf_core.game.rules import RuleSet
from golf_tools.errors import CheckFailed

SIZE = PLACES * struct.calcsize(DEAL_FIELD)


class Hole(NamedTuple):
    """A fair deal, with what the deal table says of it."""

    deal: int
    rule_set: RuleSet
    best: int
    par: int
    level: int


def fair_hole(deal: int, rule_set: RuleSet) -> Hole:
    best, par, level = deal_table.look_up(deal, rule_set)
    if best is None or par is None or level not in deal_table.FAIR:
        raise CheckFailed(f"deal {deal} is not a fair deal of {rule_set.title}")
    return Hole(deal, rule_set, best, par, level)


def place_name(place: int) -> str:
    course, hole = divmod(place, HOLES)
    return f"{course_name(course)}, hole {hole + 1}"


def by_course(holes: list[Hole]) -> list[list[Hole]]:
    return [holes[first : first + HOLES] for first in range(0, len(holes), HOLES)]


def encode(holes: list[Hole]) -> bytes:
    return b"".join(struct.pack(DEAL_FIELD, hole.deal) for hole in holes)


def decode(data: bytes) -> list[Hole]:
    """In order of play."""
    if len(data) != SIZE:
        raise CheckFailed(f"the Tour has {len(data):,} bytes, not {SIZE:,}")
    holes = []
    for place, (deal,) in enumerate(struct.iter_unpack(DEAL_FIELD, data)):
        try:
            holes.append(fair_hole(deal, course_rules(place // HOLES)))
        except CheckFailed as fault:
            raise CheckFailed(f"{place_name(place)}: {fault}") from None
    return holes
