"""Taps and typed keys."""

import json

import pytest

from golf_core.deals.dates import day_number
from golf_core.deals.schedule import daily_deal, round_deals
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_tools.manual.tour import walk
from support.boards import every_kind, every_kind_and_phone, every_phone
from support.finger import Finger
from support.reference import DEAL_2_WIN, winning_line
from support.shapes_on_screen import shapes

CHRISTMAS = (2026, 12, 25)


pytestmark = pytest.mark.usefixtures("shapes_only")


def type_keys(rig, *names):
    for name in names:
        rig.sim.post(name)


@every_kind_and_phone
def test_a_daily_a_hole_and_a_setting_by_taps_alone(power_on, board):
    rig = power_on(board, animation=True, date=CHRISTMAS)
    finger, rules = Finger(rig), rig.player.rule_set
    finger.on("Menu")
    finger.row("Today's deal")
    finger.on("23", "23")
    assert rig.game.deal == daily_deal(day_number(2026, 12, 23), rules)
    finger.play(winning_line(rig.game))
    finger.on("Next")
    assert rig.says("23 Dec") and rig.says("Cleared No help")
    finger.on("Back", "Menu")
    finger.row("Round of nine", "Round number")
    finger.on("0", "1")  # the last wheel, twice
    finger.on("Start")
    assert rig.game.deal == round_deals(2, rules)[0]
    finger.play(winning_line(rig.game))
    score = rig.game.score()
    finger.on("Next")
    assert rig.says(f"Score {score}")
    finger.on("Play", "Menu")
    finger.row("Settings", "Four colours")
    finger.on("Back", "Back")
    assert rig.says("Hole 2") and rig.player.settings[FOUR_COLOURS] and not rig.presses


@every_kind_and_phone
def test_every_prompt_of_every_screen_can_be_tapped(power_on, board):
    rig = power_on(board)
    finger, bars, layout = Finger(rig), rig.app.bars, rig.services.layout
    tapped = []
    finger.at = lambda x, y: tapped.append(bars.prompt_at(x, y < layout.top))
    find = finger.find
    finger.find = lambda words: [
        s for s in find(words) if not layout.top <= s.y < layout.bottom - 2
    ]
    for name in walk(rig):
        prompts = [p for p in rig.screen.prompts() if rig.button_for(p[0])]
        for action, label in prompts:
            finger.on(label)
            assert tapped.pop() == action, (name, label)
        assert prompts or name == "self-test"
    by_touch = rig.services.controls.scheme == "touch"  # its self-test says where to tap
    rig.sim.post(tuple(layout.spots("self_test").leave[1:3]) if by_touch else (100, 60))
    assert rig.where == "Settings"


@every_kind_and_phone
def test_a_tap_anywhere_on_a_column_plays_its_card(power_on, board):
    rig = power_on(board, deal=2)
    spots = rig.services.layout.table
    left, top, width, height = spots.card
    left += 2 * spots.step[0]
    for x in (left, left + width - 1):
        for y in (top, top + 4 * spots.step[1] + height - 1):
            rig.sim.post((x, y))
            assert rig.game.moves == "3"
            type_keys(rig, "u")


@every_phone
def test_a_touch_panels_buttons_are_large_enough_for_a_finger(power_on, board):
    rig = power_on(board, deal=2)
    rig.play("3")
    rig.menu("This game", "Restart")
    bottom = rig.services.layout.bottom
    yes, no = [s for s in shapes(rig.app) if s.y > bottom and s.colour == theme.FELT]
    assert min(yes.width, no.width) >= 70 and yes.height >= 20 and yes.x + yes.width + 4 <= no.x
    rig.sim.post((no.x, no.y))
    assert (rig.where, rig.game.moves) == ("ThisGame", "3")


@every_phone
def test_a_tap_anywhere_on_the_stock_draws_and_one_on_the_pile_does_not(power_on, board):
    rig = power_on(board, deal=2)
    spots = rig.services.layout.table
    for left, top, width, height in (spots.pile, spots.stock):
        assert rig.game.moves == ""
        for x in (left, left + width - 1):
            for y in (top, top + height - 1):
                rig.sim.post((x, y))
    assert rig.game.moves == "dddd"


def test_a_tap_that_cannot_play_says_why_or_does_nothing(power_on):
    rig = power_on(deal=2)
    Finger(rig).play("1")
    assert rig.says("Needs an Ace or a 3")
    for spot in ((103, 190), (200, 210), (60, 8)):  # the pile, the fairway and the title
        rig.sim.post(spot)
    assert (rig.where, rig.game.moves) == ("Table", "")
    rig.play(DEAL_2_WIN[:-1])
    type_keys(rig, next(str(n) for n in range(1, 8) if not rig.game.heights[n - 1]))
    assert rig.says("That column is clear")


def test_taps_follow_a_flipped_picture(power_on):
    rig = power_on("picopad", deal=2)
    rig.change("Flip screen")
    rig.sim.post((319 - 110, 239 - 50))
    assert rig.game.moves == "3"


