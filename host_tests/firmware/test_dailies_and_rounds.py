import json

import pytest

from golf_core.deals import dates, deal_table
from golf_core.deals.schedule import round_deals
from golf_tools.sim.chip import POWERED_ON, RESET_BY_COMMAND, UF2_COPIED
from support.boards import every_kind
from support.reference import DEAL_2_WIN

CHRISTMAS = dates.day_number(2026, 12, 25)


def clear_todays_deal(rig, *answers):
    rig.menu("Today's deal", *answers)
    rig.do("ok")
    rig.follow_hints()
    rig.do("ok")
    assert rig.where == "Calendar"


def test_a_set_clock_is_trusted_and_the_command_agrees(power_on, command):
    rig = power_on(rules="relaxed", date=(2031, 2, 28))
    rig.menu("Today's deal")
    rig.do("ok")
    assert (
        rig.game.deal
        == json.loads(command("daily", "2031-02-28", "--rules", "relaxed", "--json")[1])["deal"]
    )


@every_kind
def test_with_no_clock_the_date_is_asked_and_then_takes_a_press_or_two(power_on, board):
    rig = power_on(board)
    rig.menu("Today's deal")
    rig.dial("2026", "Dec", "25")
    assert rig.screen.day == CHRISTMAS
    for actions, day in ((["ok"], CHRISTMAS), (["down", "ok"], CHRISTMAS + 1)):
        rig.cut_power()
        rig.menu("Today's deal")
        rig.do(*actions)
        assert (rig.where, rig.screen.day) == ("Calendar", day)


def test_a_wrong_date_can_be_put_right(power_on):
    rig = power_on()
    rig.menu("Today's deal")
    rig.do("ok", "back")
    rig.choose("Settings", "Set the date")
    rig.dial("2026", "Dec", "25")
    rig.leave()
    rig.menu("Today's deal")
    assert rig.screen.day == CHRISTMAS


def test_a_lost_daily_can_still_be_undone_after_another_game(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Today's deal")
    rig.do("ok", *["draw"] * 16)
    rig.play_out()
    rig.new_game()
    rig.menu("Today's deal")
    rig.do("ok")
    assert rig.where == "Result" and rig.tally().games == 1
    rig.do("undo")
    assert rig.where == "Table"


@pytest.mark.parametrize("after_any_time", [POWERED_ON, UF2_COPIED])
def test_a_hard_reset_keeps_the_date_but_a_power_cut_or_a_copied_uf2_asks(power_on, after_any_time):
    rig = power_on(date=(2026, 12, 25))
    for start, screen in (
        (RESET_BY_COMMAND, "Calendar"),
        (RESET_BY_COMMAND, "Calendar"),
        (after_any_time, "WhichDay"),
        (RESET_BY_COMMAND, "WhichDay"),
    ):
        rig.cut_power(start=start)
        rig.menu("Today's deal")
        assert rig.where == screen and rig.player.last_day == CHRISTMAS


def test_a_daily_finished_after_midnight_counts_for_the_day_it_was_dealt(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Today's deal")
    rig.do("ok", "hint", "ok")
    rig.date = (2026, 12, 26)
    rig.sim.run(31_000)
    rig.follow_hints()
    diary = rig.player.diary
    assert diary.scores(CHRISTMAS, 0)[1] <= 0 and diary.scores(CHRISTMAS + 1, 0) is None


def test_an_unset_clock_never_breaks_a_streak(power_on):
    rig = power_on(date=(2026, 12, 30))
    clear_todays_deal(rig)
    for streak in (2, 3):
        rig.cut_power()
        rig.cut_power()
        clear_todays_deal(rig, "Next day")
        assert rig.says(f"Streak {streak}")
    rig.cut_power(date=(2027, 1, 2))
    rig.menu("Today's deal")
    assert rig.says("Streak 3")


def test_earlier_days_can_be_played_but_not_later_ones_and_two_scores_are_kept(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Today's deal")
    rig.do("right", "down")
    assert rig.screen.day == CHRISTMAS
    rig.do("up", "left", "ok")
    assert rig.says("17 Dec")
    rig.play("d" * 16)
    rig.play_out()
    first = rig.game.score()
    rig.do("ok", "ok")
    rig.follow_hints()
    lowest = rig.game.score()
    rig.do("ok")
    assert first > 0 >= lowest and rig.says(f"First {first} Lowest {lowest}")


def test_todays_deal_keeps_a_round_and_a_game_in_progress(power_on):
    rig = power_on(deal=2, date=(2026, 12, 25))
    rig.play("3d")
    rig.menu("Round of nine", "New round")
    rig.play("ddd")
    hole = rig.game.deal
    clear_todays_deal(rig)
    rig.leave()
    rig.cut_power()
    assert (rig.game.deal, rig.game.moves) == (hole, "ddd")
    rig.menu("New game", "Carry on")
    assert (rig.game.deal, rig.game.moves) == (2, "3d")


@every_kind
def test_a_whole_round_with_a_power_cut_in_each_hole_has_the_right_scorecard(power_on, board):
    rig = power_on(board)
    rules = rig.player.rule_set
    rig.menu("Round of nine", "Round number")
    rig.dial(*"0042")
    rig.change("Rules")  # which must not reach the round
    scores = []
    for hole, deal in enumerate(round_deals(42, rules)):
        assert (rig.game.deal, rig.game.rules) == (deal, "standard")
        for _ in range(3):
            rig.do("hint", "ok")
        rig.cut_power()
        assert len(rig.game.moves) == 3 and rig.says(f"Hole {hole + 1}")
        if hole == 4:
            scores.append(rig.game.score())
            rig.menu("Round of nine", "End this hole")
        else:
            rig.play_out() if hole % 2 else rig.follow_hints()
            scores.append(rig.game.score())
        rig.do("right" if hole == 4 else "ok")
        assert rig.where == "Scorecard"
        shown = " ".join(rig.texts())
        rig.do("ok")
    pars = [deal_table.look_up(deal, rules)[1] for deal in round_deals(42, rules)]
    for label, values in (("Score", scores), ("Par", pars)):
        for bank in (values[:5], values[5:] + [sum(values)]):
            assert " ".join([label, *map(str, bank)]) in shown
    rig.cut_power()
    tally = rig.tally()
    assert (tally.games, tally.total, tally.rounds, tally.lowest_round) == (
        9,
        sum(scores),
        1,
        (sum(scores), True, sum(pars)),
    )


def test_a_new_round_asks_before_giving_up_the_old(power_on):
    rig = power_on()
    rig.menu("Round of nine", "New round")
    rig.play("d")
    rig.menu("Round of nine", "New round")
    assert rig.says("Leave this round?")


def test_records_tell_help_apart_and_reset_asks_first(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN)
    rig.menu("Records", "Recent games")
    rig.do("ok")
    rig.choose("Play again")
    assert (rig.game.deal, rig.game.moves) == (2, "")
    rig.do("hint")
    rig.play(DEAL_2_WIN)
    rig.deal(1)  # which has no par
    rig.play("d")
    rig.new_game()
    assert rig.says("Ends 2 clears in a row.")
    rig.agree()
    rig.menu("Records", "Standard")
    assert rig.says(
        "Clears 2 of 3 Without help 1 Made par 2 of 2 Mean 8.3, -7.0 to par "
        "Lowest -5, par 2 Round - Clears in a row 0, most 2 Longest run 12"
    )
    rig.do("ok", "back")
    assert rig.says("Clears 2 of 3")
    rig.do("ok", "right")
    rig.cut_power()
    rig.menu("Records", "Standard")
    assert rig.says("Clears 0 of 0") and not rig.player.recent
