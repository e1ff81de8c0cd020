"""The ticks of Practice last as long as the save does."""

from contextlib import suppress

import pytest

from golf_core.deals.endings import ending
from golf_core.game.position import MOVES
from golf_core.progress.ticks import is_ticked, tick_off
from golf_tools.sim.desktop import TimedFolder
from support.power_cut import PowerCut, Supply
from support.practice import open_ending
from support.saves import newest, opened, put_fixture, sealed


def ticks(rig):
    return [number for number in range(1, 76) if is_ticked(rig.player.records, number)]


def give_ticks(rig, *numbers):
    for number in numbers:
        tick_off(rig.player.records, number)
        rig.sim.settle()


def add_to_records(rig, extra):
    path = newest(rig, "records")
    version, sequence, body = opened(path)
    path.write_bytes(sealed(version, sequence, body + extra))


def test_a_clear_is_saved_while_it_is_still_on_show(power_on):
    rig = power_on(animation=True)
    open_ending(rig, 9)
    *moves, last = ending(9).solution
    rig.play(moves)
    rig.aim(MOVES.index(last))
    rig.sim.press("a")
    rig.sim.run(100)
    rig.cut_power()
    assert rig.where == "Table" and ticks(rig) == [9]


@pytest.mark.parametrize("earlier", [[], [1], [1, 75]], ids=str)
def test_a_power_cut_at_any_write_keeps_the_earlier_ticks(power_on, monkeypatch, earlier):
    for writes in range(10):
        rig = power_on()
        give_ticks(rig, *earlier)
        supply = Supply(writes)
        with monkeypatch.context() as patch:
            for name in ("replace", "rename", "remove"):
                patch.setattr(TimedFolder, name, supply.powering(getattr(TimedFolder, name)))
            with suppress(PowerCut):
                give_ticks(rig, 8)
        rig.cut_power()
        assert rig.where == "Table"
        assert ticks(rig) == (earlier if supply.was_cut else sorted([*earlier, 8]))
        if not supply.was_cut:
            break
    assert 1 <= writes < 9


def test_resetting_the_records_keeps_the_ticks(power_on):
    rig = power_on()
    give_ticks(rig, 2, 70)
    rig.play_out()
    rig.menu("Records", "Standard")
    rig.do("ok")
    rig.agree()
    rig.cut_power()
    assert rig.tally().games == 0 and ticks(rig) == [2, 70]


@pytest.mark.parametrize("fixture", ["save-v1", "save-v2", "save-v3"])
def test_a_save_from_before_practice_has_no_ticks_and_takes_them(power_on, fixture):
    rig = power_on()
    put_fixture(rig.data, fixture)
    rig.cut_power()
    games = rig.tally().games
    assert ticks(rig) == []
    give_ticks(rig, 16)
    rig.cut_power()
    assert ticks(rig) == [16] and rig.tally().games == games > 0


def test_the_ticks_of_a_later_releases_endings_are_kept_but_not_counted(power_on):
    rig = power_on()
    rig.play_out()
    add_to_records(rig, bytes((12, 0, 12, 0, *bytes(8), 0b11111100, 255, 255)))
    rig.cut_power()
    give_ticks(rig, 1)
    rig.do("menu")
    assert rig.says("Practice 2/75") and ticks(rig) == [1, 75]
    assert (
        bytes((12, 0, 12, 1, *bytes(8), 0b11111100, 255, 255)) in opened(newest(rig, "records"))[2]
    )


def test_records_with_two_lists_of_ticks_are_set_aside_as_damaged(power_on):
    rig = power_on()
    give_ticks(rig, 1, 2)
    add_to_records(rig, bytes((12, 0, 1, 255)))
    rig.cut_power()
    assert rig.screen.subject == "save-damaged" and ticks(rig) == [1]


def test_a_backup_holds_the_ticks(power_on, command, tmp_path):
    rig, other = power_on(), power_on()
    give_ticks(rig, 3, 44)
    backup = tmp_path / "golf.zip"
    assert command("backup", backup, "--data", rig.data)[0] == 0
    assert "Practice: 2 of 75 endings solved" in command("records", backup)[1]
    assert command("restore", backup, "--data", other.data)[0] == 0
    other.cut_power()
    assert ticks(other) == [3, 44]
