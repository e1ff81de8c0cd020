"""What the deal table says of deals: best scores, pars, and which are the fair deals."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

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


class _Ideal(NamedTuple):
    """How often each of two model players would clear a level's ideal deal."""

    careless: float
    varied: float


class _Penalties(NamedTuple):
    """What each fault of a deal's par adds to the deal's distance from the ideal."""

    perfect: float  # par is the best score, so it cannot be beaten
    lopsided: float  # the varied player beats it seldom or often, or nearly always makes it


_PLAYS = 99  # of each deal by a model player; an odd number has a median
_IDEALS = {EASY: _Ideal(0.60, 0.92), MEDIUM: _Ideal(0.17, 0.68), HARD: _Ideal(0.01, 0.57)}
_PENALTIES = _Penalties(perfect=9, lopsided=0.18)
_PENALTIES_IF_SCARCE = _Penalties(perfect=0.2, lopsided=0.09)
_SELDOM, _OFTEN, _NEARLY_ALWAYS = 0.14, 0.37, 0.78
_MOST_SIFTED = 300  # of each thousand deals
_SHORTLIST = 16  # the solver's lanes
_LOWEST_BEST = -15  # that an entry has room for


def is_scarce(rule_set: RuleSet, level: int) -> bool:
    """Whether there are few deals of this level to pick from."""
    return rule_set.name == "dead-king" and level == EASY


def _bests(rule_set: RuleSet, deals: Sequence[int], *, prove: bool) -> list[int]:
    solutions = solve([Game(deal, rule_set.name) for deal in deals], lines=prove)
    for deal, (best, line) in zip(deals, solutions, strict=True):
        if line is not None and replay(deal, rule_set.name, line).score() != best:
            raise CheckFailed(f"{rule_set.name} deal {deal}: the line {line} does not score {best}")
    return [solution.best for solution in solutions]


def _par(varied: NDArray[np.int8]) -> int:
    return int(np.median(varied))


def rate(rule_set: RuleSet, deals: range, *, prove: bool) -> list[Rating]:
    """With `prove`, a line that reaches each best score is replayed."""
    ratings = []
    for deal, best in zip(deals, _bests(rule_set, deals, prove=prove), strict=True):
        if best > 0:
            ratings.append(Rating(deal, best, None, UNRATED))
        else:
            par = _par(scores(VARIED, rule_set, [deal], _PLAYS)[0])
            level = PLAIN if is_plain(Game(deal, rule_set.name)) else EXPERT
            ratings.append(Rating(deal, best, par, level))
    return ratings


def _nearest(
    rule_set: RuleSet, level: int, shortlist: list[tuple[float, int]], *, prove: bool
) -> Rating | None:
    """Of some deals, the one nearest the level's ideal that the caddie clears, if it clears any.

    Each comes after its gap: how far the careless player's clears of it are from the ideal.
    """
    deals = [deal for _, deal in shortlist]
    bests = _bests(rule_set, deals, prove=prove)
    varied_scores = scores(VARIED, rule_set, deals, _PLAYS)
    penalties = _PENALTIES_IF_SCARCE if is_scarce(rule_set, level) else _PENALTIES
    ranked = []
    for (gap, deal), best, varied in zip(shortlist, bests, varied_scores, strict=True):
        par = min(0, _par(varied))
        beaten = np.mean(varied < par)
        made = np.mean(varied <= par)
        balanced = _SELDOM <= beaten <= _OFTEN and made <= _NEARLY_ALWAYS
        penalty = penalties.perfect if par == best else 0
        penalty += 0 if balanced else penalties.lopsided
        distance = gap + abs(np.mean(varied <= 0) - _IDEALS[level].varied) + penalty
        ranked.append((distance, Rating(deal, best, par, level)))
    for _, rating in sorted(ranked):
        game = Game(rating.deal, rule_set.name)
        if rating.best >= _LOWEST_BEST and follow(compiled_caddie(), game) <= 0:
            return rating
    return None


def _fair_deal(
    rule_set: RuleSet, level: int, careless: dict[int, float], *, prove: bool
) -> Rating | None:
    """`careless` has the deals to choose from, and how often the careless player clears each."""
    ideal = _IDEALS[level].careless
    gaps = sorted((abs(sqrt(share) - sqrt(ideal)), deal) for deal, share in careless.items())
    for first in range(0, len(gaps), _SHORTLIST):
        if rating := _nearest(rule_set, level, gaps[first : first + _SHORTLIST], prove=prove):
            return rating
    return None


def _fair_in(rule_set: RuleSet, thousand: int, *, prove: bool) -> list[Rating]:
    numbers = range(max(1, thousand * FAIR_DEALS), (thousand + 1) * FAIR_DEALS)
    cleared = np.flatnonzero(scores(LEARNT, rule_set, numbers) <= 0)
    deals = [numbers[at] for at in cleared[:_MOST_SIFTED]]
    shares = np.mean(scores(CARELESS, rule_set, deals, 2 * _PLAYS) <= 0, axis=1)
    careless = dict(zip(deals, shares.tolist(), strict=True))
    chosen = []
    for level in _IDEALS:
        rating = _fair_deal(rule_set, level, careless, prove=prove)
        if not rating:
            raise CheckFailed(f"{rule_set.name}: too few fair deals from {numbers[0]} on")
        del careless[rating.deal]
        chosen.append(rating)
    return chosen


def choose_fair(rule_set: RuleSet, thousands: range, *, prove: bool) -> list[list[Rating]]:
    """The easy, the medium and the hard deal of each thousand deal numbers.

    Each level has an ideal difficulty. We take the deal nearest that, among those that both the
    learnt player and the caddie clear. The planner has no part in it, so it can check the levels.
    """
    return [_fair_in(rule_set, thousand, prove=prove) for thousand in thousands]
