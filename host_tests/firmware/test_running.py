"""Sleep, Ctrl-C, faults, the battery and sound."""

from contextlib import nullcontext
from types import SimpleNamespace

import numpy as np
import pytest

from golf_core import Game
from golf_core.advice.descent import Descent
from golf_core.advice.sweep import Sweep
from golf_firmware import start
from golf_firmware.screens.fault import FaultScreen
from golf_firmware.screens.table import TableScreen
from golf_tools.manual.tour import walk
from golf_tools.sim.chip import Chip
from golf_tools.sim.desktop import Simulator
from support.boards import BOARDS, every_panel, home_wired
from support.interrupt import ctrl_c
from support.reference import SLOW_DEAL


@every_panel
def test_it_dims_then_sleeps_and_a_button_wakes_it_without_a_move(power_on, board):
    rig = power_on(board, deal=2)
    sim = rig.sim
    bright, picture, baud = sim.backlight(), sim.picture(), sim.chip.spi.baud()
    sim.chip.boot_hz = 150_000_000  # an RP2350's, to which a light sleep sets its clocks
    dimmable = board != "explorer-base"
    sim.run(61_000)
    assert (0 < sim.backlight() < bright) == dimmable and not sim.panel.asleep
    sim.run(60_000)
    assert (sim.backlight() == 0) == dimmable and sim.panel.asleep and sim.chip.spi.baud() != baud
    sim.tap((160, 120) if "touch" in rig.profile else "a")
    sim.run(500)
    assert (rig.game.moves, sim.backlight(), sim.chip.spi.baud()) == ("", bright, baud)
    assert np.array_equal(sim.picture(), picture)
    rig.play("3")
    assert rig.game.moves == "3"


def test_a_press_just_after_falling_asleep_waits_out_the_panel(power_on):
    rig = power_on(deal=2)
    while not rig.sim.panel.asleep:
        rig.sim.step()
    rig.sim.tap("a", 200)
    assert rig.sim.picture().any() and rig.game.moves == ""


def test_ctrl_c_gets_out_of_every_screen_within_a_second(power_on):
    rig = power_on()
    handlers = [line.handler for line in rig.sim.chip.lines]
    for name in walk(rig):
        assert ctrl_c(rig) < 1000, name
        assert not any(line.handler for line in rig.sim.chip.lines)
        for line, handler in zip(rig.sim.chip.lines, handlers, strict=True):
            line.handler = handler


@pytest.mark.parametrize("kernel", [Descent, Sweep])
def test_ctrl_c_gets_out_of_a_search_and_saves_the_last_move(power_on, monkeypatch, kernel):
    rig = power_on(deal=SLOW_DEAL, rules="relaxed")
    rig.sim.press("b")
    rig.sim.press("x")
    rig.services.coach.watch(Game(1))
    rig.services.coach.step()  # so that the search starts afresh
    rig.services.coach.watch(rig.game)
    started, start = [], kernel.start

    def noted_start(*arguments, **options):
        started.append(True)
        return start(*arguments, **options)

    monkeypatch.setattr(kernel, "start", noted_start)
    rig.sim.set_button("y", closed=True)
    while not started:
        assert rig.where == "Table"
        rig.sim.step()
    assert rig.says("Thinking") and ctrl_c(rig) < 1000
    rig.cut_power()
    assert rig.game.history == "d"


def test_ctrl_c_gets_out_of_sleep(power_on):
    rig = power_on()
    rig.sim.run(125_000)
    assert rig.services.power.asleep and ctrl_c(rig) < 1000


def test_an_error_keeps_the_save_logs_itself_and_ends_with_one_press(power_on, monkeypatch):
    rig = power_on(deal=2, faults=True)
    rig.play("3d")

    def spoil(table, action):
        table.game.seek(0)
        table.player.changed = True
        raise ZeroDivisionError("planted")

    with monkeypatch.context() as patch:
        patch.setattr(TableScreen, "act", spoil)
        rig.do("ok")
    rig.sim.run(2000)
    log = rig.sim.folder.read("errors.log").decode()
    assert rig.says("Your save is safe") and "Traceback" in log and "planted" in log
    assert ctrl_c(rig) < 1000
    rig.screen.act("ok")
    assert (rig.where, rig.game.moves) == ("Table", "3d")


def test_a_game_that_fails_at_boot_waits_for_presses_and_is_then_left(power_on, monkeypatch):
    rig = power_on(deal=2, faults=True)
    rig.play("3d")
    items = TableScreen.items
    monkeypatch.setattr(TableScreen, "items", lambda t: 1 / 0 if t.game.deal == 2 else items(t))
    rig.cut_power()
    rig.sim.run(5000)
    assert rig.where == "Fault" and rig.sim.picture().any()
    assert rig.sim.folder.read("errors.log").count(b"Traceback") == 1
    rig.do("ok")
    assert rig.says("went wrong again")
    rig.do("ok")
    assert rig.where == "Table" and rig.game.deal != 2


def test_a_button_that_keeps_failing_never_costs_the_game(power_on, monkeypatch):
    rig = power_on(deal=2, faults=True)
    rig.play("3d")
    monkeypatch.setattr(TableScreen, "_ask_hint", lambda _: 1 / 0)
    rig.do("hint", "ok", "hint", "ok", "hint", "ok")
    assert (rig.where, rig.game.deal, rig.game.moves) == ("Table", 2, "3d")


@pytest.mark.parametrize(("pressed", "ending"), [(True, SystemExit), (False, MemoryError)])
def test_with_no_memory_for_the_error_screen_it_starts_again_but_never_in_a_loop(
    power_on, monkeypatch, pressed, ending
):
    def fail(*_, **__):
        raise MemoryError

    rig = power_on(deal=2)
    rig.play("3d")
    if not pressed:
        rig.cut_power()
    with monkeypatch.context() as patch:
        patch.setattr(rig.app, "start", lambda: None)
        patch.setattr(TableScreen, "tick", fail)
        patch.setattr(FaultScreen, "__init__", fail)
        with pytest.raises(ending):
            rig.app.run()
    rig.cut_power()
    assert (rig.where, rig.game.moves) == ("Table", "3d")


def test_the_error_screen_also_sleeps(power_on, monkeypatch):
    rig = power_on(faults=True)
    monkeypatch.setattr(TableScreen, "act", lambda *_: 1 / 0)
    rig.do("ok")
    rig.sim.run(125_000)
    assert rig.sim.panel.asleep
    rig.sim.tap("a")
    assert rig.where == "Fault" and rig.sim.picture().any()


@pytest.mark.parametrize(
    ("board", "millivolts", "quarters"),
    [
        ("picosystem", 4100, 4),
        ("picosystem", 3450, 2),
        ("picosystem", 2700, 0),
        ("picopad", 3800, 4),
    ],
)
def test_the_battery_level_shows(power_on, board, millivolts, quarters):
    rig = power_on(board)
    rig.sim.chip.battery_mv = millivolts
    rig.sim.run(31_000)
    row = rig.sim.picture()[6, -100:]
    lit = "".join("#" if tuple(pixel) == (189, 227, 198) else " " for pixel in row)
    assert rig.services.power.battery == quarters == lit.split().count("###")


def test_sounds_are_quiet_end_by_themselves_and_can_be_switched_off(power_on):
    rig = power_on("picosystem", deal=2)
    buzzer = rig.sim.chip.pwm[11]
    for sounding in (True, False):
        rig.sim.set_button("a", closed=True)
        rig.sim.step()
        assert (0 < buzzer.duty < 4000) == sounding
        rig.sim.set_button("a", closed=False)
        rig.sim.run(300)
        assert buzzer.duty == 0
        rig.change("Sound")


def test_a_board_with_no_buzzer_has_no_sound_setting(power_on):
    rig = power_on()
    rig.menu("Settings")
    assert "Sound" not in [row[0] for row in rig.screen.rows]


def test_a_picopad_with_a_pico_w_reads_its_battery_and_leaves_the_led_of_a_pico_dark(power_on):
    rig = power_on("picopad")
    rig.chip.is_pico_w, rig.chip.battery_mv = True, 3350
    rig.sim.run(31_000)
    assert (rig.services.power.battery, rig.chip.lines[25].output) == (2, 0)


@pytest.mark.parametrize(
    ("board", "pins"), [("display-pack", (6, 7, 8)), ("display-pack-2", (6, 7, 8, 26, 27, 28))]
)
def test_a_display_packs_led_is_off_and_it_is_sent_ramctrl(power_on, board, pins):
    rig = power_on(board)
    assert {(rig.chip.lines[pin].role, rig.chip.lines[pin].output) for pin in pins} == {
        ("output", 1)
    }
    assert rig.sim.panel.registers[0xB0] == b"\x00\xc0"


def be_an_rp2350(monkeypatch, version):
    system = SimpleNamespace(_machine="Raspberry Pi Pico2 with RP2350", version=version)
    monkeypatch.setattr(start, "sys", SimpleNamespace(implementation=system))


@pytest.mark.parametrize(("reason", "was_reset"), [(1, False), (2, True)])
def test_an_rp2350_finds_why_it_was_reset_at_its_own_address(
    tmp_path, monkeypatch, reason, was_reset
):
    be_an_rp2350(monkeypatch, (1, 26, 0))
    chip = Chip()
    chip.mem32, chip.reset_cause = {0x400D8008: reason}, lambda: chip.WDT_RESET
    assert (
        Simulator(BOARDS["picopad"], tmp_path, chip=chip).services.processor.was_reset == was_reset
    )


@pytest.mark.parametrize(("pin", "minor"), [(29, 28), (30, 28), (30, 29)])
def test_a_button_above_gp29_does_not_start_before_micropython_1_29(
    power_on, monkeypatch, pin, minor
):
    be_an_rp2350(monkeypatch, (1, minor, 0))
    board = home_wired(size=[240, 240], dc=40, buttons={"a": 2, "b": 3, "x": 4, "y": pin})
    with pytest.raises(OSError, match="1.29") if (pin, minor) == (30, 28) else nullcontext():
        assert power_on(board).where == "Table"


@pytest.mark.parametrize("version", [(1, 25, 0), (1, 26, 0)])
def test_an_rp2350_does_not_start_on_micropython_1_25(power_on, monkeypatch, version):
    be_an_rp2350(monkeypatch, version)
    with pytest.raises(OSError, match="1.26") if version[1] == 25 else nullcontext():
        assert power_on().where == "Table"
