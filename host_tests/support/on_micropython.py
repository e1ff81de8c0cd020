"""Runs scripts under the real MicroPython, against the build that a board would get."""

import json
import re
import shutil
import subprocess
from pathlib import Path

from golf_tools.build.board import PROFILE, build_files
from golf_tools.build.linking import bundles, for_board
from golf_tools.paths import CORE, FIRMWARE
from support.boards import BOARDS

TESTS = Path(__file__).parent.parent
SCRIPTS = TESTS / "micropython/scripts"
# The budget of 193,000 bytes, scaled for this 64-bit interpreter: see docs/development.md.
HEAP = "249K"
# With the rig's own share left out. At the tightest it leaves less than the promised 20 KB would be
# in this interpreter's larger bytes.
BOARD_HEAP = 230_000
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


def _rig_sources():
    """The scripts and the simulated chip, by path."""
    paths = {path.name: path for path in SCRIPTS.glob("*.py")}
    paths |= {"test_core.py": TESTS / "core/test_core.py", "monkey.py": TESTS / "support/monkey.py"}
    paths |= {f"golf_tools/{name}.py": CORE.parent / f"tools/golf_tools/{name}.py" for name in _SIM}
    return {name: path.read_text() for name, path in paths.items()}


class Runner:
    def __init__(self, interpreter, make_folder):
        self.interpreter = interpreter
        self._make_folder = make_folder
        self._builds = {}
        self._rigs = {}

    def _folder_of(self, files):
        folder = self._make_folder("files")
        write_files(folder, files)
        return folder

    def build(self, board):
        if board not in self._builds:
            self._builds[board] = self._folder_of(build_files(BOARDS[board], "x64"))
        return self._builds[board]

    def _rig_for(self, build):
        """Each board's build keeps different functions, so each needs the scripts its own way."""
        profile = json.loads((build / PROFILE).read_text())
        linked = bundles(profile)
        if linked not in self._rigs:
            scripts = {name: for_board(text, profile) for name, text in _rig_sources().items()}
            self._rigs[linked] = self._folder_of({n: text.encode() for n, text in scripts.items()})
        return self._rigs[linked]

    def __call__(self, script, *arguments, board="picopad", heap="6M", path=None):
        """Gives what it printed. `path` is where to import the game from, if not a fresh build.

        `script` is the name of one of the rig's, or the path of one that is ready for a board.
        """
        build = path or self.build(board)
        return self._run(build, self._rig_for(build), script, arguments, heap)

    def from_source(self, script, *arguments, board):
        """The same, with nothing linked."""
        build = files_in(self.build(board))
        source = self._folder_of({name: build[name] for name in ("main.py", PROFILE)})
        for package in (CORE, FIRMWARE):
            shutil.copytree(package, source / package.name, dirs_exist_ok=True)
        for path in source.rglob("*.py"):  # MicroPython cannot parse the `/` that some types have
            path.write_text(re.sub(r",\s+/(?=[,)])", "", path.read_text("utf-8")), "utf-8")
        rig = self._folder_of({name: text.encode() for name, text in _rig_sources().items()})
        return self._run(source, rig, script, arguments, "6M")

    def _run(self, game, rig, script, arguments, heap):
        done = subprocess.run(
            [self.interpreter, "-X", f"heapsize={heap}", rig / script, *map(str, arguments)],
            cwd=self._make_folder("flash"),
            env={"MICROPYPATH": f"{game}:{rig}"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, f"{done.stdout}{done.stderr}Exit status {done.returncode}"
        return done.stdout
