"""Checks the Tour's holes. The model players play each afresh, and the chooser is not asked."""

from statistics import fmean

from golf_core.deals.deal_table import TABLE_DEALS
from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import course_name
from golf_core.game.position import Game, replay
from golf_tools.errors import CheckFailed
from golf_tools.players.compiled import compiled_caddie, follow
from golf_tools.solver.best import solve
from golf_tools.tour.holes_file import Hole, place_name
from golf_tools.tour.trials import (
    ALWAYS,
    GENTLE_HOLES,
    OPENING_COURSES,
    Rates,
    cursor_score,
    rates,
)

SEED = 3  # not the chooser's
_PLAYS = 2000
# Rates: the least and the most that the planner may clear of the first course and the last,
_FIRST_COURSE = 800
_LAST_COURSE = 200
# the least at which the varied player may make par and beat it, on any hole,
_MAKES_PAR = 500
_BEATS_PAR = 150
# and the least that the careless player may clear of a gentle hole.
_GENTLE = 600
_THIRD = HOLES // 3


def _require(holds: bool, where: str, fault: str) -> None:
    if not holds:
        raise CheckFailed(f"{where}: {fault}")


def _percent(rate: float) -> str:
    return f"{rate / ALWAYS:.1%}"


def _check_deals(holes: list[Hole]) -> None:
    """These checks need nothing compiled, so they come first."""
    for place, hole in enumerate(holes):
        where = place_name(place)
        is_new = all(earlier.deal != hole.deal for earlier in holes[:place])
        _require(is_new, where, f"an earlier hole is also deal {hole.deal}")
        _require(hole.deal > TABLE_DEALS, where, "a daily or a round could use its deal")
        _require(hole.best < hole.par, where, "its par cannot be beaten")
        if place >= OPENING_COURSES * HOLES:
            _require(cursor_score(hole) > hole.par, where, "following the cursor makes par")


def _check_clears(where: str, hole: Hole) -> None:
    rules = hole.rule_set.name
    best, line = solve([Game(hole.deal, rules)], lines=True)[0]
    _require(best == hole.best, where, f"the solver's best is {best}, not {hole.best}")
    replayed = replay(hole.deal, rules, line or "").score()
    _require(replayed == best, where, f"the solver's line scores {replayed}, not {best}")
    caddies = follow(compiled_caddie(), Game(hole.deal, rules))
    _require(caddies <= 0, where, "the caddie does not clear it")


def _check_rates(place: int, found: Rates) -> None:
    checks = [
        ("the varied player makes par", found.varied_makes_par, _MAKES_PAR),
        ("the varied player beats par", found.varied_beats_par, _BEATS_PAR),
    ]
    if place < GENTLE_HOLES:
        checks.append(("the careless player clears it", found.careless_clears, _GENTLE))
    for words, rate, least in checks:
        _require(rate >= least, place_name(place), f"{words} in only {_percent(rate)} of games")


def check_slope(planner_clears: list[list[int]]) -> None:
    """Check that the Tour gets harder, from the planner's rate at each hole of each course."""
    means = [fmean(course) for course in planner_clears]
    last = len(means) - 1
    for course, (mean, clears) in enumerate(zip(means, planner_clears, strict=True)):
        where = course_name(course)
        measured = f"the planner clears {_percent(mean)} of games"
        if course == 0:
            _require(mean >= _FIRST_COURSE, where, f"{measured}, too few for the first course")
        else:
            _require(mean <= means[course - 1], where, f"{measured}, more than the course before")
        if course == last:
            _require(mean <= _LAST_COURSE, where, f"{measured}, too many for the last course")
        gets_harder = sum(clears[:_THIRD]) > sum(clears[-_THIRD:])
        _require(gets_harder, where, "its last holes are no harder than its first")


def verify(holes: list[Hole]) -> list[list[Rates]]:
    """Check each hole, and their order. Returns the rates at each hole of each course."""
    _check_deals(holes)
    found = []
    for place, hole in enumerate(holes):
        _check_clears(place_name(place), hole)
        found.append(rates(hole, _PLAYS, SEED))
        _check_rates(place, found[place])
    courses = [found[first : first + HOLES] for first in range(0, len(found), HOLES)]
    check_slope([[each.planner_clears for each in course] for course in courses])
    return courses
