"""No press too many costs anything."""

import pytest

from golf_core.progress.attempt import HOLE
from golf_core.progress.settings import RULE_SET
from support.boards import KINDS, PHONES, every_kind
from support.finger import Finger
from support.reference import DEAL_2_WIN
from support.wired import WIRED

pytestmark = pytest.mark.usefixtures("shapes_only")
CHRISTMAS = (2026, 12, 25)
every_scheme = pytest.mark.parametrize("board", [*KINDS, *PHONES, *WIRED.values()])


def at_reset(rig):
    rig.play(DEAL_2_WIN)
    rig.menu("Records", "Standard")
    return lambda: rig.tally().games == 1


def at_new_round(rig):
    rig.menu("Round of nine", "New round")
    rig.play("d")
    serial = rig.player.round.serial
    rig.menu("Round of nine")
    return lambda: rig.player.round.serial == serial


def at_another_daily(rig):
    rig.menu("Today's deal")
    rig.do("ok")
    rig.play("d")
    daily = rig.player.attempt
    rig.menu("Today's deal")
    rig.screen.day -= 1
    rig.app.draw()
    return lambda: daily in rig.player.slots and daily.counted is None


def at_the_end_of_a_hole(rig):
    rig.menu("Round of nine", "New round")
    rig.menu("Round of nine")
    return lambda: not rig.player.round.scores


def at_new_game_after_clears(rig):
    for _ in range(2):
        rig.play(DEAL_2_WIN)
        rig.do(rig.services.controls.again)
    rig.play("d")
    rig.menu("New game")
    return lambda: rig.tally().streak == 2


ROWS = {
    at_new_round: "New round",
    at_the_end_of_a_hole: "End this hole",
    at_new_game_after_clears: "Easy",
}


@every_scheme
@pytest.mark.parametrize("arrive", [at_reset, at_another_daily, *ROWS])
def test_repeating_one_press_erases_no_records_round_or_streak(power_on, board, arrive):
    rig = power_on(board, deal=2, date=CHRISTMAS)
    is_kept = arrive(rig)
    rig.choose(ROWS[arrive]) if arrive in ROWS else rig.do("ok")
    assert rig.where == "Dialog"
    press = rig.presses[-1]
    for _ in range(7):
        rig.press(*press)
        assert is_kept()
    while rig.where != "Dialog":
        rig.press(*press)
    rig.do("right")
    assert not is_kept()


@pytest.mark.parametrize("board", [*KINDS, *PHONES])
def test_undo_and_menu_keep_their_places_from_the_table_to_the_result(power_on, board):
    rig = power_on(board, deal=2)
    pixels = range(0, rig.services.layout.width, 2)

    def prompts():
        return [rig.app.bars.prompt_at(x, on_top) for on_top in (True, False) for x in pixels]

    rig.play(DEAL_2_WIN[:-1])
    playing = prompts()
    rig.play(DEAL_2_WIN[-1])
    assert rig.where == "Result"
    pairs = list(zip(playing, prompts(), strict=True))
    for action in ("undo", "menu"):
        was = [before for before, after in pairs if after == action]
        assert was[len(was) // 2] == action


@pytest.mark.parametrize("board", PHONES)
@pytest.mark.parametrize("label", ["Play", "Draw"])
@pytest.mark.parametrize("ms", [350, 700, 900])
def test_tapping_on_past_the_end_never_acts_on_the_result(power_on, board, label, ms):
    rig = power_on(board, deal=2)
    shape = Finger(rig).find(label)[-1]
    rig.play(DEAL_2_WIN[:-1])
    for _ in range(14):
        rig.sim.press((shape.x + 5, shape.y + 5))
        rig.sim.run(ms - 80)
    assert (rig.where, rig.game.deal, rig.tally().games) == ("Result", 2, 1)


@every_kind
def test_the_cursors_button_just_after_the_last_move_deals_nothing(power_on, board):
    rig = power_on(board, deal=2)
    rig.play(DEAL_2_WIN[:-1])
    play, again = rig.button_for("ok")[0], rig.button_for(rig.services.controls.again)[0]
    for button in (play, *[again] * 5):
        rig.sim.press(button)
        rig.sim.run(400)
    assert (rig.where, rig.game.moves) == ("Result", DEAL_2_WIN)


@every_kind
@pytest.mark.parametrize("opened", ["Review", "Menu"])
def test_backs_too_many_do_not_deal_a_finished_game_again(power_on, board, opened):
    rig = power_on(board, deal=2)
    rig.play(DEAL_2_WIN)
    rig.do("menu" if opened == "Menu" else rig.services.controls.review)
    for _ in range(3):
        rig.sim.press("b")
        rig.sim.run(150)
    assert rig.game.moves == DEAL_2_WIN


def test_a_stick_that_slips_to_the_right_as_it_is_pressed_erases_nothing(power_on):
    rig = power_on(deal=2)
    is_kept = at_reset(rig)
    rig.sim.press("press")
    rig.sim.press("right")
    assert rig.where == "Dialog" and is_kept()


def test_presses_too_many_on_next_do_not_deal_the_same_daily_again(power_on):
    rig = power_on(date=CHRISTMAS)
    rig.menu("Today's deal")
    rig.do("ok")
    rig.play_out()
    day = rig.player.attempt.occasion
    for button in ("a", "a", "a", "a", "left"):
        rig.sim.press(button)
        rig.sim.run(300)
    assert (rig.where, rig.screen.day) == ("Calendar", day - 1)


def test_a_press_too_many_on_redo_does_not_skip_the_result(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN)
    rig.do("undo", "undo")
    rig.menu("This game")
    rig.point_at("Redo")
    for _ in range(6):
        rig.sim.press("a")
        rig.sim.run(500)
    assert (rig.where, rig.game.moves) == ("Result", DEAL_2_WIN)


@every_kind
def test_a_deal_number_is_entered_from_its_first_wheel(power_on, board):
    rig = power_on(board)
    rig.menu("New game", "Deal number")
    assert rig.screen.wheel == 0


@pytest.mark.parametrize("index", range(4))
def test_switching_kings_with_aces_twice_changes_no_rules(power_on, index):
    rig = power_on()
    rig.player.choose(RULE_SET, index)
    rig.change("Kings with Aces", "Kings with Aces")
    assert rig.player.rule_set.index == index


def test_the_tips_do_not_come_back_after_games_left_early(power_on):
    rig = power_on(deal=2)
    rig.play(DEAL_2_WIN)
    for _ in range(12):
        rig.new_game()
        if rig.where == "Dialog":
            rig.do("ok")
        rig.play("d")
    rig.cut_power()
    rig.deal(2)
    assert not rig.says("Play an Ace")


def test_a_numbered_deal_waits_while_a_round_is_opened_and_the_rounds_number_carries_on(power_on):
    rig = power_on(deal=617)
    rig.menu("Round of nine", "Round number")
    rig.dial(*"0042")
    rig.play("d")
    rig.menu("New game", "Carry on")
    assert rig.game.deal == 617
    rig.menu("Round of nine", "Round number")
    rig.dial(*"0042")
    assert (rig.where, rig.player.active, rig.game.moves) == ("Table", HOLE, "d")


def test_a_rounds_number_under_other_rules_is_another_round(power_on):
    rig = power_on()
    for _ in range(2):
        rig.change("Rules")
        rig.menu("Round of nine", "Round number")
        rig.dial(*"0042")
    assert rig.game.rules == "putt-putt"
