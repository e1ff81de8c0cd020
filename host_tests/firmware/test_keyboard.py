import pytest

from golf_tools.sim.keyboard import KeyboardModel
from support.wired import KEYBOARD, WIRED, wired

BOARD = WIRED["keyboard"]


def type_meanwhile(rig, names, gap_ms=120):
    for n, name in enumerate(names):
        rig.sim.clock.after(n * gap_ms, lambda name=name: rig.sim.set_button(name, closed=True))
        rig.sim.clock.after(
            n * gap_ms + 50, lambda name=name: rig.sim.set_button(name, closed=False)
        )


@pytest.mark.parametrize(("name", "code", "held"), [("u", 0x75, 1), ("escape", 0xB1, 2)])
def test_the_model_reports_a_held_key_as_the_makers_firmware_does(name, code, held):
    now, events = 0, []
    keyboard = KeyboardModel(lambda: now)
    keyboard.set_key(name, down=True)
    for now in range(700):
        if now == 610:
            keyboard.set_key(name, down=False)
        keyboard.write(b"\x09")
        if any(answer := keyboard.read(2)):
            events.append((now, *answer))
    states = [(20, 1), (340, held), (360, held), (480, held), (600, held), (620, 3)]
    assert events == [(at, state, code) for at, state in states]


def test_keys_typed_while_the_game_is_held_up_all_count_in_order(power_on):
    rig = power_on(BOARD, deal=2)
    type_meanwhile(rig, "3ddudddd")
    rig.sim.chip.stall(1100)
    rig.sim.settle()
    assert rig.game.moves == "3ddddd"


def test_a_release_lost_to_a_full_queue_does_not_swallow_the_next_press(power_on):
    rig = power_on(BOARD, deal=2)
    type_meanwhile(rig, "z" * 15 + "d")
    rig.sim.chip.stall(2000)
    rig.sim.run(1000)
    rig.sim.tap("d")
    assert rig.game.moves == "dd"


def test_undo_repeats_at_the_chips_rate_and_a_draw_does_not(power_on):
    rig = power_on(BOARD, deal=2)
    rig.sim.tap("d", 1500)
    assert rig.game.moves == "d"
    rig.play("d" * 9)
    rig.sim.tap("u", 670)  # at once, then after 320, 460 and 580 ms
    assert rig.game.moves == "d" * 6


def test_repeats_that_queued_up_do_not_run_on_after_the_release(power_on):
    rig = power_on(BOARD, deal=2)
    rig.play("dddd")
    rig.sim.set_button("u", closed=True)
    rig.sim.run(100)
    rig.sim.clock.after(900, lambda: rig.sim.set_button("u", closed=False))
    rig.sim.chip.work(1_000_000)
    rig.sim.settle()
    assert rig.game.moves == "ddd"


def test_a_held_key_repeats_neither_into_another_screen_nor_out_of_sleep(power_on):
    rig = power_on(BOARD, deal=2)
    rig.play("dd")
    rig.do("menu")
    rig.sim.tap("backspace", 1500)
    assert (rig.where, rig.game.moves) == ("Table", "dd")
    rig.sim.run(125_000)
    rig.sim.tap("u", 1500)
    assert not rig.sim.panel.asleep and rig.game.moves == "dd"


def test_caps_lock_and_strange_keys_change_nothing(power_on):
    rig = power_on(BOARD, deal=2)
    for name in ("caps", "alt", "tab", "9", "d"):
        rig.sim.tap(name)
    assert rig.game.moves == "d"


def test_what_was_typed_before_the_game_began_is_dropped(power_on):
    def type_early(sim):
        sim.inputs.keyboard.fifo += [(1, ord("d")), (3, ord("d"))] * 15

    rig = power_on(BOARD, deal=2, before=type_early)
    rig.sim.run(500)
    assert (rig.where, rig.game.moves) == ("Table", "")


