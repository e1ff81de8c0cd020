import random

import pytest

from golf_core import Game
from golf_core.deals import deal_table
from golf_core.game.position import MOVES, replay
from golf_core.game.rules import RULE_SETS
from golf_tools.solver.best import solve
from support.boards import every_kind
from support.reference import RULE_NAMES, SLOW_DEAL, careless, plain_play_wins


@every_kind
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_hint_and_play_alone_win_a_deal(power_on, board, rules):
    rig = power_on(board, rules=rules, seed=len(board))
    rig.follow_hints()
    assert rig.says("to spare") and rig.player.attempt.hints == len(rig.game.moves)


def test_a_typed_deal_beyond_the_table_gets_hints(power_on):
    rig = power_on(deal=999_999, rules="relaxed")
    rig.follow_hints()
    assert rig.says("to spare") and rig.says("Par - Best -")


def test_a_hint_to_draw_while_a_card_fits_says_to_hold_back(power_on):
    rig = power_on(deal=2, rules="dead-king")  # an expert deal
    told = []
    while rig.where == "Table":
        rig.do("hint")
        holding_back = rig.screen.cursor == 7 and rig.game.legal_moves() != "d"
        assert rig.says("Solver: hold back, draw") == holding_back
        told.append(holding_back)
        rig.do("ok")
    assert any(told)


@every_kind
@pytest.mark.parametrize("cut", [False, True])
def test_a_loss_names_its_move_and_going_back_wins(power_on, board, cut):
    rig = power_on(board, deal=2)
    rig.play("3d2d644ddddd")
    prefixes = [replay(2, "standard", rig.game.moves[:n]) for n in range(13)]
    sound = max(n for n, prefix in enumerate(prefixes) if plain_play_wins(prefix))
    if cut:
        rig.cut_power()
    rig.do("hint")
    assert rig.says("Cannot be cleared") and rig.says(f"Move {sound + 1} had a win")
    rig.do("ok")
    assert len(rig.game.moves) == sound and rig.says("Solver: do not draw")
    rig.follow_hints()
    assert rig.says("to spare")


def test_a_loss_on_an_expert_deal_names_the_very_move(power_on):
    rig = power_on(deal=2, rules="dead-king")
    rig.play_out()
    moves = rig.game.moves
    prefixes = [replay(2, "dead-king", moves[:n]) for n in range(len(moves))]
    sound = sum(solution.best <= 0 for solution in solve(prefixes)) - 1
    rig.do("undo", "hint", "ok")
    assert rig.game.moves == moves[:sound] and rig.says("loses here")


@pytest.mark.parametrize("moves", ["", "ddd"])
def test_a_deal_that_never_could_be_won_says_so(power_on, moves):
    rig = power_on(deal=1)
    rig.play(moves)
    rig.do("hint")
    assert rig.says("could never be cleared") and not rig.says("Go back")


@pytest.fixture
def thinking(power_on):
    rig = power_on(deal=SLOW_DEAL, rules="relaxed")
    rig.sim.press("y")
    assert rig.says("Thinking") and not rig.says("Cannot")
    return rig


@pytest.mark.parametrize("button", ["a", "b", "x", "y", "up", "left"])
def test_any_button_cancels_the_wait_and_does_nothing_else(thinking, button):
    thinking.sim.press(button)
    assert (thinking.where, thinking.game.moves, thinking.says("Thinking")) == ("Table", "", False)
    assert thinking.player.attempt.hints == 0


@pytest.mark.parametrize("then", ["nothing", "move", "undo", "deal"])
def test_after_a_cancel_the_next_answer_comes_and_is_for_the_new_position(thinking, then):
    rig = thinking
    rig.sim.press("a")
    if then in ("move", "undo"):
        rig.play("d")
    if then == "undo":
        rig.do("undo")
    if then == "deal":
        rig.new_game()
    winnable = solve([rig.game])[0].best <= 0
    rig.do("hint")
    assert rig.where == ("Table" if winnable else "Lost")
    rig.follow_hints()
    assert rig.says("to spare") == winnable


def test_the_search_runs_while_the_player_thinks_and_stops_once_it_knows(power_on):
    rig = power_on(deal=2)
    rig.sim.run(500)
    assert rig.services.coach.known and rig.app.step() > 0
    rig.sim.set_button("y", closed=True)
    rig.sim.step()
    assert rig.says("Solver: play the")


def test_the_live_sign_is_off_by_default_and_follows_the_game(power_on):
    rig = power_on(deal=2)
    rig.sim.run(500)
    assert not rig.says("Winnable")
    rig.change("Show if winnable")
    assert rig.says("Winnable") and rig.player.attempt.helped
    rig.play("d" * 9)
    assert rig.says("Lost")


def test_after_going_back_the_hints_follow_the_win_that_was_found(power_on):
    rig = power_on(deal=917_967)
    rig.play("436ddd37266")
    rig.do("hint", "ok")
    warned_of = rig.game.history[len(rig.game.moves)]
    assert rig.says("Solver: not the 9")
    rig.do("hint")
    assert MOVES[rig.screen.cursor] != warned_of
    rig.follow_hints()
    assert rig.says("to spare")


@pytest.mark.parametrize("way_back", ["review", "hint"])
def test_no_hint_names_the_move_that_the_solver_has_just_warned_of(power_on, way_back):
    rng, losses = random.Random(3), 0
    rig = power_on()
    for index in range(12):
        deal = deal_table.nth(RULE_SETS[0], deal_table.EASY, index)
        rig.player.deal(deal, RULE_SETS[0])
        for move in careless(Game(deal), rng).moves:
            rig.player.play(move)
        rig.services.flow.home()
        if not rig.game.cards_left:
            continue
        losses += 1
        if way_back == "review":
            rig.do("hint")
            rig.choose("Go back")
        else:
            rig.do("undo", "hint", "ok")
        warned_of = rig.game.history[len(rig.game.moves)]
        rig.do("hint")
        assert rig.where == "Table" and MOVES[rig.screen.cursor] != warned_of
    assert losses > 5
