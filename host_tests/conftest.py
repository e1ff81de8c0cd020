import os
import shutil
import tempfile
from pathlib import Path

import pytest

from golf_core.game.rules import rule_set_named
from golf_core.progress.settings import ANIMATION
from golf_firmware.gfx.scene import Scene
from golf_tools import cli
from golf_tools.build.board import build_files
from golf_tools.profiles import DEFAULT
from golf_tools.saves.full_save import full_save
from golf_tools.sim.chosen_game import set_table
from support.boards import BOARDS
from support.from_conda import INTERPRETER
from support.on_micropython import Runner, write_files
from support.pty_board import PtyBoard
from support.remembered import ADVICE, PAINTING, use_kernels
from support.rig import Rig

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """Holds the user's data folder, so that no test reaches the real one."""
    folder = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("XDG_DATA_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def remembered_kernels(request, monkeypatch):
    """The tests of a kernel itself are marked, and run it at every call."""
    if not request.node.get_closest_marker("real_advice"):
        use_kernels(monkeypatch, ADVICE)
    if not request.node.get_closest_marker("real_painting"):
        use_kernels(monkeypatch, PAINTING)


@pytest.fixture
def power_on(tmp_path):
    """Makes rigs. The firmware catches errors to recover, so look in its log afterwards."""
    folders = []

    def make(board=DEFAULT, deal=None, rules="standard", animation=False, faults=False, **options):

        data = tmp_path / f"flash{len(folders)}"
        data.mkdir()
        folders.append(None if faults else data)

        def prepare(services):
            if not animation:
                services.player.choose(ANIMATION, 0)
            set_table(services, deal, rule_set_named(rules))

        profile = BOARDS[board] if isinstance(board, str) else board
        rig = Rig(profile, data, prepare=prepare, **options)
        rig.sim.settle()
        return rig

    yield make
    for data in filter(None, folders):
        for log in data.glob("*/errors.log"):
            pytest.fail(log.read_text())


@pytest.fixture
def shapes_only(monkeypatch):
    """No pixels are sent to the panel, which is much quicker."""
    monkeypatch.setattr(Scene, "_send", lambda *_: None)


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
    return Runner(interpreter, tmp_path_factory.mktemp)


@pytest.fixture
def flashed(tmp_path):
    """A Picopad's files, with as much in its save as stays in memory."""
    write_files(tmp_path, build_files(BOARDS["picopad"], "x64") | full_save(years=0))
    return tmp_path


@pytest.fixture
def flash(tmp_path):
    (tmp_path / "board").mkdir()
    return tmp_path / "board"


@pytest.fixture
def plug_in(interpreter, flash):
    boards = []

    def plug(*arguments, **options):
        boards.append(PtyBoard(interpreter, flash, *arguments, **options))
        return boards[-1].port

    yield plug
    for board in boards:
        board.close()