def test_a_tap_wakes_the_game_and_does_nothing_else(power_on):
    rig = power_on(deal=2)
    rig.sim.run(125_000)
    assert rig.services.power.asleep
    Finger(rig).play("3")
    assert not rig.services.power.asleep and rig.game.moves == ""


@every_kind
@pytest.mark.parametrize(
    "path", [("Menu", "Back"), ("Menu", "New game"), ("Menu", "This game", "Restart", "No")]
)
def test_the_second_half_of_a_double_tap_does_not_reach_the_next_screen(power_on, board, path):
    rig = power_on(board, deal=2)
    rig.play("3")
    finger, settings = Finger(rig), bytes(rig.player.settings)
    finger.on(*path[:-1])
    finger.at = lambda *spot: [(rig.services.direct.post(spot), rig.sim.run(150)) for _ in range(2)]
    finger.on(path[-1])
    assert rig.where == {"Back": "Table", "New game": "NewGame", "No": "ThisGame"}[path[-1]]
    assert (rig.game.moves, rig.player.settings) == ("3", settings)


def test_quick_taps_on_draw_all_draw_and_one_too_many_undoes_nothing(power_on):
    rig = power_on(deal=4)
    (label,) = Finger(rig).find("Draw")
    for _ in range(20):
        rig.services.direct.post((label.x + 5, label.y + 5))
        rig.sim.run(200)
    assert (rig.where, rig.game.moves, rig.player.attempt.helped) == ("Result", "d" * 16, False)


def test_a_tap_on_the_scroll_bar_turns_the_page(power_on):
    rig = power_on()
    rig.menu("Settings")
    rig.sim.post((237, 180))
    assert rig.where == "Settings" and rig.says("Animation") and not rig.says("Level")


def test_a_second_tap_on_back_does_not_draw(power_on):
    rig = power_on(deal=2)
    finger = Finger(rig)
    finger.on("Menu", "Back", "Draw")
    assert (rig.where, rig.game.moves) == ("Table", "")


def test_a_tap_on_a_result_turns_to_the_table_and_back(power_on):
    rig = power_on(deal=1)
    rig.play_out()
    rig.sim.post((120, 100))
    assert rig.where == "Table"
    rig.sim.post((120, 100))
    assert rig.where == "Result" and rig.game.deal == 1


@every_kind_and_phone
def test_the_calendar_turns_by_months_and_keeps_to_days_that_have_come(power_on, board):
    rig = power_on(board, date=CHRISTMAS)
    finger = Finger(rig)
    rig.menu("Today's deal")
    finger.on("Earlier", "Earlier", "7")
    assert rig.says("Oct 2026") and rig.says("7 Oct")
    finger.on("Later")
    assert rig.says("Nov 2026")
    finger.on("Later", "30", "30")
    assert rig.where == "Calendar" and rig.says("Today")


def test_wheels_turn_both_ways_by_taps(power_on):
    rig = power_on()
    finger = Finger(rig)
    rig.menu("Today's deal")
    month, day = finger.find("Jan")[0], finger.find("1")[0]
    finger.at(month.x, month.y - 30)
    finger.at(day.x, day.y + 45)
    finger.at(2, day.y)
    assert rig.screen.faces() == ["2027", "Feb", "28"]


@every_kind_and_phone
def test_typed_keys_work_on_every_board(power_on, board):
    rig = power_on(board, deal=2)
    type_keys(rig, "3", "d", "2", "8", "u", "enter", "backspace", "down", "enter")
    assert rig.game.moves == "3dd"
    type_keys(rig, "h")
    assert rig.player.attempt.hints == 1
    type_keys(rig, *["escape"] * (rig.where != "Table"), "n")
    assert rig.says("Leave #2?")
    type_keys(rig, "n", "escape")
    rig.choose("New game", "Deal number")
    type_keys(rig, "escape", "enter", *"6199", "backspace", "backspace", "7", "enter", "y")
    assert (rig.where, rig.game.deal) == ("Table", 617)
    type_keys(rig, "n")
    assert rig.game.deal != 617


def test_digits_do_not_play_while_show_me_does(power_on):
    rig = power_on(deal=2)
    rig.menu("This game", "Show me")
    rig.do("ok")
    type_keys(rig, "3")
    assert rig.says("Go on") and rig.game.moves == ""


@pytest.mark.parametrize(
    "keys", ["tap:80,50 tap:20,190 a", "tap:80,50,tap:20,190,a", "TAP:80, 50, b,wait:9 ,a"]
)
def test_a_script_taps_and_its_commas_still_part_the_keys(command, keys):
    status, out, _ = command("play", "--deal", 2, "--keys", keys)
    assert (status, json.loads(out)["moves"]) == (0, "3d2")


@pytest.mark.parametrize("keys", ["tap:", "tap:5", "tap:5,a", "tap:240,0", "tap:0,-1", "tap:1.5,2"])
def test_a_bad_tap_is_refused_with_the_panels_size(refused, keys):
    assert "from 0,0 to 239,239" in refused("play", "--keys", keys)
