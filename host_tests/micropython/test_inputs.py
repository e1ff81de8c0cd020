"""The input drivers, as built for a board, under the real MicroPython."""

import json

import pytest

from golf_tools.build.board import build_files
from golf_tools.profiles import find_profile
from support.on_micropython import write_files
from support.reference import DATA
from support.wired import (
    KEYBOARD,
    THUMBSTICK,
    TOUCH,
    TOUCH_ON_ITS_OWN_BUS,
    TOUCH_WITHOUT_IRQ,
    WIRED,
    wired,
)


@pytest.mark.parametrize("kind", ["thumbstick", "keyboard", "touch"])
def test_random_presses_break_nothing(micropython, tmp_path, kind):
    write_files(tmp_path, build_files(WIRED[kind], "x64"))
    cuts, games, *screens = micropython("monkey.py", 3, 2500, path=tmp_path).split()
    assert int(cuts) and int(games) and "Settings" in screens
    assert ("Calibrate" in screens) == (kind == "touch")


@pytest.mark.parametrize("case", ["power-pin", "st7796", "touch-no-irq", "touch-own-bus"])
def test_the_build_for_an_owners_wiring_plays(micropython, tmp_path, case):
    write_files(tmp_path, build_files(find_profile(f"{DATA}/cases/{case}.toml"), "x64"))
    assert "Menu" in micropython("monkey.py", 3, 300, path=tmp_path).split()


@pytest.mark.parametrize("touch", [TOUCH, TOUCH_WITHOUT_IRQ, TOUCH_ON_ITS_OWN_BUS])
def test_the_drivers_make_no_garbage_while_idle(micropython, tmp_path, touch):
    """The source is tried first, because a build's traceback has no line numbers."""
    profile = wired(THUMBSTICK + KEYBOARD + touch)
    file = tmp_path / "profile.json"
    file.write_text(json.dumps(profile))
    from_source = micropython.from_source("idle_inputs.py", file, board="picopad")
    write_files(tmp_path, build_files(profile, "x64"))
    assert micropython("idle_inputs.py", file, path=tmp_path) == from_source
    sources, asked = map(int, from_source.split())
    assert sources == 3 and asked >= 1000
