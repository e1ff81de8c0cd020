"""A stick alone, a keyboard and touch can each do all that the game offers."""

import itertools
import json

import pytest

from golf_core.progress.settings import FLIP
from support.monkey import Monkey
from support.rig import Rig
from support.wired import FIVE, KEYBOARD, PANEL, THUMBSTICK, TOUCH, WIRED, wired

every_scheme = pytest.mark.parametrize("kind", ["five", "keyboard", "touch"])
every_input = pytest.mark.parametrize("kind", WIRED)


@every_input
def test_a_game_is_won_by_the_boards_own_controls(power_on, kind):
    rig = power_on(WIRED[kind], animation=True)
    rig.deal(2)
    rig.play("3d")
    rig.do("undo", "undo")
    assert (rig.game.deal, rig.game.moves) == (2, "")
    rig.follow_hints()
    assert rig.where == "Result" and rig.tally().clears == 1


def offered(rig):
    rig.sim.settle()
    assert [action for action, _ in rig.screen.prompts() if not rig.button_for(action)] == []
    return rig.where


@every_scheme
def test_every_prompt_of_every_screen_can_be_pressed(power_on, kind):
    rig = power_on(WIRED[kind], deal=2, date=(2026, 12, 25))
    seen = {offered(rig)}
    rig.play_out()
    seen.add(offered(rig))
    for path in (
        ("This game", "Unseen cards"),
        ("New game", "Deal number"),
        ("Today's deal",),
        ("Round of nine", "Round number"),
        ("Practice",),
        ("Records", "Standard"),
        ("Records", "Recent games", "Deal 2"),
        ("Settings",),
        ("How to play", "Scoring"),
        ("This game", "Show me"),
        ("Tour",),
    ):
        rig.leave()
        rig.do("menu")
        for label in path:
            rig.choose(label)
            seen.add(offered(rig))
    rig.do("ok")
    seen.add(offered(rig))
    screens = "Table Result Calendar Records Tally Settings Pages DealNumber Unseen Recent Show"
    screens += " Review ThisGame NewGame Tour Course"
    assert seen >= set(screens.split())


@pytest.mark.parametrize("kind", ["five", "thumbstick", "touch"])
def test_a_flipped_board_plays_the_same(power_on, kind):
    rig = power_on(WIRED[kind], deal=2)
    rig.change("Flip screen")
    rig.play("3d")
    assert rig.player.settings[FLIP] and rig.game.moves == "3d"


@every_input
def test_the_first_press_after_sleep_only_wakes(power_on, kind):
    rig = power_on(WIRED[kind], deal=2)
    rig.sim.chip.boot_hz = 150_000_000
    draw, baud = rig.button_for("draw"), rig.sim.chip.spi.baud()
    rig.sim.run(125_000)
    assert rig.sim.panel.asleep
    rig.press(*draw)
    assert not rig.sim.panel.asleep and rig.game.moves == ""
    rig.press(*draw)
    assert rig.game.moves == "d" and rig.sim.chip.spi.baud() == baud


@every_scheme
def test_random_presses_break_nothing(tmp_path, kind):
    seeds = itertools.count(1)
    monkey = Monkey(lambda: Rig(WIRED[kind], tmp_path, next(seeds)).sim, 5)
    for _ in range(500):
        monkey.press()
    assert monkey.scorer.games and len(monkey.screens) > 6


def test_a_stick_alone_taps_and_holds_up_and_down(power_on):
    rig = power_on(WIRED["five"], deal=2)
    for name, ms, moves in (
        ("down", 60, "d"),
        ("down", 480, ""),
        ("up", 480, ""),
        ("press", 60, "3"),
    ):
        rig.sim.tap(name, ms)
        assert (rig.where, rig.game.moves) == ("Table", moves)
    assert rig.player.attempt.helped
    rig.sim.tap("up")
    rig.choose("Tour")
    rig.sim.tap("up")
    assert rig.where == "Menu"
    rig.sim.tap("left")
    assert rig.where == "Table"


def test_one_left_too_many_out_of_a_review_does_not_deal_again(power_on):
    rig = power_on(WIRED["five"], deal=2)
    rig.play_out()
    rig.sim.run(2000)
    rig.do("hint")
    assert rig.where == "Review"
    rig.sim.tap("left")
    rig.sim.tap("left")
    assert rig.where == "Result"


@pytest.mark.parametrize("high", [True, False])
def test_buttons_work_only_on_the_rail_that_the_profile_names(power_on, high):
    rig = power_on(WIRED["high" if high else "five"], deal=2)
    for rail, moves in ((not high, ""), (high, "d")):
        for closed in (True, False):
            rig.sim.chip.close(1, closed, rail)
            rig.sim.run(60)
        assert rig.game.moves == moves


def test_buttons_a_keyboard_and_touch_work_side_by_side(power_on):
    rig = power_on(wired(FIVE + KEYBOARD + TOUCH), deal=2)
    x, y, width, height = rig.services.layout.table.stock_zone
    for control in ("3", "down", (x + width // 2, y + height // 2)):
        rig.press(control)
    assert (rig.services.controls.scheme, rig.game.moves) == ("five", "3dd")


@pytest.mark.parametrize(
    ("text", "keys", "moves"),
    [
        (FIVE, "press down down hold:down", "3d"),
        (THUMBSTICK, "press down down hold:down", "3d"),
        (KEYBOARD, "3 d d u tap:115,60", "3d"),
        (TOUCH, "tap:115,60", "3"),
    ],
)
def test_a_script_plays_from_the_first_start(command, tmp_path, text, keys, moves):
    (tmp_path / "mine.toml").write_text(PANEL + text)
    status, out, _ = command("play", "--board", tmp_path / "mine.toml", "--deal", 2, "--keys", keys)
    assert (status, json.loads(out)["moves"]) == (0, moves)


@pytest.mark.parametrize(
    ("text", "has"), [(KEYBOARD, "has a to z, 0 to 9, "), (TOUCH, "has tap:X,Y and wait:MS")]
)
def test_a_wrong_key_is_told_what_the_board_has(refused, tmp_path, text, has):
    (tmp_path / "mine.toml").write_text(PANEL + text)
    assert has in refused("play", "--board", tmp_path / "mine.toml", "--keys", "press")
