"""The real mpremote transport against the desktop MicroPython behind a pty."""

import errno
import json
import os
import subprocess
import zipfile
from types import SimpleNamespace

import pytest
import serial

from golf_firmware.boards import BOARDS
from golf_tools.device import link, ports
from golf_tools.device.build import build_files
from golf_tools.errors import UsageError
from support.pty_board import PtyBoard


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


def contents(folder):
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def install(port, board="waveshare-1.3"):
    return "flash", "--board", board, "--port", port


def test_flash_installs_for_the_reported_architecture_and_main_starts_the_game(
    command, plug_in, flash, interpreter
):
    status, out, err = command(*install(plug_in()))
    assert status == 0 and "golf_core/deals.bin" in err and "0 unchanged" in out
    assert contents(flash) == build_files(BOARDS["waveshare-1.3"], "x64")
    boot = """
import sys
from golf_tools.sim.chip import Chip
chip = sys.modules["machine"] = Chip()
sys.modules["time"] = chip.clock
chip.clock.after(1000, lambda: chip.ground(17, True))
chip.clock.after(1100, lambda: chip.ground(17, False))
chip.clock.after(2000, sys.exit)
import main
"""
    from golf_tools.paths import CORE

    env = {"MICROPYPATH": f"{flash}:{CORE.parent / 'tools'}"}
    done = subprocess.run(
        [interpreter, "-c", boot], cwd=flash, env=env, capture_output=True, text=True
    )
    assert done.stdout.startswith("Pico Golf is running") and done.returncode == 0, done.stdout
    assert json.loads(command("play", "--data", flash, "--keys", "")[1])["moves"] == "d"


def test_flashing_again_skips_what_is_unchanged_and_keeps_saves(command, plug_in, flash):
    command(*install(plug_in()))
    command("play", "--data", flash, "--keys", "b")
    saves = contents(flash / "golf_save")
    assert "0 files written" in command(*install(plug_in()))[1]
    (flash / "golf_core" / "game.py").write_text("stale = True")
    assert "3 files written" in command(*install(plug_in(), "picopad"))[1]
    expected = build_files(BOARDS["picopad"], "x64") | {f"golf_save/{n}": saves[n] for n in saves}
    assert contents(flash) == expected


def test_an_edited_main_is_kept_too(command, plug_in, flash):
    command(*install(plug_in()))
    edited = (flash / "main.py").read_text() + "import my_wifi\n"
    (flash / "main.py").write_text(edited)
    assert command(*install(plug_in()))[0] == 0
    assert (flash / "main.before-golf.py").read_text() == edited


def test_someone_elses_main_is_kept_each_time(command, plug_in, flash):
    for program in ("print(1)", "print(2)"):
        (flash / "main.py").write_text(program)
        assert "Kept the board's own main.py" in command(*install(plug_in()))[2]
    assert sorted(p.read_text() for p in flash.glob("main.before-golf*")) == [
        "print(1)",
        "print(2)",
    ]


@pytest.mark.parametrize("unplug_after", [3000, 12_000, 20_000])
def test_unplugging_never_leaves_a_mixed_game_running_and_a_rerun_cures_it(
    command, plug_in, flash, unplug_after
):
    command(*install(plug_in()))
    old = contents(flash)
    status, _, err = command(*install(plug_in(unplug_after=unplug_after), "picopad"))
    assert status == 2 and "run this again" in err.splitlines()[-1]
    assert contents(flash) == old or not (flash / "main.py").exists()
    assert command(*install(plug_in(), "picopad"))[0] == 0
    assert contents(flash) == build_files(BOARDS["picopad"], "x64")


def pretending(module, **attributes):
    """A prelude that changes some of a built-in module."""
    lines = [f"import sys, {module}", "class Fake: pass", "class About: pass", "fake = Fake()"]
    lines += [f"for n in dir({module}): setattr(fake, n, getattr({module}, n))", "about = About()"]
    lines += [
        "about.name, about.version, about._mpy = 'micropython', (1, 25, 0), sys.implementation._mpy"
    ]
    lines += [f"{name.replace('__', '.')} = {value}" for name, value in attributes.items()]
    return "\n".join([*lines, f"sys.modules['{module}'] = fake"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"about__version": (1, 22, 2)}, "MicroPython 1.22.2 is too old"),
        ({"about___mpy": 10 << 10 | 0x306}, "unsupported architecture (xtensawin"),
        ({"about___mpy": 2 << 10 | 0x007}, "does not load .mpy 6.3"),
        ({"about__name": "'circuitpython'"}, "MicroPython does not answer"),
    ],
)
def test_the_wrong_firmware_is_named_and_nothing_is_written(
    refused, plug_in, flash, changes, cause
):
    prelude = pretending("sys", fake__implementation="about", **changes)
    assert cause in refused(*install(plug_in(prelude)))
    assert contents(flash) == {}


