"""Installing the game. main.py is removed first and written last, so half an install never runs."""

import sys
from typing import NamedTuple

from tqdm import tqdm

from golf_firmware import READY
from golf_tools.build.board import PACKAGES, build_files
from golf_tools.build.compiling import ARCHITECTURES
from golf_tools.build.folder import is_built, is_our_main, tell_removed
from golf_tools.device.connection import Connection, Survey, fingerprint
from golf_tools.device.restore import clear_leftovers, ensure_room
from golf_tools.device.room import Room, sizes_of
from golf_tools.errors import UsageError
from golf_tools.files import unused_name
from golf_tools.image.gpios import check_gpios
from golf_tools.image.micropython_uf2 import OLDEST, OLDEST_ON_RP2350, OWN_MAIN
from golf_tools.profiles import Profile

_MPY_FORMAT = (6, 3)  # bits 0 to 7 of sys.implementation._mpy, and bits 8 and 9
# Indexed by its bits 10 to 13.
_ARCHITECTURE_CODES = (
    *("no native code", "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp"),
    *("armv7emdp", "xtensa", "xtensawin", "rv32imc", "rv64imc", "unknown", "unknown", "unknown"),
)
_DRAFT = "golf_firmware/main.draft"


def architecture(board: Connection) -> str:
    """What to compile for, if the game can run on this firmware at all."""
    version = ".".join(map(str, board.version)) + ("-preview" if board.is_preview else "")
    if board.release < OLDEST:
        raise UsageError(f"MicroPython {version} is too old: {board.cure}")
    arch = _ARCHITECTURE_CODES[(board.mpy >> 10) & 15]
    is_rp2350 = "RP2350" in board.machine or (board.platform == "rp2" and arch != "armv6m")
    if is_rp2350 and board.release < OLDEST_ON_RP2350:
        raise UsageError(
            f"MicroPython {version} is too old for an RP2350, whose flash it would run too fast "
            f"after a sleep: {board.cure}"
        )
    if arch not in ARCHITECTURES or board.platform not in ("rp2", "linux", "darwin"):
        raise UsageError(
            f"unsupported architecture ({arch} on {board.platform}): "
            "use an RP2040 or RP2350 board with stock MicroPython"
        )
    if (board.mpy & 255, (board.mpy >> 8) & 3) != _MPY_FORMAT:
        raise UsageError(
            f"MicroPython {version} does not load .mpy 6.3: "
            "update Pico Golf, or install 1.25 to 1.29"
        )
    if "main" in board.built_in_modules():
        raise UsageError(f"the MicroPython on this board {OWN_MAIN}. For a stock one, {board.cure}")
    return arch


def _set_main_aside(board: Connection) -> None:
    """Remove the game's main.py, or keep someone else's under another name."""
    if is_our_main(board.read("main.py")):
        board.call("os.remove", "main.py")
        return
    kept = unused_name("main.before-golf{}.py", board.call("os.listdir"))
    board.call("os.rename", "main.py", kept)
    print(f"Kept the board's own main.py as {kept}", file=sys.stderr)


class _Changes(NamedTuple):
    """What it takes to turn a board's files into a build's."""

    to_write: list[str]  # missing or different
    stale: list[str]  # built by another release, and not by this one
    in_the_way: list[str]  # a .py that MicroPython would load in place of the .mpy beside it


def _changes(found: Survey, files: dict[str, bytes]) -> _Changes:
    others = [name for name in found if name not in files]
    return _Changes(
        to_write=[name for name in files if found.get(name) != fingerprint(files[name])],
        stale=[name for name in others if is_built(name)],
        in_the_way=[name for name in others if name.removesuffix(".py") + ".mpy" in files],
    )


def _clear_the_way(
    board: Connection, found: Survey, files: dict[str, bytes], changes: _Changes
) -> None:
    """Take away all that the build replaces, but only if the build will then fit."""
    outdated = [name for name in changes.to_write if name in found and name != "main.py"]
    to_remove = changes.stale + outdated
    room = Room(board)
    staying = {name: size for name, size in room.sizes.items() if name not in to_remove}
    if "main.py" in found:  # it may be someone else's, and so stay under another name
        staying[_DRAFT] = found["main.py"].size
    ensure_room(board, room, staying | sizes_of(files))

    if "main.py" in found:
        _set_main_aside(board)
    for name in to_remove:
        board.call("os.remove", name)
    tell_removed(changes.stale)
    for name in changes.in_the_way:
        kept = unused_name(name + ".kept{}", list(found))
        board.call("os.rename", name, kept)
        print(f"Kept {name} as {kept}, since it would run in the game's place", file=sys.stderr)


def _copy(board: Connection, files: dict[str, bytes]) -> None:
    """Show a progress bar on a terminal, and elsewhere a line for each file."""
    total = sum(map(len, files.values()))
    with tqdm(total=total, unit="B", unit_scale=True, disable=None, leave=False) as bar:
        for count, (name, data) in enumerate(files.items(), 1):
            if bar.disable:
                print(f"[{count}/{len(files)}] {name}", file=sys.stderr)
            board.write(name, data, bar.update)


def install(board: Connection, profile: Profile) -> str:
    """Write the files that differ, and start the game. Returns a line that says what was done."""
    arch = architecture(board)
    check_gpios(
        profile,
        "this board",
        is_rp2040="RP2040" in board.machine,
        gpios=board.gpios(),
        release=board.release,
    )
    files = build_files(profile, arch)
    clear_leftovers(board)
    found = board.survey(*PACKAGES, "main.py")
    changes = _changes(found, files)
    if any(changes):
        _clear_the_way(board, found, files, changes)
        _copy(board, {name: files[name] for name in changes.to_write if name != "main.py"})
        board.write(_DRAFT, files["main.py"])
        board.call("os.rename", _DRAFT, "main.py")
    start(board)
    written = len(changes.to_write)
    return f"{written} files written and verified, {len(files) - written} unchanged"


def start(board: Connection) -> None:
    """Run whatever main.py there is; if it is the game's on a board, see that it starts."""
    ours = "main.py" in board.call("os.listdir") and is_our_main(board.read("main.py"))
    expected = ours and board.platform == "rp2"
    heard = board.restart(wait=expected)
    if expected and READY not in heard:
        errors = [line.strip() for line in heard.splitlines() if "Error" in line]
        cause = errors[-1] if errors else "no answer"
        raise UsageError(f"the game is installed but did not start: {cause}")
