"""A MemoryError, at any line of a press."""

import shutil
import sys

import pytest

from golf_firmware.gfx.scene import Scene
from golf_tools.paths import CORE, FIRMWARE
from support.reference import DEAL_2_WIN


def press_failing_at(rig, count):
    """Press A, and run out of memory at that line of what it does. False if it has fewer."""
    left = count

    def trace(frame, event, _):
        nonlocal left
        file = frame.f_code.co_filename
        if not file.startswith((str(CORE), str(FIRMWARE))) or file.endswith("game/cards.py"):
            return None
        left -= event == "line"
        if left < 0:
            raise MemoryError
        return trace

    act = rig.screen.act

    def traced(action):
        sys.settrace(trace)
        try:
            act(action)
        finally:
            sys.settrace(None)

    rig.screen.act = traced
    rig.sim.press("a")
    return left < 0


def test_a_move_that_could_not_be_drawn_is_saved_all_the_same(power_on, monkeypatch):
    def fail(*_):
        monkeypatch.undo()
        raise MemoryError

    rig = power_on(deal=2, faults=True)
    rig.sim.press("a")
    monkeypatch.setattr(Scene, "show", fail)
    rig.sim.press("b")
    assert rig.says("Your save is safe")
    with pytest.raises(SystemExit):  # a soft reset
        rig.do("ok")
    rig.cut_power()
    assert (rig.where, rig.game.moves) == ("Table", "3d")


@pytest.mark.parametrize("ending", ["clear", "hole"])
def test_it_never_damages_the_save_or_miscounts_a_game(power_on, monkeypatch, tmp_path, ending):
    monkeypatch.setattr(Scene, "_send", lambda *_: None)
    rig = power_on(deal=2, faults=True)
    if ending == "clear":
        rig.play(DEAL_2_WIN[:-1])
    else:
        rig.menu("Round of nine", "New round")
        rig.play_out()
    score = -5 if ending == "clear" else rig.game.score()
    shutil.copytree(rig.data, tmp_path / "before")
    for count in range(0, 2000, 3):
        shutil.rmtree(rig.data)
        shutil.copytree(tmp_path / "before", rig.data)
        rig.cut_power()
        if not press_failing_at(rig, count):
            break
        rig.cut_power()
        assert rig.where in ("Table", "Result"), count
        player = rig.player
        if ending == "clear":
            rig.play_out()
            player.deal_any(1)
        elif not player.round.scores:
            player.finish_hole()
        assert (rig.tally().games, rig.tally().total) == (1, score), count
    assert 60 < count < 1990
