"""The input drivers, as built for a board, under the real MicroPython."""

import pytest

from golf_tools.device.build import build_files
from support.on_micropython import write_files
from support.wired import KEYBOARD, THUMBSTICK, TOUCH, WIRED, wired


@pytest.mark.parametrize("kind", ["thumbstick", "keyboard", "touch"])
def test_random_presses_break_nothing(micropython, tmp_path, kind):
    write_files(tmp_path, build_files(WIRED[kind], "x64"))
    cuts, games, *screens = micropython("monkey.py", 3, 1500, path=tmp_path).split()
    assert int(cuts) and int(games) and "SettingsScreen" in screens
    assert ("CalibrateScreen" in screens) == (kind == "touch")


def test_the_drivers_make_no_garbage_while_idle(micropython, tmp_path):
    write_files(tmp_path, build_files(wired(THUMBSTICK + KEYBOARD + TOUCH), "x64"))
    garbage, sources, asked = map(int, micropython("idle_inputs.py", path=tmp_path).split())
    assert (garbage, sources) == (0, 3) and asked >= 1000
