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
from golf_tools.device.link import Link, fingerprint
from golf_tools.device.restore import clear_leftovers, make_room
from golf_tools.device.room import Room, sizes_of
from golf_tools.errors import UsageError
from golf_tools.files import unused_name
from golf_tools.image.gpios import check_gpios
from golf_tools.image.stock import OLDEST, OLDEST_ON_RP2350, OWN_MAIN, release_reached
from golf_tools.profiles import Profile

_MPY_FORMAT = (6, 3)
# Indexed by bits 10 to 13 of sys.implementation._mpy.
_ARCHITECTURE_CODES = (
    *("no native code", "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp"),
    *("armv7emdp", "xtensa", "xtensawin", "rv32imc", "rv64imc", "unknown", "unknown", "unknown"),
)
_DRAFT = "golf_firmware/main.draft"


def architecture(link: Link) -> str:
    """What to compile for, if the game can run on this firmware at all."""
    version = ".".join(map(str, link.version)) + ("-preview" if link.is_preview else "")
    release = release_reached(link.version, link.is_preview)
    if release < OLDEST:
        raise UsageError(f"MicroPython {version} is too old: {link.cure}")
    arch = _ARCHITECTURE_CODES[link.mpy >> 10 & 15]
    is_rp2350 = "RP2350" in link.machine or link.platform == "rp2" and arch != "armv6m"
    if is_rp2350 and release < OLDEST_ON_RP2350:
        raise UsageError(
            f"MicroPython {version} is too old for an RP2350, whose flash it would run too fast "
            f"after a sleep: {link.cure}"
        )
    if arch not in ARCHITECTURES or link.platform not in ("rp2", "linux", "darwin"):
        raise UsageError(
            f"unsupported architecture ({arch} on {link.platform}): "
            "use an RP2040 or RP2350 board with stock MicroPython"
        )
    if (link.mpy & 255, link.mpy >> 8 & 3) != _MPY_FORMAT:
        raise UsageError(
            f"MicroPython {version} does not load .mpy 6.3: "
            "update Pico Golf, or install 1.25 to 1.29"
        )
    if "main" in link.built_in_modules():
        raise UsageError(f"the MicroPython on this board {OWN_MAIN}. For a stock one, {link.cure}")
    return arch


def _set_main_aside(link: Link) -> None:
    if is_our_main(link.read("main.py")):
        link.call("os.remove", "main.py")
        return
    kept = unused_name("main.before-golf{}.py", link.call("os.listdir"))
    link.call("os.rename", "main.py", kept)
    print(f"Kept the board's own main.py as {kept}", file=sys.stderr)


def install(link: Link, profile: Profile) -> str:
    """Returns a line that says what was done."""
    arch = architecture(link)
    check_gpios(
        profile,
        "this board",
        is_rp2040="RP2040" in link.machine,
        gpios=link.gpios(),
        release=release_reached(link.version, link.is_preview),
    )
    files = build_files(profile, arch)
    clear_leftovers(link)
    found = link.survey(*PACKAGES, "main.py")
    changed = [name for name in files if found.get(name) != fingerprint(files[name])]
    others = [name for name in found if name not in files]
    stale = [name for name in others if is_built(name)]
    # MicroPython would load a .py in place of the .mpy beside it.
    in_the_way = [name for name in others if name.removesuffix(".py") + ".mpy" in files]
    if changed or stale or in_the_way:
        old = stale + [name for name in changed if name in found and name != "main.py"]
        room = Room(link)
        kept_sizes = {name: size for name, size in room.sizes.items() if name not in old}
        if "main.py" in found:  # it may be someone else's, and so stay under another name
            kept_sizes[_DRAFT] = found["main.py"][0]
        make_room(link, room, kept_sizes | sizes_of(files))
        if "main.py" in found:
            _set_main_aside(link)
        for name in old:
            link.call("os.remove", name)
        tell_removed(stale)
        for name in in_the_way:
            kept = unused_name(name + ".kept{}", list(found))
            link.call("os.rename", name, kept)
            print(f"Kept {name} as {kept}, since it would run in the game's place", file=sys.stderr)
        names = [name for name in changed if name != "main.py"]
        total = sum(len(files[name]) for name in names)
        with tqdm(total=total, unit="B", unit_scale=True, disable=None, leave=False) as bar:
            for count, name in enumerate(names, 1):
                if bar.disable:
                    print(f"[{count}/{len(names)}] {name}", file=sys.stderr)
                link.write(name, files[name], bar.update)
        link.write(_DRAFT, files["main.py"])
        link.call("os.rename", _DRAFT, "main.py")
    start(link)
    return f"{len(changed)} files written and verified, {len(files) - len(changed)} unchanged"


def start(link: Link) -> None:
    """Run whatever main.py there is; if it is the game's on a board, see that it starts."""
    ours = "main.py" in link.call("os.listdir") and is_our_main(link.read("main.py"))
    expected = ours and link.platform == "rp2"
    heard = link.restart(wait=expected)
    if expected and READY not in heard:
        errors = [line.strip() for line in heard.splitlines() if "Error" in line]
        raise UsageError(
            f"the game is installed but did not start: {(errors or ['no answer'])[-1]}"
        )
