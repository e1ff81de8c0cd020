"""Installing the game. main.py goes first and comes back last, so half an install never runs."""

import sys

from tqdm import tqdm

from golf_firmware import READY
from golf_tools.build.board import (
    ARCHITECTURES,
    PACKAGES,
    build_files,
    is_built,
    is_our_main,
    tell_removed,
)
from golf_tools.device.connection import Connection, fingerprint
from golf_tools.device.restore import clear_leftovers, ensure_room
from golf_tools.device.room import Room, sizes_of
from golf_tools.errors import UsageError
from golf_tools.files import unused_name
from golf_tools.image.gpios import check_gpios
from golf_tools.image.micropython_uf2 import OLDEST, OLDEST_ON_RP2350, OWN_MAIN, release_reached
from golf_tools.profiles import Profile

_MPY_FORMAT = (6, 3)
# Indexed by bits 10 to 13 of sys.implementation._mpy.
_ARCHITECTURE_CODES = (
    *("no native code", "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp"),
    *("armv7emdp", "xtensa", "xtensawin", "rv32imc", "rv64imc", "unknown", "unknown", "unknown"),
)
_DRAFT = "golf_firmware/main.draft"


def architecture(board: Connection) -> str:
    """What to compile for, if the game can run on this firmware at all."""
    version = ".".join(map(str, board.version)) + ("-preview" if board.is_preview else "")
    release = release_reached(board.version, is_preview=board.is_preview)
    if release < OLDEST:
        raise UsageError(f"MicroPython {version} is too old: {board.cure}")
    arch = _ARCHITECTURE_CODES[board.mpy >> 10 & 15]
    is_rp2350 = "RP2350" in board.machine or board.platform == "rp2" and arch != "armv6m"
    if is_rp2350 and release < OLDEST_ON_RP2350:
        raise UsageError(
            f"MicroPython {version} is too old for an RP2350, whose flash it would run too fast "
            f"after a sleep: {board.cure}"
        )
    if arch not in ARCHITECTURES or board.platform not in ("rp2", "linux", "darwin"):
        raise UsageError(
            f"unsupported architecture ({arch} on {board.platform}): "
            "use an RP2040 or RP2350 board with stock MicroPython"
        )
    if (board.mpy & 255, board.mpy >> 8 & 3) != _MPY_FORMAT:
        raise UsageError(
            f"MicroPython {version} does not load .mpy 6.3: "
            "update Pico Golf, or install 1.25 to 1.29"
        )
    if "main" in board.built_in_modules():
        raise UsageError(f"the MicroPython on this board {OWN_MAIN}. For a stock one, {board.cure}")
    return arch


def _set_main_aside(board: Connection) -> None:
    if is_our_main(board.read("main.py")):
        board.call("os.remove", "main.py")
        return
    kept = unused_name("main.before-golf{}.py", board.call("os.listdir"))
    board.call("os.rename", "main.py", kept)
    print(f"Kept the board's own main.py as {kept}", file=sys.stderr)


def install(board: Connection, profile: Profile) -> str:
    """Returns a line that says what was done."""
    arch = architecture(board)
    check_gpios(
        profile,
        "this board",
        is_rp2040="RP2040" in board.machine,
        gpios=board.gpios(),
        release=release_reached(board.version, is_preview=board.is_preview),
    )
    files = build_files(profile, arch)
    clear_leftovers(board)
    found = board.survey(*PACKAGES, "main.py")
    changed = [name for name in files if found.get(name) != fingerprint(files[name])]
    others = [name for name in found if name not in files]
    stale = [name for name in others if is_built(name)]
    # MicroPython would load a .py in place of the .mpy beside it.
    in_the_way = [name for name in others if name.removesuffix(".py") + ".mpy" in files]
    if changed or stale or in_the_way:
        old = stale + [name for name in changed if name in found and name != "main.py"]
        room = Room(board)
        kept_sizes = {name: size for name, size in room.sizes.items() if name not in old}
        if "main.py" in found:  # it may be someone else's, and so stay under another name
            kept_sizes[_DRAFT] = found["main.py"][0]
        ensure_room(board, room, kept_sizes | sizes_of(files))
        if "main.py" in found:
            _set_main_aside(board)
        for name in old:
            board.call("os.remove", name)
        tell_removed(stale)
        for name in in_the_way:
            kept = unused_name(name + ".kept{}", list(found))
            board.call("os.rename", name, kept)
            print(f"Kept {name} as {kept}, since it would run in the game's place", file=sys.stderr)
        names = [name for name in changed if name != "main.py"]
        total = sum(len(files[name]) for name in names)
        with tqdm(total=total, unit="B", unit_scale=True, disable=None, leave=False) as bar:
            for count, name in enumerate(names, 1):
                if bar.disable:
                    print(f"[{count}/{len(names)}] {name}", file=sys.stderr)
                board.write(name, files[name], bar.update)
        board.write(_DRAFT, files["main.py"])
        board.call("os.rename", _DRAFT, "main.py")
    start(board)
    return f"{len(changed)} files written and verified, {len(files) - len(changed)} unchanged"


def start(board: Connection) -> None:
    """Run whatever main.py there is; if it is the game's on a board, see that it starts."""
    ours = "main.py" in board.call("os.listdir") and is_our_main(board.read("main.py"))
    expected = ours and board.platform == "rp2"
    heard = board.restart(wait=expected)
    if expected and READY not in heard:
        errors = [line.strip() for line in heard.splitlines() if "Error" in line]
        raise UsageError(
            f"the game is installed but did not start: {(errors or ['no answer'])[-1]}"
        )