def test_too_little_space_is_refused_before_anything_changes(refused, plug_in, flash):
    (flash / "main.py").write_text("mine")
    prelude = pretending("os", fake__statvfs="lambda path: (4096, 4096, 212, 50, 50)")
    assert "too little space" in refused(*install(plug_in(prelude)))
    assert contents(flash) == {"main.py": b"mine"}


def test_a_write_that_reads_back_wrong_is_caught(command, plug_in, flash):
    prelude = pretending("binascii", fake__a2b_base64="lambda text: b'garbled'")
    status, _, err = command(*install(plug_in(prelude)))
    assert status == 2 and "did not read back" in err and not (flash / "main.py").exists()


def test_a_port_with_no_micropython_is_named():
    master, slave = os.openpty()
    with pytest.raises(UsageError, match="does not answer"), link.connect(os.ttyname(slave), 0.2):
        pass
    assert len(os.read(master, 100)) <= 4  # only Ctrl-C and Ctrl-A
    os.close(master)
    os.close(slave)


def test_a_busy_missing_forbidden_or_false_port_is_named(refused, plug_in, tmp_path, monkeypatch):
    port = plug_in()
    with serial.Serial(port, exclusive=True):
        assert "is busy: close Thonny" in refused(*install(port))
    assert "does not exist" in refused(*install(tmp_path / "ttyACM9"))
    (tmp_path / "file").touch()
    assert "not a serial port" in refused(*install(tmp_path / "file"))

    def forbid(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", forbid)
        assert "dialout" in refused(*install(port))


@pytest.fixture
def usb(monkeypatch, tmp_path):
    devices = []
    monkeypatch.setattr(ports.list_ports, "comports", lambda: devices)
    monkeypatch.setattr(ports, "USB_DEVICES", tmp_path / "usb")
    return lambda device, vid, pid: devices.append(SimpleNamespace(device=device, vid=vid, pid=pid))


def test_the_board_is_found_by_usb_identity_and_no_other_port_is_touched(command, plug_in, usb):
    master, slave = os.openpty()
    usb(os.ttyname(slave), 0x2341, 0x0043)
    usb(plug_in(), 0x2E8A, 0x0005)
    assert command("flash", "--board", "picopad")[0] == 0
    os.set_blocking(master, False)
    with pytest.raises(BlockingIOError):
        os.read(master, 1)
    os.close(master)
    os.close(slave)


def test_no_board_other_firmware_bootsel_and_several_boards_are_told_apart(refused, usb, tmp_path):
    arguments = ("flash", "--board", "picopad")
    usb("printer", 0x2341, 0x0043)
    assert "no board found" in refused(*arguments)
    usb("probe", 0x2E8A, 0x000A)
    assert "on probe does not identify as MicroPython" in refused(*arguments)
    (tmp_path / "usb/1-1").mkdir(parents=True)
    (tmp_path / "usb/1-1/idVendor").write_text("2e8a\n")
    (tmp_path / "usb/1-1/idProduct").write_text("0003\n")
    assert "in BOOTSEL mode" in refused(*arguments)
    usb("one", 0x2E8A, 0x0005)
    usb("two", 0x2E8A, 0x0005)
    assert "(one, two): pick one with --port" in refused(*arguments)


def test_a_save_moves_from_the_simulator_to_a_board_and_back(command, plug_in, flash, tmp_path):
    state = command("play", "--data", tmp_path / "one", "--deal", 2, "--keys", "a b")[1]
    command("play", "--data", flash, "--keys", "b")
    replaced = contents(flash / "golf_save")
    assert command("backup", tmp_path / "a.zip", "--data", tmp_path / "one")[0] == 0
    assert "golf_save.old" in command("restore", tmp_path / "a.zip", "--port", plug_in())[1]
    assert contents(flash / "golf_save.old") == replaced
    assert command("backup", tmp_path / "b.zip", "--port", plug_in())[0] == 0
    assert command("restore", tmp_path / "b.zip", "--data", tmp_path / "two")[0] == 0
    assert command("play", "--data", tmp_path / "two", "--keys", "")[1] == state


def test_a_bad_backup_is_refused_and_the_save_is_left_alone(command, refused, flash, tmp_path):
    assert "no save" in refused("backup", tmp_path / "a.zip", "--data", flash)
    command("play", "--data", flash, "--keys", "b")
    before = contents(flash)
    (tmp_path / "text.zip").write_text("hello")
    with zipfile.ZipFile(tmp_path / "junk.zip", "w") as archive:
        archive.writestr("0/play", b"junk")
    assert "exists already" in refused("backup", tmp_path / "text.zip", "--data", flash)
    for name, cause in (
        ("text", "not a Pico Golf backup"),
        ("junk", "no save"),
        ("none", "No such file"),
    ):
        assert cause in refused("restore", tmp_path / f"{name}.zip", "--data", flash)
    assert contents(flash) == before
