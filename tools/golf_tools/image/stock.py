"""A MicroPython UF2 as micropython.org gives it out, and whether the game can run on it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from golf_tools.errors import UsageError
from golf_tools.image import uf2
from golf_tools.image.binary_info import BinaryInfo, binary_info
from golf_tools.image.gpios import LAST_PIN, check_gpios
from golf_tools.image.uf2 import BadUf2, Uf2
from golf_tools.profiles import Profile
from golf_tools.profiles.pins import MOST_GPIOS, USUAL_GPIOS

_DOWNLOADS = "https://micropython.org/download/"
OLDEST = (1, 25)
OLDEST_ON_RP2350 = (1, 26)
NEWEST = (1, 29)  # that is known to load .mpy 6.3
OWN_MAIN = "has a main.py of its own frozen in, which would run in place of the game"
# Each family's chip, and the architecture that MicroPython reports there.
_CHIPS = {
    uf2.RP2040: ("RP2040", "armv6m"),
    uf2.RP2350_ARM: ("RP2350, Arm", "armv7emsp"),
    uf2.RP2350_RISC_V: ("RP2350, RISC-V", "rv32imc"),
}
_BOARDS = {"pico": "Pico", "pico_w": "Pico W", "pico2": "Pico 2", "pico2_w": "Pico 2 W"}


@dataclass(frozen=True)
class Stock:
    path: Path
    uf2: Uf2
    version: tuple[int, int]
    release: tuple[int, int]  # the last that it holds all of: a preview's is the one before
    board: str
    arch: str
    file_system: range  # its addresses

    @property
    def blocks(self) -> int:
        return len(self.file_system) // uf2.SECTOR

    @property
    def gpios(self) -> int:
        code = b"".join(self.uf2.pages[address] for address in sorted(self.uf2.pages))
        return MOST_GPIOS if LAST_PIN.encode() + b"\0" in code else USUAL_GPIOS

    @property
    def is_rp2040(self) -> bool:
        return self.uf2.family == uf2.RP2040

    def check_pins(self, profile: Profile) -> None:
        check_gpios(profile, str(self.path), self.is_rp2040, self.gpios, self.release)


def _file_system(program: Uf2, info: BinaryInfo) -> range:
    if info.name != "MicroPython":
        raise BadUf2(f"holds {info.name or 'another program'}, not MicroPython")
    place = info.drives.get("MicroPython")
    if not place:
        raise BadUf2("does not say where its file system lies")
    if place.start % uf2.SECTOR or place.stop % uf2.SECTOR or place.stop > uf2.FLASH_END:
        raise BadUf2("is damaged: its file system is not in whole sectors of the flash")
    if place.start < max(info.end, uf2.FLASH + 1):
        raise BadUf2("is damaged: its file system lies over its code")
    if any(page not in program.pages for page in range(uf2.FLASH, info.end, uf2.PAGE)):
        raise BadUf2("is cut off: part of its code is missing")
    return place


def release_reached(version: tuple[int, ...], is_preview: bool) -> tuple[int, int]:
    """The last release that a build is sure to hold all of. A preview comes before its number."""
    major, minor, patch = version
    return (major, minor - 1) if is_preview and not patch else (major, minor)


def _version(program: Uf2, info: BinaryInfo) -> tuple[tuple[int, int], tuple[int, int]]:
    """And the release that it has reached."""
    numbers = re.match(r"v(\d+)\.(\d+)(?:\.(\d+))?(-preview)?", info.version)
    if not numbers:
        raise BadUf2(f"is a build of MicroPython with no release number ({info.version!r})")
    version = int(numbers[1]), int(numbers[2])
    chip = _CHIPS[program.family][0].partition(",")[0]
    oldest = OLDEST if program.family == uf2.RP2040 else OLDEST_ON_RP2350
    release = release_reached((*version, int(numbers[3] or 0)), bool(numbers[4]))
    if release < oldest:
        needed = "{}.{}".format(*oldest)
        age = "a preview that is too old" if numbers[4] else "too old"
        raise BadUf2(f"is MicroPython {info.version}, {age}: an {chip} needs {needed} or later")
    if version[0] > oldest[0]:
        raise BadUf2(f"is MicroPython {info.version}, too new: the game is built for version 1")
    return version, release


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except BadUf2 as fault:
        raise UsageError(f"{path} {fault}. Get stock MicroPython from {_DOWNLOADS}") from None


def file_system_of(path: Path) -> range:
    """Its addresses, in any MicroPython UF2: one that holds files too."""
    with _refusing(path):
        program = uf2.load(path)
        return _file_system(program, binary_info(program))


def read_stock(path: Path) -> Stock:
    with _refusing(path):
        program = uf2.load(path)
        info = binary_info(program)
        place = _file_system(program, info)
        if max(program.pages) >= place.start:
            raise BadUf2("already holds a game or other files")
        version, release = _version(program, info)
        if "main" in info.frozen:
            raise BadUf2(OWN_MAIN)
    chip, arch = _CHIPS[program.family]
    board = f"{_BOARDS.get(info.board, info.board or 'board')} ({chip})"
    return Stock(path, program, version, release, board, arch, place)