@pytest.mark.parametrize(("fault", "broken"), [("plugged", False), ("jammed", True)])
def test_a_silent_keyboard_gets_a_message_until_it_answers(power_on, fault, broken):
    rig = power_on(BOARD, deal=2, before=lambda sim: setattr(sim.inputs.keyboard, fault, broken))
    for moves in ("d", "dd"):  # at power-on, and then in play
        assert rig.says("The keyboard does not answer") and rig.sim.panel.on
        setattr(rig.sim.inputs.keyboard, fault, not broken)
        rig.sim.run(600)
        rig.do("draw")
        assert (rig.where, rig.game.moves) == ("Table", moves)
        setattr(rig.sim.inputs.keyboard, fault, broken)
        rig.sim.run(2000)


def test_one_missed_answer_is_no_news(power_on):
    rig = power_on(BOARD, deal=2)
    sent = rig.sim.chip.bytes_sent
    rig.sim.inputs.keyboard.plugged = False
    rig.sim.run(35)
    rig.sim.inputs.keyboard.plugged = True
    rig.sim.run(600)
    assert rig.sim.chip.bytes_sent == sent


def test_a_key_held_at_power_on_opens_the_self_test_which_names_keys(power_on):
    def hold(sim):
        sim.set_button("enter", closed=True)
        sim.clock.sleep_ms(400)  # while MicroPython starts

    rig = power_on(BOARD, deal=2, before=hold)
    rig.sim.set_button("enter", closed=False)
    for name, shown in (("7", "7"), ("left", "left"), ("tab", "other")):
        rig.sim.tap(name)
        assert rig.where == "SelfTest" and rig.says("Key " + shown)
    rig.sim.tap("escape")
    assert (rig.where, rig.game.moves) == ("Table", "")


@pytest.mark.parametrize("transaction", [b"\x05", b"\x85", b"\x05\x40"])
def test_the_model_refuses_a_read_of_the_backlight(transaction):
    with pytest.raises(RuntimeError, match="can only be written"):
        KeyboardModel(lambda: 0).write(transaction)


def test_a_picocalcs_brightness_setting_works_its_backlight(power_on):
    rig = power_on("picocalc")
    rig.menu("Settings")
    levels = []
    for _ in range(5):
        levels.append(rig.sim.inputs.keyboard.light)
        rig.choose("Brightness")
    assert levels == [164, 255, 19, 46, 93]


def test_a_change_of_light_that_the_chip_missed_is_sent_again(power_on):
    rig = power_on("picocalc")
    keyboard = rig.sim.inputs.keyboard
    keyboard.plugged = False
    rig.sim.run(125_000)
    assert rig.sim.panel.asleep and keyboard.light > 0
    keyboard.plugged = True
    rig.sim.run(600)
    assert rig.sim.panel.asleep and keyboard.light == 0


def test_a_backlight_pin_is_used_in_place_of_the_keyboards_light(power_on):
    rig = power_on(wired(KEYBOARD + "backlight = 20"))
    keyboard = rig.sim.inputs.keyboard
    for keyboard.plugged in (False, True):
        rig.sim.run(600)
    assert rig.sim.chip.pwm[20].duty > 0 and keyboard.light == 32


@pytest.mark.parametrize(
    ("answer", "cells"), [(100, 4), (80, 3), (50, 2), (128 + 25, 1), (5, 0), (0, None)]
)
def test_a_picocalcs_gauge_shows_what_the_chip_says_or_nothing_with_no_battery(
    power_on, answer, cells
):
    rig = power_on("picocalc", deal=2)
    rig.sim.inputs.keyboard.battery_percent = answer
    rig.sim.run(31_000)
    row = rig.sim.picture()[10, 227:245]  # the gauge, short of its terminal
    lit = "".join("#" if tuple(pixel) == (189, 227, 198) else " " for pixel in row)
    assert rig.services.power.battery == cells and lit.split().count("###") == (cells or 0)
    assert (row == row[0]).all() == (cells is None)
