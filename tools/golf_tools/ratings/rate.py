"""What the deal table says of deals: best scores, pars, and which are the fair deals."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from golf_core import Game
from golf_core.deals.deal_table import EASY, EXPERT, FAIR_DEALS, HARD, MEDIUM, PLAIN, UNRATED
from golf_core.game.position import replay
from golf_core.game.rules import RuleSet
from golf_tools.errors import CheckFailed
from golf_tools.players.compiled import compiled_caddie, follow
from golf_tools.players.models import CARELESS, LEARNT, VARIED, scores
from golf_tools.ratings.table_file import Rating
from golf_tools.solver.best import solve
from golf_tools.solver.plain import is_plain

_PLAYS = 99  # of each deal by a model player; an odd number has a median
# How often the careless and the varied player would clear each level's ideal deal.
_IDEALS = {EASY: (0.60, 0.92), MEDIUM: (0.17, 0.68), HARD: (0.01, 0.57)}
_MOST_SIFTED = 300
_SHORTLIST = 16  # the solver's lanes
_LOWEST_BEST = -15  # that an entry has room for
# What it adds to a deal's distance from the ideal if its par is perfect, and if the varied player
# beats that seldom or often, or nearly always makes it. Dead King has few easy deals to pick from.
_PAR_FAULTS, _PAR_FAULTS_IF_SCARCE = (9, 0.18), (0.2, 0.09)
_SELDOM, _OFTEN, _NEARLY_ALWAYS = 0.14, 0.37, 0.78


def is_scarce(rule_set: RuleSet, level: int) -> bool:
    return rule_set.name == "dead-king" and level == EASY


def _bests(rule_set: RuleSet, deals: Sequence[int], prove: bool) -> list[int]:
    solutions = solve([Game(deal, rule_set.name) for deal in deals], lines=prove)
    for deal, (best, line) in zip(deals, solutions, strict=True):
        if line is not None and replay(deal, rule_set.name, line).score() != best:
            raise CheckFailed(f"{rule_set.name} deal {deal}: the line {line} does not score {best}")
    return [solution.best for solution in solutions]


def _par(varied: NDArray[np.int8]) -> int:
    return int(np.median(varied))


def rate(rule_set: RuleSet, prove: bool, deals: range) -> list[Rating]:
    """With `prove`, a line that reaches each best score is replayed."""
    ratings = []
    for deal, best in zip(deals, _bests(rule_set, deals, prove), strict=True):
        if best > 0:
            ratings.append(Rating(deal, best, None, UNRATED))
        else:
            par = _par(scores(VARIED, rule_set, [deal], _PLAYS)[0])
            level = PLAIN if is_plain(Game(deal, rule_set.name)) else EXPERT
            ratings.append(Rating(deal, best, par, level))
    return ratings


def _nearest(rule_set: RuleSet, prove: bool, level: int, gaps: dict[int, float]) -> Rating | None:
    """`gaps` has the deals to choose from, and how far the careless player is from the ideal."""
    deals, ranked = list(gaps), []
    perfect, lopsided = _PAR_FAULTS_IF_SCARCE if is_scarce(rule_set, level) else _PAR_FAULTS
    for deal, best, varied in zip(
        deals, _bests(rule_set, deals, prove), scores(VARIED, rule_set, deals, _PLAYS), strict=True
    ):
        par = min(0, _par(varied))
        beaten, made = np.mean(varied < par), np.mean(varied <= par)
        distance = gaps[deal] + abs(np.mean(varied <= 0) - _IDEALS[level][1])
        balanced = _SELDOM <= beaten <= _OFTEN and made <= _NEARLY_ALWAYS
        distance += perfect * (par == best) + lopsided * (not balanced)
        ranked.append((distance, Rating(deal, best, par, level)))
    for _, rating in sorted(ranked):
        game = Game(rating.deal, rule_set.name)
        if rating.best >= _LOWEST_BEST and follow(compiled_caddie(), game) <= 0:
            return rating
    return None


def _fair_in(rule_set: RuleSet, prove: bool, thousand: int) -> list[Rating]:
    numbers = range(max(1, thousand * FAIR_DEALS), (thousand + 1) * FAIR_DEALS)
    cleared = np.flatnonzero(scores(LEARNT, rule_set, numbers) <= 0)
    deals = [numbers[at] for at in cleared[:_MOST_SIFTED]]
    rates = np.mean(scores(CARELESS, rule_set, deals, 2 * _PLAYS) <= 0, axis=1)
    careless = dict(zip(deals, rates.tolist(), strict=True))
    chosen = []
    for level, (ideal, _) in _IDEALS.items():
        gaps = sorted((abs(sqrt(careless[deal]) - sqrt(ideal)), deal) for deal in careless)
        shortlists = (gaps[at : at + _SHORTLIST] for at in range(0, len(gaps), _SHORTLIST))
        found = (_nearest(rule_set, prove, level, {d: g for g, d in few}) for few in shortlists)
        rating = next(filter(None, found), None)
        if not rating:
            raise CheckFailed(f"{rule_set.name}: too few fair deals from {numbers[0]} on")
        del careless[rating.deal]
        chosen.append(rating)
    return chosen


def choose_fair(rule_set: RuleSet, prove: bool, thousands: range) -> list[list[Rating]]:
    """From each thousand deal numbers, the one nearest each level's ideal that the caddie clears.

    Only deals that the learnt player clears are looked at. The planner has no part in it.
    """
    return [_fair_in(rule_set, prove, thousand) for thousand in thousands]
