"""The four rules of counting, by buttons."""

import pytest

from golf_core.progress.attempt import DAILY
from golf_core.progress.ledger import Ledger
from golf_firmware.gfx import theme
from support.long_day import FIRST_DATE, LongDay
from support.reference import DEAL_2_WIN, winning_line
from support.saves import put_fixture
from support.shapes_on_screen import shapes

pytestmark = pytest.mark.usefixtures("shapes_only")
DEAL_2_LOSS = DEAL_2_WIN[:-1] + "ddddd"  # one card left


def open_daily(rig, *actions):
    rig.menu("Today's deal")
    rig.do(*actions, "ok")


def test_a_mix_of_everything_counts_as_a_model_of_the_rules_says(power_on):
    day = LongDay(power_on(date=FIRST_DATE), 1)
    day.run(250)
    assert len(day.umpire.counted) > 20 and len(day.done) > 18


@pytest.mark.parametrize("rule", ["give_up", "knows_help", "help_with"])
def test_the_model_notices_a_rule_that_is_not_kept(power_on, monkeypatch, rule):
    monkeypatch.setattr(Ledger, rule, lambda *_: False)
    with pytest.raises(AssertionError):
        for seed in (3, 2, 1):  # one day's play may happen not to need the rule
            LongDay(power_on(date=FIRST_DATE), seed).run(200)


def test_going_back_from_a_loss_and_leaving_keeps_its_score(power_on):
    rig = power_on(deal=908_373)
    rig.play_out()
    assert rig.says("2 cards left") and rig.tally().total == 2
    rig.do("hint")
    rig.choose("Go back")
    rig.new_game()
    rig.do("ok")
    assert [(r.score, r.helped) for r in rig.player.recent] == [(2, False)]
    assert (rig.tally().games, rig.tally().total, rig.tally().lowest[:2]) == (1, 2, (2, False))


def test_a_loss_that_is_undone_and_cleared_is_a_helped_clear_and_mends_no_run(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_LOSS)
    rig.do(*["undo"] * 5)
    rig.play(DEAL_2_WIN[-1])
    tally = rig.tally()
    assert (tally.games, tally.clears, tally.unaided, tally.streak, tally.total) == (1, 1, 0, 0, -5)
    assert rig.says("With help")


def test_a_worse_finish_leaves_the_result_as_it_counted(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN)
    rig.do("undo")
    rig.play("ddddd")
    assert rig.says("Earlier score stands You -5") and rig.says("No help")
    assert (rig.tally().unaided, rig.tally().total) == (1, -5)


def test_a_lost_daily_is_in_the_records_at_once_and_in_its_turn(power_on):
    rig = power_on(date=FIRST_DATE)
    open_daily(rig)
    rig.play("d" * 16)
    rig.play_out()
    lost = rig.game.score()
    rig.deal(2)
    rig.play(DEAL_2_WIN)
    assert (rig.tally().chart, rig.tally().streak) == ([lost, -5], 1)


def test_the_open_stock_read_before_any_move_marks_the_daily(power_on):
    rig = power_on(date=FIRST_DATE)
    open_daily(rig)
    rig.change("Open stock")
    rig.change("Open stock")
    open_daily(rig, "left")
    rig.cut_power(date=FIRST_DATE)
    open_daily(rig)
    rig.play(winning_line(rig.game))
    assert rig.says("With help") and rig.tally().unaided == 0


def test_help_after_a_clear_marks_the_next_game_and_leaves_the_clear_unaided(power_on):
    rig = power_on(deal=2)
    rig.play(winning_line(rig.game))
    rig.menu("This game", "Restart")
    rig.do("ok")
    rig.follow_hints()
    rig.do("left")
    rig.play(DEAL_2_WIN)
    assert rig.says("With help") and (rig.tally().clears, rig.tally().unaided) == (2, 1)


def test_help_with_a_game_that_a_reset_has_erased_is_remembered(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_LOSS)
    rig.player.erase(0)
    rig.do("undo")
    rig.deal(3)
    rig.deal(2)
    assert rig.player.attempt.helped


