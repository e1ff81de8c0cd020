"""Follows "Adding a screen" in docs/development.md, in a copy of the firmware."""

import os
import re
import shutil
import subprocess
import sys

from golf_tools.paths import CORE, FIRMWARE
from support.on_micropython import TESTS

_ON_A_BOARD = """
from board import power_on
from nor_flash import formatted
from golf_firmware.storage.folder import FlashFolder
from golf_tools.sim.pilot import Pilot
formatted()
pilot = Pilot(power_on(FlashFolder("/flash/golf_save")))
pilot.menu("Longest runs")
print(pilot.where, b"Dead King" in b"".join(pilot.app.scene.items))
pilot.do("ok")
print(pilot.where)
"""
# It runs in a process of its own, which imports the copy.
_TRY_IT = """
import sys, tempfile
from pathlib import Path
from golf_tools.build.linking import for_board
from golf_tools.web.golf_web.speech import Speech
from support.boards import BOARDS
from support.on_micropython import Runner
from support.rig import Rig

interpreter, scratch, script = sys.argv[1:]
def make_folder(name):
    return Path(tempfile.mkdtemp(name, dir=scratch))

by_touch = Rig(BOARDS["waveshare-touch-2.8"], make_folder("data"))
by_touch.menu("Longest runs")
print(Speech().describe(by_touch.screen)[0])
micropython = Runner(interpreter, make_folder)
Path(scratch, "try_it.py").write_text(for_board(script, BOARDS["picopad"]))
print(micropython(Path(scratch, "try_it.py")), end="")
"""


def test_a_list_takes_its_module_and_a_menu_row_and_nothing_else(tmp_path, interpreter):
    page = (CORE.parent / "docs/development.md").read_text()
    section = page.split("## Adding a screen")[1]
    module, change = re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)
    copy = shutil.copytree(FIRMWARE.parent, tmp_path / "firmware")
    screens = copy / "golf_firmware/screens"
    (screens / "runs.py").write_text(module)
    menu = (screens / "menu.py").read_text()
    for added, next_line in re.findall(r"^\+(.*\n) (.*\n)", change, re.MULTILINE):
        menu = menu.replace(next_line, added + next_line)
    (screens / "menu.py").write_text(menu)

    path = os.pathsep.join(map(str, (copy, CORE.parent, CORE.parent / "tools", TESTS)))
    done = subprocess.run(
        [sys.executable, "-c", _TRY_IT, interpreter, tmp_path, _ON_A_BOARD],
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
    )
    said = ["Longest runs. Standard, 0. This is row 1 of 4.", "Runs True", "Menu"]
    assert done.stdout.splitlines() == said, done.stderr
