"""Runs scripts under the real MicroPython, against the build that a board would get."""

import subprocess
from pathlib import Path

from golf_tools.build.board import build_files, for_board
from golf_tools.paths import CORE
from support.boards import BOARDS

TESTS = Path(__file__).parent.parent
SCRIPTS = TESTS / "micropython/scripts"
# A Pico W's heap, scaled for this 64-bit interpreter: see docs/development.md.
HEAP = "265K"
BOARD_HEAP = 245_000  # with the rig's own share left out
RIG_HEAP = "560K"  # room for the rig, which then cuts it down to BOARD_HEAP
_SIM = ("__init__", "sim/__init__", "sim/chip", "sim/clock", "sim/handheld", "sim/pilot")
_SIM += ("sim/inputs", "sim/keyboard", "sim/touch", "sim/thumbstick", "sim/noise", "sim/pointer")


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class Runner:
    def __init__(self, interpreter, make_folder):
        self.interpreter, self._make_folder = interpreter, make_folder
        self._builds = {}
        self.rig = make_folder("rig")  # the scripts and the simulated chip
        sources = {path.name: path for path in SCRIPTS.glob("*.py")}
        sources |= {"test_core.py": TESTS / "core/test_core.py"}
        sources |= {"monkey.py": TESTS / "support/monkey.py"}
        sources |= {f"golf_tools/{n}.py": CORE.parent / f"tools/golf_tools/{n}.py" for n in _SIM}
        write_files(self.rig, {n: for_board(p.read_text()).encode() for n, p in sources.items()})

    def build(self, board):
        if board not in self._builds:
            self._builds[board] = self._make_folder("build")
            write_files(self._builds[board], build_files(BOARDS[board], "x64"))
        return self._builds[board]

    def __call__(self, script, *arguments, board="picopad", heap="6M", path=None):
        """Gives what it printed. `path` is where to import the game from, if not a fresh build."""
        done = subprocess.run(
            [self.interpreter, "-X", f"heapsize={heap}", self.rig / script, *map(str, arguments)],
            cwd=self._make_folder("flash"),
            env={"MICROPYPATH": f"{path or self.build(board)}:{self.rig}"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout
