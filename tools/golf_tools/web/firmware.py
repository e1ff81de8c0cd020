"""The firmware as the browser gets it: linked as for a board, with `golf_web` for `start`."""

import gzip
import json
from functools import cache
from pathlib import Path

from golf_tools.build.board import ON_USE, data_files, module_files
from golf_tools.build.checksums import check_data
from golf_tools.build.linker import LinkError
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.program import Program, read_sources
from golf_tools.errors import UsageError
from golf_tools.paths import CORE, FIRMWARE
from golf_tools.web.golf_web.parts import SIZES
from golf_tools.web.kernels import translate

_SCREENS = "golf_firmware.screens"
_BOARDS_ONLY = ("__init__", "calibrate", "self_test")


@cache
def bundles() -> Bundles:
    sources = read_sources(CORE, FIRMWARE, Path(__file__).with_name("golf_web"))
    screens = [
        name
        for name in sources
        if name.startswith(_SCREENS) and name.rpartition(".")[2] not in _BOARDS_ONLY
    ]
    roots = (CORE.name, "golf_firmware.app", "golf_web.session")
    absent = [f"{_SCREENS}.{name}" for name in _BOARDS_ONLY]
    on_use = (*screens, *ON_USE)
    return Bundles(Program(sources), roots, screens, absent=absent, on_use=on_use, forgets=False)


def _archive(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's size, and then the files. Few hosts would compress it."""
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return gzip.compress(sizes.encode() + b"\n" + b"".join(files.values()), mtime=0)


def firmware_files() -> dict[str, bytes]:
    check_data()
    try:
        linked = bundles()
        sources, script = translate({name: linked.source(name) for name in linked.members()})
    except (LinkError, SyntaxError) as error:
        raise UsageError(f"cannot link the firmware: {error}") from None
    sources |= {FIRMWARE.name: "", "golf_web": "", _SCREENS: "hosts = {}"}
    files = module_files(sources, None) | data_files(*SIZES)
    return {"firmware.bin": _archive(files), "kernels.js": script.encode()}
