"""Chooses the Tour's holes: each has a target difficulty, and gets the fair deal that suits it."""

from functools import partial
from typing import NamedTuple

from tqdm import tqdm

from golf_core.deals import deal_table
from golf_core.deals.deal_table import EASY, FAIR, FAIR_DEALS, HARD, MEDIUM, TABLE_DEALS
from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import PLACES, course_rules
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_tools.errors import CheckFailed
from golf_tools.tour.holes_file import Hole, fair_hole, place_name
from golf_tools.tour.trials import (
    ALWAYS,
    GENTLE_HOLES,
    OPENING_COURSES,
    Rates,
    cursor_score,
    rates,
)

SEED = 2  # the deal table was made with 0, and is checked with 1
# The planner's rate of clears that is wanted of each course. The steps are widest in the middle,
# where a measured rate varies most.
_TARGETS = (950, 900, 830, 750, 660, 570, 470, 380, 290, 210, 140, 80)
_SIFTING_PLAYS = 100
_PLAYS = 1000
# The least rates at which the varied player may make par, and beat it.
_MAKES_PAR = 550
_BEATS_PAR = 180
_CURSOR_CLEARS = 30  # the cost of a hole that the cursor clears, as a miss of the target


class Candidate(NamedTuple):
    hole: Hole
    rates: Rates
    cursor: int  # the score of a player who follows it


def _has_par_in_reach(found: Rates) -> bool:
    return found.varied_makes_par >= _MAKES_PAR and found.varied_beats_par >= _BEATS_PAR


def _candidates(rule_set: RuleSet) -> list[Candidate]:
    """The fair deals that are good to play. None is a daily's or a round's, which are low."""
    deals = [deal_table.nth(rule_set, level, n) for level in FAIR for n in range(FAIR_DEALS)]
    candidates = []
    for deal in tqdm(deals, desc=rule_set.title, unit="deal", disable=None, leave=False):
        hole = fair_hole(deal, rule_set)
        if deal <= TABLE_DEALS or hole.best >= hole.par:
            continue
        if not _has_par_in_reach(rates(hole, _SIFTING_PLAYS, SEED)):
            continue
        found = rates(hole, _PLAYS, SEED)
        if _has_par_in_reach(found):
            candidates.append(Candidate(hole, found, cursor_score(hole)))
    return candidates


def _target(place: int) -> int:
    """A course's middle hole has the course's own target. Those before it are easier."""
    course, hole = divmod(place, HOLES)
    middle = _TARGETS[course]
    step = 20 if 200 <= middle <= 800 else 10
    return middle + (HOLES // 2 - hole) * step


def _level(target: int) -> int:
    """The level whose deals are typically about this hard."""
    if target >= 600:
        return EASY
    return MEDIUM if target >= 300 else HARD


def _may_go_at(place: int, candidate: Candidate) -> bool:
    if place >= OPENING_COURSES * HOLES and candidate.cursor <= candidate.hole.par:
        return False
    return candidate.hole.level == _level(_target(place))


def _unfitness(place: int, candidate: Candidate) -> int:
    """How poorly a candidate would suit a place.

    Above all it should be near the target. An opening course should forgive a careless player, and
    a later one should not fall to the cursor.
    """
    found = candidate.rates
    unfitness = abs(found.planner_clears - _target(place))
    if place < OPENING_COURSES * HOLES:
        careless_fails = ALWAYS - found.careless_clears
        unfitness += careless_fails // (4 if place < GENTLE_HOLES else 20)
    elif candidate.cursor <= 0:
        unfitness += _CURSOR_CLEARS
    return unfitness


def choose() -> list[Hole]:
    """For each place in turn, the fittest candidate whose deal is not yet used."""
    candidates = [_candidates(rule_set) for rule_set in RULE_SETS]
    chosen: list[Hole] = []
    for place in range(PLACES):
        used = {hole.deal for hole in chosen}
        own = candidates[course_rules(place // HOLES).index]
        free = [c for c in own if c.hole.deal not in used and _may_go_at(place, c)]
        if not free:
            raise CheckFailed(f"no deal suits {place_name(place)}")
        chosen.append(min(free, key=partial(_unfitness, place)).hole)
    return chosen
