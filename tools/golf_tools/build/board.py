"""The files that go on a board."""

import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import mpy_cross

import golf_core
from golf_core.save.envelope import VERSION
from golf_firmware.storage.error_log import ALIASES
from golf_tools.build.checksums import check_data
from golf_tools.build.linker import LinkError
from golf_tools.build.linker.aliases import use_aliases
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.program import Program, parse, read_sources
from golf_tools.build.names import aliases_for
from golf_tools.errors import UsageError
from golf_tools.files import check_can_be_folder
from golf_tools.paths import CORE, FIRMWARE, MAIN
from golf_tools.profiles import DEFAULT, Profile, find_profile
from golf_tools.profiles.controllers import CONTROLLERS

# The Pico and Pico 2 in its two modes; and the desktop interpreter, which the tests flash.
ARCHITECTURES = ("armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp", "rv32imc", "x64")
PACKAGES = (CORE.name, FIRMWARE.name)
PROFILE = f"{FIRMWARE.name}/profile.json"
FORMAT_KEY = "save_format"  # in it, for `restore`: the latest format that this build can open
_PUBLIC = {getattr(golf_core, name).__module__ for name in golf_core.__all__}
_DRIVERS, _SCREENS = "golf_firmware.drivers", "golf_firmware.screens"
# Loaded on demand, but never given back: they and all that they import are packed with the roots.
_LASTING = ("golf_core.progress.player", _SCREENS + ".table", "golf_firmware.ui.lists")
# Besides the screens, these load when a function uses them.
ON_USE = (
    *(f"golf_core.advice.{name}" for name in ("search", "caddie")),
    *(f"golf_core.save.{name}" for name in ("unpack", "migrate", "old_games")),
    *(f"golf_firmware.table.{name}" for name in ("celebration", "dealing", "tips")),
    "golf_firmware.storage.old_diary",
)
# Small screens share a file, since each takes 4 KB of flash. The navigator is told whose.
_HOSTS = {
    "which_day": "date",
    "deal_number": "date",
    "round_number": "date",
    "pages": "help",
    "choice": "settings",
    "scorecard": "rounds",
    "unseen": "records",
}
# What only the desktop needs to know of a profile.
_DESKTOP_KEYS = ("name", "title", "bootloader", "replaces")


def _optional(profile: Profile) -> dict[str, bool]:
    """The modules that only some boards need, and whether this one does."""
    return {
        **{f"{_DRIVERS}.{name}": name == profile["controller"] for name in CONTROLLERS},
        **{f"{_DRIVERS}.{key}": key in profile for key in ("keyboard", "touch", "thumbstick")},
        f"{_SCREENS}.calibrate": "touch" in profile,
        "golf_firmware.gfx.margins": profile["layout"] != profile["size"],
    }


@cache
def _program() -> tuple[Program, list[str]]:
    """And the names of its screens."""
    sources = read_sources(CORE, FIRMWARE)
    screens = [n for n in sources if n.startswith(_SCREENS) and not n.endswith("__init__")]
    return Program(sources), screens


@cache
def _link(needed: tuple[str, ...], absent: tuple[str, ...]) -> Bundles:
    program, screens = _program()
    screens = [name for name in screens if name not in (*absent, *_LASTING)]
    guests = {f"{_SCREENS}.{guest}": f"{_SCREENS}.{host}" for guest, host in _HOSTS.items()}
    guests = {guest: host for guest, host in guests.items() if {guest, host} <= set(screens)}
    guests |= {
        f"golf_core.save.{name}": "golf_core.unpack" for name in ("unpack", "migrate", "old_games")
    }
    roots = (CORE.name, "golf_firmware.start")
    lasting = (*_LASTING, *(name for name in needed if name not in screens))
    linked = Bundles(program, roots, screens, lasting, guests, absent, (*screens, *ON_USE))
    linked.shorten(_PUBLIC)
    return linked


def bundles(profile: Profile | None = None) -> Bundles:
    """A board's, or the default board's. Its own drivers join the code that stays loaded."""
    optional = _optional(profile or find_profile(DEFAULT))
    needed = tuple(name for name in optional if optional[name])
    return _link(needed, tuple(name for name in optional if name not in needed))


@cache
def aliases() -> dict[str, str]:
    """They are the same on every board."""
    return aliases_for(_link(tuple(_optional(find_profile(DEFAULT))), ()), _PUBLIC)


def for_board(script: str, profile: Profile | None = None) -> str:
    """A script that imports from the source's modules, as one that finds them on a board."""
    return use_aliases(bundles(profile).relocate(parse(script)), aliases())


