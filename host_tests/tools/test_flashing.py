"""The real mpremote transport against the desktop MicroPython behind a pty."""

import errno
import json
import os
from types import SimpleNamespace

import pytest
import serial
from mpremote.transport import TransportError

from golf_tools.build.board import build_files
from golf_tools.device import connection, ports
from golf_tools.device.transport import Transport
from golf_tools.errors import UsageError
from support.boards import BOARDS
from support.on_micropython import files_in, write_files


def install(port, board="waveshare-1.3"):
    return "flash", "--board", board, "--port", port


def test_flash_installs_for_the_reported_architecture_and_main_starts_the_game(
    command, plug_in, flash, micropython
):
    status, out, err = command(*install(plug_in()))
    assert status == 0 and "golf_core/deals.bin" in err and "0 unchanged" in out
    assert files_in(flash) == build_files(BOARDS["waveshare-1.3"], "x64")
    assert micropython("run_main.py", flash, 17, path=flash).startswith("Pico Golf is running")
    assert json.loads(command("play", "--data", flash, "--keys", "")[1])["moves"] == "d"


def test_flashing_again_skips_what_is_unchanged_and_keeps_saves(command, plug_in, flash):
    command(*install(plug_in()))
    command("play", "--data", flash, "--keys", "b")
    saves = files_in(flash / "golf_save")
    assert "0 files written" in command(*install(plug_in()))[1]
    (flash / ".lock").unlink()
    (flash / "golf_core" / "game.mpy").write_text("stale")
    before = files_in(flash)
    _, out, err = command(*install(plug_in(), "picopad"))
    expected = build_files(BOARDS["picopad"], "x64") | {f"golf_save/{n}": saves[n] for n in saves}
    changed = [name for name in expected if expected[name] != before.get(name)]
    assert 3 <= len(changed) <= 6 and f": {len(changed)} files written" in out
    assert "golf_core/game.mpy" in err
    assert files_in(flash) == expected


def test_a_users_files_in_the_games_folders_are_kept(command, plug_in, flash):
    command(*install(plug_in()))
    mine = {
        "golf_core/notes.txt": b"1",
        "golf_firmware/mine.py": b"2",
        "golf_firmware/assets/my.bin": b"3",
    }
    write_files(flash, mine | {"golf_firmware/start.py": b"4"})
    err = command(*install(plug_in()))[2]
    assert "Kept golf_firmware/start.py as golf_firmware/start.py.kept" in err
    mine["golf_firmware/start.py.kept"] = b"4"
    assert files_in(flash) == build_files(BOARDS["waveshare-1.3"], "x64") | mine
    (flash / "golf_core/other.mpy").touch()
    assert "golf_core/other.mpy" in command("build", "--arch", "x64", flash)[2]
    assert mine.items() <= files_in(flash).items()


CHATTER = """
import _thread, time
def chatter():
    while True:
        print("tick")
        time.sleep_ms(%d)
_thread.start_new_thread(chatter, ())
"""


@pytest.mark.parametrize("gap_ms", [0, 2])
def test_a_board_that_never_stops_printing_is_given_up_on_with_a_message(plug_in, gap_ms):
    port = plug_in("", after_prompt=CHATTER % gap_ms)
    with pytest.raises(UsageError, match="boot.py"), connection.connect(port, 0.3) as board:
        for _ in range(1000):
            connection.finish(board.call("os.listdir"))


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([b">", b"R\1", b"\0\0", b"t"], "keeps printing"),
        ([b">", b"R\0", b"ti"], "keeps printing"),
        ([b">", b"R\1", b"\0\0", b""], "lost the board"),
        ([b">", b"R\0", b""], "lost the board"),
    ],
    ids=["chatter in a paste", "chatter for OK", "silence in a paste", "silence for OK"],
)
def test_chatter_in_the_middle_of_a_command_is_told_from_silence(plug_in, replies, message):
    waiting = iter(replies)
    with pytest.raises(UsageError, match=message), connection.connect(plug_in()) as board:
        board._transport.serial.read = lambda size: next(waiting, b"")
        connection.finish(board.call("os.listdir"))


