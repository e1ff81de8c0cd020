"""A board that has the first release on it, and a save of format 1."""

import subprocess
import sys

import pytest

from golf_firmware import SAVE_FOLDER
from golf_tools.build.board import build_files
from golf_tools.build.linking import bundles
from golf_tools.saves.saved_player import read_player
from support.boards import BOARDS
from support.on_micropython import files_in, write_files
from support.reference import DATA
from support.saves import put_fixture, released_files

RELEASED_MAIN = b"""\
# Pico Golf starts here. If you change this file, `pico-golf flash` keeps a copy of yours.
from golf_firmware.start import run

run()
"""
DRAW_PIN = BOARDS["picopad"]["buttons"]["b"]


@pytest.fixture
def released(flash):
    write_files(flash, released_files(1) | {"main.py": RELEASED_MAIN})
    put_fixture(flash, "save-v1")
    return flash


def check_plays_on(micropython, flash):
    assert micropython("run_main.py", flash, DRAW_PIN, path=flash).startswith("Pico Golf is")
    player = read_player(files_in(flash / SAVE_FOLDER), "the board").player
    assert [attempt and attempt.game.deal for attempt in player.slots] == [617, 5854, 29927, None]
    assert player.attempt.game.moves == "12d" and player.records.tallies[0].games == 3
    assert not (flash / SAVE_FOLDER / "errors.log").exists()


def test_flash_leaves_nothing_of_the_old_release_but_its_save(
    command, plug_in, released, micropython
):
    assert command("flash", "--board", "picopad", "--port", plug_in())[0] == 0
    save = {f"{SAVE_FOLDER}/{name}": data for name, data in files_in(DATA / "save-v1").items()}
    assert files_in(released) == build_files(BOARDS["picopad"], "x64") | save
    check_plays_on(micropython, released)


def test_plain_mpremote_leaves_no_old_module_in_use(
    command, plug_in, released, micropython, tmp_path
):
    build = tmp_path / "build"
    command("build", "--board", "picopad", "--arch", "x64", build)
    # `resume` spares the soft reset, which would end the desktop interpreter; its top folder is `.`
    copy = ["resume", "cp", "-r", "golf_core", "golf_firmware", ":.", "+", "cp", "main.py", ":."]
    subprocess.run(
        [sys.executable, "-m", "mpremote", "connect", plug_in(), *copy], cwd=build, check=True
    )
    assert files_in(build).items() <= files_in(released).items()
    check_plays_on(micropython, released)
    count = len(bundles(BOARDS["picopad"]).packed)
    assert micropython("names.py", count, path=released).count("qstr pool") == 2  # all have loaded
