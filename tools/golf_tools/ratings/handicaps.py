"""The model players' handicaps, and the fit of the allowances that keep each alike on all deals."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from pathlib import Path

import numpy as np

from golf_core.deals import deal_table, schedule
from golf_core.deals.deal_table import EASY, EXPERT, FAIR, PLAIN
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.allowances import WORST, allowed
from golf_tools.players.models import CARELESS, PLANNER, VARIED, scores
from golf_tools.ratings.table_file import decode_all

PLAYERS = {"careless": CARELESS, "planner": PLANNER, "varied": VARIED}
LEVELS = (*FAIR, EXPERT, PLAIN)  # in the order of the allowances
_GAMES = 60_000  # at least, by each player on each kind of deal
_FITTING_SEED = 4
_FRESH_SEED = 5

Allowance = tuple[int, int]  # a rating and a slope, in hundredths


def _deals_by_level(rule_set: RuleSet) -> dict[int, list[int]]:
    """Every deal that has a par, under the level that the game gives it."""
    section = decode_all(Path(deal_table.PATH).read_bytes())[rule_set.index]
    level_of = {rating.deal: rating.level for rating in section.numbered + section.fair}
    return {level: [deal for deal in level_of if level_of[deal] == level] for level in LEVELS}


def _mean_over(player: int, rule_set: RuleSet, deals: list[int]) -> Fraction:
    """The mean score over par, in hundredths. It is exact, so that every machine fits alike."""
    pars = np.array(deal_table.pars_of(deals, rule_set))
    found = scores(player, rule_set, deals, ceil(_GAMES / len(deals)), _FITTING_SEED)
    overs = np.minimum(found - pars[:, np.newaxis], WORST)
    return Fraction(100 * int(overs.sum()), overs.size)


def _line(reference: list[Fraction], means: list[Fraction]) -> Allowance:
    """The line of least squares through the players' means, against their reference means."""
    mid_reference = sum(reference, Fraction()) / len(reference)
    mid_mean = sum(means, Fraction()) / len(means)
    spreads = [each - mid_reference for each in reference]
    together = sum((spread * mean for spread, mean in zip(spreads, means, strict=True)), Fraction())
    slope = together / sum(spread * spread for spread in spreads)
    return round(mid_mean - slope * mid_reference), round(100 * slope)


def fit() -> tuple[tuple[Allowance, ...], ...]:
    """The table for `golf_core.progress.allowances`. Standard's Easy deals are the reference."""
    means = {
        (rule_set.index, level): [_mean_over(each, rule_set, deals) for each in PLAYERS.values()]
        for rule_set in RULE_SETS
        for level, deals in _deals_by_level(rule_set).items()
    }
    reference = means[0, EASY]
    return tuple(
        tuple(_line(reference, means[rule_set.index, level]) for level in LEVELS)
        for rule_set in RULE_SETS
    )


def kinds_of_deal(rule_set: RuleSet) -> dict[str, list[int]]:
    """The deals of each level that a new game picks from, and a whole cycle of dailies."""
    by_level = _deals_by_level(rule_set)
    kinds = {deal_table.LEVEL_NAMES[level]: by_level[level] for level in (*FAIR, EXPERT)}
    days = list(range(schedule.PLAIN_DEALS[rule_set.index]))
    return kinds | {"dailies": schedule.daily_deals(days, rule_set)}


def handicap(player: int, rule_set: RuleSet, deals: Sequence[int]) -> float:
    """A player's handicap over many fresh games on these deals, each of which has a par."""
    found = scores(player, rule_set, deals, ceil(_GAMES / len(deals)), _FRESH_SEED)
    total = 0
    for deal, row in zip(deals, found.tolist(), strict=True):
        _, par, level = deal_table.look_up(deal, rule_set)
        assert par is not None
        total += sum(allowed(score - par, rule_set.index, level) for score in row)
    return schedule.HOLES * total / found.size / 100