@cache
def compile_source(source: str, module: str, arch: str | None) -> bytes:
    """With no `arch`, it may have no viper function."""
    with tempfile.TemporaryDirectory() as scratch:
        text, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        text.write_text(source, "utf-8")
        # -O3 leaves out line numbers: they would be the bundle's, and take 4 KB of heap.
        options = [f"-march={arch}"] * bool(arch) + ["-O3", "-s", module]
        process = mpy_cross.run(
            *options, "-o", str(output), str(text), stderr=subprocess.PIPE, text=True
        )
        complaint = process.communicate()[1]
        if process.returncode:
            raise UsageError(f"mpy-cross could not compile {module}: {complaint.strip()}")
        return output.read_bytes()


@cache
def _sources(linked: Bundles) -> dict[str, str]:
    return {name: use_aliases(linked.source(name), aliases()) for name in linked.members()}


def _code(profile: Profile, arch: str) -> dict[str, bytes]:
    try:
        sources = dict(_sources(bundles(profile)))
    except (LinkError, SyntaxError) as error:
        raise UsageError(f"cannot link the firmware: {error}") from None
    # An earlier release had other code in these, which a plain copy must write over.
    sources |= {FIRMWARE.name: "", _SCREENS: f"hosts = {_HOSTS}"}
    if "hosts" in _program()[0].module(_SCREENS).names:  # the navigator opens screens by name
        sources[f"{_SCREENS}.table"] = "from golf_firmware.start import TableScreen"
    else:
        sources[_SCREENS] = ""
    return module_files(sources, arch)


def module_files(sources: dict[str, str], arch: str | None) -> dict[str, bytes]:
    """Compiled, by path."""
    packages = {name.rpartition(".")[0] for name in sources}
    return {
        name.replace(".", "/") + ("/__init__.mpy" if name in packages else ".mpy"): compile_source(
            text, name, arch
        )
        for name, text in sorted(sources.items())
    }


def data_files(*layouts: Sequence[int]) -> dict[str, bytes]:
    """The deal table, the caddie's nets, and the fonts and texts of these sizes, by path."""
    data = (CORE / "deals/deals.bin", CORE / "advice/caddie.bin")
    files = {f"{CORE.name}/{path.name}": path.read_bytes() for path in data}
    names = [f"{kind}-{w}x{h}.bin" for w, h in layouts for kind in ("fonts", "texts")]
    for name in ("FONT-LICENCES.txt", *names):
        files[f"{FIRMWARE.name}/assets/{name}"] = (FIRMWARE / "assets" / name).read_bytes()
    return files


def build_files(profile: Profile, arch: str = "armv6m") -> dict[str, bytes]:
    """Contents by path on the board."""
    if arch not in ARCHITECTURES:
        raise UsageError(f"cannot compile for {arch!r}: choose from {', '.join(ARCHITECTURES)}")
    check_data()
    files = _code(profile, arch) | data_files(profile["layout"])
    needed = {key: profile[key] for key in profile if key not in _DESKTOP_KEYS}
    files[PROFILE] = json.dumps(needed | {FORMAT_KEY: VERSION}, sort_keys=True).encode()
    lines = (f"{alias} {name}\n" for name, alias in aliases().items())
    files[f"{FIRMWARE.name}/{ALIASES}"] = "".join(lines).encode()
    files["main.py"] = MAIN.read_bytes()
    return files


def is_built(name: str) -> bool:
    """Whether a file in the game's folders is of a kind that some release's build makes."""
    data = r"(deals|caddie)\.bin|(board|profile)\.json|main\.draft|aliases\.txt"
    data += r"|assets/(fonts|texts)-\d+x\d+\.bin"
    return name.endswith(".mpy") or bool(re.fullmatch(data, name.partition("/")[2]))


def tell_removed(names: list[str]) -> None:
    if names:
        print(f"Removed, as no part of this build: {', '.join(names)}", file=sys.stderr)


def is_our_main(data: bytes) -> bool:
    """Line for line: one that its owner has edited is theirs."""
    return data.splitlines() == MAIN.read_bytes().splitlines()


def write_build(files: dict[str, bytes], folder: Path) -> None:
    """Write a build over any earlier one, leaving other files alone."""
    main = folder / "main.py"
    check_can_be_folder(folder)
    if any((folder / package / "__init__.py").exists() for package in PACKAGES):
        raise UsageError(f"{folder} holds Pico Golf's source: build into another folder")
    if main.exists() and not is_our_main(main.read_bytes()):
        raise UsageError(f"{main} is not Pico Golf's: build into another folder")
    paths = (path for package in PACKAGES for path in sorted((folder / package).rglob("*")))
    names = (path.relative_to(folder).as_posix() for path in paths if path.is_file())
    stale = [name for name in names if is_built(name) and name not in files]
    for name in stale:
        (folder / name).unlink()
    tell_removed(stale)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