@pytest.mark.parametrize("platform", ["rp2", "linux"])
def test_a_board_gets_a_soft_reset_which_a_desktop_interpreter_is_spared(
    plug_in, monkeypatch, platform
):
    resets, enter = [], Transport.enter_raw_repl
    monkeypatch.setattr(
        Transport,
        "enter_raw_repl",
        lambda t, soft_reset: resets.append(soft_reset) or enter(t, soft_reset=False),
    )
    with connection.connect(plug_in(pretending("sys", fake__platform=repr(platform)))):
        assert (True in resets) == (platform == "rp2")


def test_a_board_whose_boot_py_outlasts_the_soft_reset_is_still_reached(plug_in, monkeypatch):
    enter = Transport.enter_raw_repl

    def slow_boot(transport, soft_reset):
        if soft_reset:
            raise TransportError("could not enter raw repl")
        enter(transport, soft_reset=False)

    monkeypatch.setattr(Transport, "enter_raw_repl", slow_boot)
    with connection.connect(plug_in(pretending("sys", fake__platform="'rp2'"))) as board:
        assert board.platform == "rp2"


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
    old = files_in(flash)
    status, _, err = command(*install(plug_in(unplug_after=unplug_after), "picopad"))
    assert status == 2 and "run this again" in err.splitlines()[-1]
    assert files_in(flash) == old or not (flash / "main.py").exists()
    assert command(*install(plug_in(), "picopad"))[0] == 0
    assert files_in(flash) == build_files(BOARDS["picopad"], "x64")


def writing(write):
    """A prelude that has `write` stand for every file's own."""
    return f"""import builtins
class File:
    def __init__(self, file): self.file, self.close = file, file.close
    def write(self, data): return ({write})(self.file, data)
real = open
builtins.open = lambda name, mode: File(real(name, mode)) if "w" in mode else real(name, mode)"""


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
        ({"about___machine": "'Pico2 with RP2350'"}, "1.25.0 is too old for an RP2350"),
        (
            {"about___machine": "'Pico2 with RP2350'", "about__version": (1, 26, 0, "preview")},
            "1.26.0-preview is too old for an RP2350",
        ),
        ({"about__version": (1, 25, 0, "preview")}, "1.25.0-preview is too old"),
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
    assert files_in(flash) == {}


def test_a_micropython_with_its_own_main_is_refused_without_running_it(refused, plug_in, flash):
    listing = "__main__          gc                main              rp2"
    prelude = f"import builtins; builtins.help = lambda topic: print({listing!r})"
    assert "main.py of its own frozen in" in refused(*install(plug_in(prelude)))
    assert files_in(flash) == {}


def test_a_board_lists_its_built_in_modules_and_not_its_files(plug_in, flash):
    (flash / "main.py").touch()
    with connection.connect(plug_in()) as board:
        modules = connection.finish(board.built_in_modules())
    assert {"gc", "vfs"} <= set(modules)
    assert "main" not in modules


def test_a_write_that_reads_back_wrong_is_caught(command, plug_in, flash):
    prelude = writing("lambda file, data: file.write(data[1:])")
    status, _, err = command(*install(plug_in(prelude)))
    assert status == 2 and "did not read back" in err and not (flash / "main.py").exists()


def test_a_flash_that_fills_up_while_it_is_written_is_named(command, plug_in):
    status, _, err = command(*install(plug_in(writing("lambda *_: exec('raise OSError(28)')"))))
    assert status == 2 and "its flash is full" in err


def test_a_port_with_no_micropython_is_named():
    master, slave = os.openpty()
    with (
        pytest.raises(UsageError, match="does not answer"),
        connection.connect(os.ttyname(slave), 0.2),
    ):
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


@pytest.mark.parametrize(
    ("board", "way", "replaced"),
    [
        ("picosystem", "with X held", "Pimoroni's firmware and its files"),
        ("picopad", "BOOTSEL held", "the maker's game loader"),
        ("waveshare-2", "BOOTSEL held", "the firmware that is on it"),
    ],
)
def test_each_board_is_told_its_own_way_to_get_micropython(
    refused, usb, plug_in, board, way, replaced
):
    old = plug_in(pretending("sys", fake__implementation="about", about__version=(1, 23, 0)))
    for message in (refused("flash", "--board", board), refused(*install(old, board))):
        assert way in message and "replaces " + replaced in message
        assert ("BOOTSEL" in message) == (board != "picosystem")
    assert "wake it" in refused("flash", "--board", board)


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
