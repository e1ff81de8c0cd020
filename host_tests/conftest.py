import os
import shutil
import subprocess
from pathlib import Path

import pytest

from golf_firmware.boards import BOARDS, DEFAULT
from golf_tools import cli
from golf_tools.device.build import build_files
from golf_tools.paths import CORE
from golf_tools.sim.chip import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot
from support.get_micropython import INTERPRETER

os.environ["SDL_VIDEODRIVER"] = "dummy"
HERE = Path(__file__).parent


class Rig(Pilot):
    """A simulated board that can be switched off and on."""

    def __init__(self, board, data, seed=1, date=UNSET_CLOCK, hard_reset=False):
        self.board, self.data, self.date = board, data, date
        self.sim = Simulator(board, data, seed, lambda: self.date)
        if hard_reset:
            self.sim.chip.cause = self.sim.chip.WDT_RESET
        super().__init__(self.sim)
        self.app.start()

    def cut_power(self, **changes):
        """Nothing is tidied up or saved on the way down."""
        self.__init__(self.board, self.data, **{"seed": 2, "date": UNSET_CLOCK, **changes})

    @property
    def player(self):
        return self.app.player

    def tally(self, rules=0):
        return self.player.records.tallies[rules]

    def texts(self):
        from support.shapes_on_screen import shapes

        return [shape.text for shape in shapes(self.app) if shape.text]

    def says(self, words):
        return words in " ".join(self.texts())


@pytest.fixture
def power_on(tmp_path):
    """Makes rigs. The firmware catches errors to recover, so look in its log afterwards."""
    folders = []

    def make(board=DEFAULT, deal=None, rules="standard", animation=False, faults=False, **options):
        from golf_core.rules import rules_named
        from golf_core.settings import ANIMATION
        from golf_tools.commands.play import set_table

        data = tmp_path / f"flash{len(folders)}"
        data.mkdir()
        folders.append(None if faults else data)
        rig = Rig(BOARDS[board] if isinstance(board, str) else board, data, **options)
        rig.player.choose(ANIMATION, animation)
        set_table(rig.app, deal, rules_named(rules))
        rig.sim.settle()
        return rig

    yield make
    for data in filter(None, folders):
        for log in data.glob("*/errors.log"):
            pytest.fail(log.read_text())


@pytest.fixture
def command(capsys):
    """Runs `pico-golf`; gives its exit status, output and error output."""

    def run(*arguments):
        status = cli.main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def refused(command):
    """Checks that `pico-golf` exits 2 with one line, and gives the line."""

    def run(*arguments):
        status, out, err = command(*arguments)
        assert (status, out, err.count("\n")) == (2, "", 1), err
        return err

    return run


@pytest.fixture(scope="session")
def interpreter():
    found = INTERPRETER if INTERPRETER.exists() else shutil.which("micropython")
    if not found:
        pytest.fail("the MicroPython interpreter is missing: run `make test`")
    return str(found)


@pytest.fixture(scope="session")
def micropython(interpreter, tmp_path_factory):
    """Runs a script of micropython/scripts/ against a compiled build, and gives what it printed."""
    build = tmp_path_factory.mktemp("build")
    for name in ("waveshare-1.3", "waveshare-1.14", "picopad"):
        files = build_files(BOARDS[name], "x64")
        for path, data in files.items():  # the assets of all three sizes, in one build
            (build / path).parent.mkdir(parents=True, exist_ok=True)
            (build / path).write_bytes(data)
    shutil.copy(CORE.parent / "firmware/golf_firmware/boards.py", build / "golf_firmware")
    path = f"{build}:{CORE.parent / 'tools'}:{HERE / 'micropython/scripts'}"

    def run(script, *arguments, heap="6M"):
        done = subprocess.run(
            [interpreter, "-X", f"heapsize={heap}", HERE / "micropython/scripts" / script]
            + [str(argument) for argument in arguments],
            cwd=tmp_path_factory.mktemp("flash"),
            env={"MICROPYPATH": path},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run
