"""Show me plays a copy, and never scores."""

import pytest

from golf_core import Caddie, Game
from golf_core.progress.attempt import DAILY
from golf_tools.players.compiled import follow
from golf_tools.solver.best import solve
from support.boards import every_kind
from support.reference import DEAL_2_WIN
from support.saves import put_fixture

pytestmark = pytest.mark.usefixtures("shapes_only")


@every_kind
def test_it_can_be_paused_and_stepped_and_leaves_the_player_where_they_were(power_on, board):
    rig = power_on(board, deal=2, animation=True)
    rig.play("3d")
    rig.menu("This game", "Show me")
    shown = rig.screen.game
    rig.sim.run(2500)
    rig.do("ok")
    made = len(shown.moves)
    rig.sim.run(3000)
    assert len(shown.moves) == made >= 4 and shown.moves.startswith("3d")
    rig.do("right", "right", "left")
    assert len(shown.moves) == made + 1
    rig.do("back")
    rig.sim.run(3000)
    assert (rig.where, rig.game.history, rig.player.attempt.helped) == ("Table", "3d", True)


def test_it_reaches_the_best_score_and_no_record_or_day_hears_of_it(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Today's deal")
    rig.do("ok")
    best, day = solve([rig.game])[0].best, rig.player.attempt.occasion
    rig.menu("This game", "Show me")
    rig.do("ok")
    rig.sim.run(45_000)
    assert rig.where == "Show" and rig.says(f"This would score {best}")
    rig.cut_power(date=(2026, 12, 25))
    assert (rig.where, rig.player.active, rig.game.history) == ("Table", DAILY, "")
    assert (rig.tally().games, rig.tally().longest_run, rig.player.recent) == (0, 0, [])
    assert rig.player.diary.scores(day, 0) is None
    rig.play_out()
    assert rig.says("With help")


@pytest.mark.parametrize("moves", [DEAL_2_WIN, DEAL_2_WIN[:-1] + "ddddd"], ids=["clear", "loss"])
def test_after_the_end_it_plays_from_the_start_and_only_the_next_go_has_help(power_on, moves):
    rig = power_on(deal=2)
    rig.play(moves)
    before = dict(vars(rig.tally()))
    rig.menu("This game", "Show me")
    rig.sim.run(45_000)
    assert rig.says("This would score -5")
    rig.do("back")
    assert (rig.where, rig.game.moves, vars(rig.tally())) == ("Result", moves, before)
    assert rig.says("No help")
    rig.do("left")
    rig.play(DEAL_2_WIN)
    assert rig.says("With help")


@pytest.mark.parametrize(("deal", "moves"), [(1, ""), (2, "d" * 9)], ids=["never", "no longer"])
def test_with_no_clear_in_reach_it_says_so_and_the_caddie_plays_it_out(power_on, deal, moves):
    game = Game(deal)
    for move in moves:
        game.play(move)
    follow(Caddie(), game)
    rig = power_on(deal=deal)
    rig.play(moves)
    rig.menu("This game", "Show me")
    assert rig.says("No clear in reach")
    rig.sim.run(60_000)
    assert rig.screen.game.moves == game.moves and rig.says(f"This would score {game.score()}")
    assert (rig.game.moves, rig.tally().games) == (moves, 0)


def test_a_score_that_it_made_in_an_old_save_is_still_named_as_its_own(power_on):
    rig = power_on()
    put_fixture(rig.data, "save-v2-par")
    rig.cut_power()
    rig.menu("Records", "Recent games")
    rig.do("down")
    assert rig.says("Deal 2 -5 help") and rig.says("Show me")
