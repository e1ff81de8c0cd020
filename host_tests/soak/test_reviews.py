"""Every reason in the reviews of 2,400 games, against counts that are made apart from them."""

import random
from collections import Counter

import pytest

from golf_core import Game
from golf_core.advice.choice import CREDIT, TURNING_POINT
from golf_core.game.rules import RULE_SETS
from golf_tools.players import models
from golf_tools.players.games import fair_games
from support.reference import RULE_NAMES, careless
from support.review_check import KEYS, checked_review


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)
@pytest.mark.parametrize("player", [models.CARELESS, models.PLANNER], ids=["careless", "planner"])
def test_every_reason_is_true_and_most_choices_have_one(rule_set, player):
    told = [one for game in fair_games(player, rule_set, 300) for one in checked_review(game)]
    keys = Counter(reason and reason.key for _, reason, _, _ in told)
    assert all(keys[key] > 5 for key in KEYS if key != "ends" or not rule_set.wraps)
    assert any(choice.kind == CREDIT for choice, *_ in told)
    assert any(choice.kind == TURNING_POINT and choice.halves <= 0 for choice, *_ in told)
    explained = [why for _, reason, why, _ in told if reason or "more card" in why]
    assert len(explained) >= 0.6 * len(told)
    assert rule_set.wraps or keys[None] <= 0.4 * len(told)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_so_is_every_reason_for_a_player_who_often_draws_though_a_card_fits(rules):
    rng = random.Random(1)
    games = [careless(Game(deal, rules), rng, 0.1) for deal in range(1, 101)]
    told = [one for game in games for one in checked_review(game, is_fair=False)]
    assert sum("holding back" in why.lower() for _, _, why, _ in told) > 10
