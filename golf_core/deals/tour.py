"""The Tour's courses. Everyone plays the same holes, so nothing here may ever change.

Courses count from 0. A hole's *place* counts from 0 through the whole Tour, course by course.
`pico-golf tour build` chooses the deals, which stay in flash: a u32 for each place.
"""

from struct import unpack

from golf_core.deals.schedule import HOLES
from golf_core.game.rules import RULE_SETS, RuleSet

COURSES = 12
PLACES = COURSES * HOLES
DEAL_FIELD = "<I"
_DEAL_BYTES = 4
# One string, since a board would keep twelve short ones in its heap for good.
_NAMES = (
    "Daisy Meadow,Willow Brook,Sandy Cove,Pine Ridge,Red Mesa,Heather Moor,"
    "Maple Valley,Palm Lagoon,Castle Crag,Frost Fjord,Ember Peak,King's End"
)
_RULES = (0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 0, 3)  # each course's place in RULE_SETS
# On a board `__file__` is the bundle's, and the build puts the deals beside that.
PATH = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "tour.bin"


def course_name(course: int) -> str:
    return _NAMES.split(",")[course]


def course_rules(course: int) -> RuleSet:
    return RULE_SETS[_RULES[course]]


def places_in(course: int) -> range:
    return range(course * HOLES, (course + 1) * HOLES)


def deal_at(place: int) -> int:
    with open(PATH, "rb") as file:
        file.seek(place * _DEAL_BYTES)
        field = file.read(_DEAL_BYTES)
    if len(field) < _DEAL_BYTES:
        raise OSError("the Tour's deals are damaged")
    deal: int = unpack(DEAL_FIELD, field)[0]
    return deal