def test_the_open_stock_is_no_help_to_a_game_that_has_not_been_shown(power_on):
    rig = power_on(deal=2, date=FIRST_DATE)
    open_daily(rig)
    rig.change("Open stock")
    rig.play_out()
    rig.do("ok")
    assert rig.where == "Calendar" and not rig.player.slots[0].helped
    rig.leave()
    assert rig.player.slots[0].helped


def test_the_scorecard_and_recent_games_agree_about_help(power_on):
    rig = power_on()
    rig.menu("Round of nine", "New round")
    rig.play(winning_line(rig.game))
    rig.do("undo")
    rig.menu("This game", "Redo")
    rig.do("ok")
    assert rig.where == "Scorecard" and not rig.says("with help")
    assert not rig.player.recent[-1].helped


def test_a_replay_of_a_cleared_game_is_not_ended_unasked(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN)
    rig.do("undo")
    rig.new_game()
    assert rig.says("Leave #2?")


def test_a_daily_that_is_given_up_has_a_score_and_keeps_no_streak(power_on):
    rig = power_on(date=FIRST_DATE)
    open_daily(rig)
    rig.play("d")
    day = rig.player.attempt.occasion
    open_daily(rig, "left")
    rig.do("right")
    assert (rig.player.diary.scores(day, 0), rig.player.diary.streak_on(day)) == ((35, 35), 0)


def test_yesterdays_daily_is_marked_and_its_question_names_the_day_and_the_streak(power_on):
    rig = power_on(date=(2026, 12, 24))
    open_daily(rig)
    rig.play_out()
    rig.cut_power(date=(2026, 12, 25))
    open_daily(rig)
    rig.play("d")
    rig.cut_power(date=(2026, 12, 26))
    rig.do("menu")
    assert rig.says("Today's deal Unfinished")
    rig.choose("Today's deal")
    rig.do("left")
    assert rig.says("25 Dec") and rig.says("Unfinished")
    rig.do("right", "ok")
    assert rig.says("Leave 25 Dec's daily?") and rig.says("Streak at stake: 2")


def test_the_morning_after_a_daily_next_and_play_deal_the_new_one(power_on):
    rig = power_on(date=FIRST_DATE)
    open_daily(rig)
    rig.play_out()
    day = rig.player.attempt.occasion
    rig.cut_power(date=(2026, 12, 26))
    rig.sim.settle()
    rig.do("ok", "ok")
    assert (rig.player.active, rig.player.attempt.occasion) == (DAILY, day + 1)


def test_after_a_cleared_daily_a_change_of_rules_is_heeded_and_keeps_the_streak(power_on):
    rig = power_on(date=FIRST_DATE)
    open_daily(rig)
    rig.follow_hints()
    rig.change("Rules")
    rig.menu("Today's deal")
    assert rig.says("Relaxed") and rig.says("Streak 1") and rig.says("Not played")
    rig.do("ok")
    assert (rig.game.rules, rig.game.moves) == ("relaxed", "")


def test_the_calendars_days_are_those_of_the_rules_in_its_heading(power_on):
    rig = power_on(date=FIRST_DATE)
    rig.player.diary.note_score(700, 0, -3, 0)
    open_daily(rig, "left")
    rig.play("d")
    rig.change("Rules")
    rig.menu("Today's deal")
    x, y, width, height = rig.screen._cell(700)

    def is_gold():
        in_cell = [s for s in shapes(rig.app) if x <= s.x < x + width and y <= s.y < y + height]
        return theme.GOLD in {shape.colour for shape in in_cell}

    assert not is_gold()
    rig.do("left")
    assert rig.says("Standard") and is_gold()


@pytest.mark.parametrize(("fixture", "helped"), [("save-v2-lost", False), ("save-v2-undone", True)])
def test_a_loss_that_an_old_save_holds_uncounted_counts_once(power_on, fixture, helped):
    """Format 2 does not say whether an undo came before the end or after it."""
    rig = power_on()
    put_fixture(rig.data, fixture)
    for _ in range(3):
        rig.cut_power()
        assert (rig.tally().chart, rig.tally().lowest[:2]) == ([1], (1, helped))
    rig.new_game()
    if rig.where == "Dialog":
        rig.do("ok")
    assert rig.game.deal != 2 and [r.score for r in rig.player.recent] == rig.tally().chart == [1]
