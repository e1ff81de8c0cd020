"""The firmware as the browser gets it: linked as for a board, with `golf_web` for `start`."""

import json
from functools import cache
from pathlib import Path

import zopfli.gzip

from golf_tools.build.board import data_files
from golf_tools.build.checksums import check_data
from golf_tools.build.compiling import module_files
from golf_tools.build.linker import LinkError
from golf_tools.build.linker.bundles import Bundles
from golf_tools.build.linker.link import Linker
from golf_tools.build.linker.policy import Policy
from golf_tools.build.linker.program import read_sources
from golf_tools.build.linking import PUBLIC
from golf_tools.errors import UsageError
from golf_tools.paths import CORE, FIRMWARE
from golf_tools.web.golf_web.parts import PAGE_SIZES
from golf_tools.web.kernels import translate

_BOARDS_ONLY = ("golf_firmware.screens.calibrate", "golf_firmware.screens.self_test")


@cache
def _linker() -> Linker:
    """A browser has heap to spare, so all the code stays loaded and keeps its names."""
    policy = Policy(
        roots=(CORE.name, "golf_firmware.app", "golf_web.session"),
        public=(*PUBLIC, "golf_web.session:Session"),
    )
    return Linker(read_sources(CORE, FIRMWARE, Path(__file__).with_name("golf_web")), policy)


@cache
def bundles() -> Bundles:
    return _linker().link(_BOARDS_ONLY)


def for_browser(script: str) -> str:
    """A script that imports from the source's modules, as one that runs on the site."""
    return _linker().adapt(script, bundles())


def _archive(files: dict[str, bytes]) -> bytes:
    """A line of JSON with each file's size, and then the files. Few hosts would compress it."""
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    data = sizes.encode() + b"\n" + b"".join(files.values())
    packed: bytes = zopfli.gzip.compress(data, blocksplittingmax=0)  # as many blocks as help
    return packed


def firmware_files() -> dict[str, bytes]:
    check_data()
    try:
        sources, script = translate(bundles().sources)
    except (LinkError, SyntaxError) as error:
        raise UsageError(f"cannot link the firmware: {error}") from None
    sources |= {FIRMWARE.name: "", "golf_web": ""}
    files = module_files(sources, None) | data_files(*PAGE_SIZES)
    return {"firmware.bin": _archive(files), "kernels.js": script.encode()}
