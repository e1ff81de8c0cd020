"""The cost of a choice, the way back from a loss, and the line to the best score."""

import random

import pytest

from golf_core import Caddie, Game, Search
from golf_core.advice.best_line import BestLine
from golf_core.advice.look_back import LookBack
from golf_core.deals import deal_table
from golf_core.game.position import replay
from golf_core.game.rules import RULE_SETS
from golf_tools.players.compiled import follow
from golf_tools.solver.best import solve
from support.reference import RULE_NAMES, careless, hint, plain_play_wins


def plain_deal(rule_set, index):
    return Game(deal_table.nth(rule_set, deal_table.PLAIN, index), rule_set.name)


def is_plain_win(game, moves):
    game = replay(game.deal, game.rules, game.moves)
    for move in moves:
        if move == "d" and game.legal_moves() != "d":
            return False
        game.play(move)
    return not game.cards_left


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)
def test_a_lost_plain_deal_goes_back_to_the_last_real_choice_that_plain_play_wins_from(rule_set):
    rng, search, losses = random.Random(1), Search(), 0
    for index in range(14):
        game = careless(plain_deal(rule_set, index), rng, 0.04 * (index % 2))
        if not game.cards_left:
            continue
        losses, look, moves = losses + 1, LookBack(), game.moves
        list(look.work(search, game, expert=False))
        while not plain_play_wins(replay(game.deal, game.rules, game.moves)):
            game.undo()
        assert look.safe == len(game.moves) and is_plain_win(game, look.plain)
        before = replay(game.deal, game.rules, game.moves)
        assert set(before.legal_moves()) - {"d", moves[look.safe]}, "another card fitted"
        assert hint(search, before), "and the search still tells the truth"
    assert losses > 7


def test_a_plain_win_is_found_though_the_same_table_fails_with_more_stock():
    game, look = (
        replay(16, "standard", "d3633d767557131442725d22d2664ddd655dddddd74dd4d"),
        LookBack(),
    )
    list(look.work(Search(), game, expert=False))
    while not plain_play_wins(replay(game.deal, game.rules, game.moves)):
        game.undo()
    assert look.safe == len(game.moves) and is_plain_win(game, look.plain)


def test_with_the_stock_used_up_a_choice_costs_exactly_the_cards_that_it_leaves():
    game = Game(3, "relaxed")
    for _ in range(16):
        game.play("d")
    rng = random.Random(1)
    scores = {careless(replay(3, "relaxed", game.moves), rng).score() for _ in range(300)}
    caddie, before = Caddie(), replay(3, "relaxed", game.moves)
    follow(caddie, game)
    caddie.weigh(before, "", game.moves[16:])
    while not caddie.step():
        pass
    assert caddie.cost == (35 - min(scores)) * 64 > 0


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)
@pytest.mark.parametrize("opening", ["", "dd"])
def test_the_line_shown_reaches_the_lowest_score_in_reach(rule_set, opening):
    game = plain_deal(rule_set, 4)
    search = Search()
    line = BestLine(lambda: search, deal_table.look_up(game.deal, rule_set)[0])
    for move in opening:
        game.play(move)
    best = solve([game])[0].best
    while game.legal_moves():
        list(line.find(game))
        assert (-line.spare if line.move else None) == (best if best <= 0 else None)
        if not line.move:
            return
        game.play(line.move)
    assert game.score() == best
