"""The handicap's allowances, measured in games that had no part in their fit."""

from functools import cache

import pytest

from golf_core.deals import deal_table, schedule
from golf_core.deals.deal_table import EASY, EXPERT, FAIR, PLAIN
from golf_core.game.rules import RULE_SETS
from golf_core.progress.allowances import WORST, allowed
from golf_tools.players.models import CARELESS, PLANNER, VARIED, scores
from support.reference import RULE_NAMES

_PLAYS = 10
_SEED = 77


@cache
def handicaps(player, rule_set):
    """On Easy, Medium and Hard deals, and on dailies."""
    kinds = [[deal_table.nth(rule_set, level, n) for n in range(1000)] for level in FAIR]
    kinds.append(schedule.daily_deals(list(range(1000)), rule_set))
    found = []
    for deals in kinds:
        games = []
        for deal, row in zip(deals, scores(player, rule_set, deals, _PLAYS, _SEED), strict=True):
            _, par, level = deal_table.look_up(deal, rule_set)
            games += [allowed(score - par, rule_set.index, level) for score in row.tolist()]
        found.append(9 * sum(games) / len(games) / 100)
    return found


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)
@pytest.mark.parametrize("player", [CARELESS, PLANNER, VARIED])
def test_a_player_has_nearly_one_handicap_on_every_level_and_on_dailies(player, rule_set):
    found = handicaps(player, rule_set)
    assert max(found) - min(found) <= 2.5


@pytest.mark.parametrize(("player", "usual"), [(CARELESS, 23.5), (PLANNER, 10), (VARIED, 2)])
def test_the_players_stay_far_apart_on_one_scale_for_all_rule_sets(player, usual):
    for rule_set in RULE_SETS:
        assert handicaps(player, rule_set) == pytest.approx([usual] * 4, abs=2.5)


def test_an_easy_deal_of_standard_counts_as_it_is_up_to_the_worst_score():
    assert [allowed(over, 0, EASY) for over in (-3, 0, 2, 6, 7)] == [-300, 0, 200, 600, 600]


def test_a_lower_score_always_counts_for_less():
    for rule_set in RULE_SETS:
        for level in (*FAIR, EXPERT, PLAIN):
            counted = [allowed(over, rule_set.index, level) for over in range(-30, WORST + 1)]
            assert counted == sorted(set(counted))
