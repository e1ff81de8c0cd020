"""A MicroPython UF2 as micropython.org gives it out, and whether the game can run on it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from golf_tools.errors import UsageError
from golf_tools.image import uf2
from golf_tools.image.binary_info import BinaryInfo, binary_info
from golf_tools.image.uf2 import BadUf2, Uf2
from golf_tools.profiles import Profile, pins
from golf_tools.steps.gpios import LAST_PIN, MOST_GPIOS, USUAL_GPIOS, gpio_fault
from golf_tools.steps.releases import OLDEST, OLDEST_ON_RP2350, release_reached

_DOWNLOADS = "https://micropython.org/download/"
NEWEST = (1, 29)  # the newest that is known to load .mpy 6.3
OWN_MAIN = "has a main.py of its own frozen in, which would run in place of the game"
_VERSION = re.compile(r"v(?P<major>\d+)\.(?P<minor>\d+)(?:\.(?P<patch>\d+))?(?P<preview>-preview)?")
_BOARDS = {"pico": "Pico", "pico_w": "Pico W", "pico2": "Pico 2", "pico2_w": "Pico 2 W"}
_WITH_AN_RP2040_BUILT_IN = ("picosystem",)

Release = tuple[int, int]


class _Family(NamedTuple):
    chip: str
    title: str  # the chip, with its kind of core if it has a choice
    arch: str  # as MicroPython reports it
    oldest: Release


_FAMILIES = {
    uf2.RP2040: _Family("RP2040", "RP2040", "armv6m", OLDEST),
    uf2.RP2350_ARM: _Family("RP2350", "RP2350, Arm", "armv7emsp", OLDEST_ON_RP2350),
    uf2.RP2350_RISC_V: _Family("RP2350", "RP2350, RISC-V", "rv32imc", OLDEST_ON_RP2350),
}


def architectures_for(profile: Profile) -> list[str]:
    """Those of the chips that this board can have."""
    if profile.get("name") in _WITH_AN_RP2040_BUILT_IN:
        return [_FAMILIES[uf2.RP2040].arch]
    return [family.arch for family in _FAMILIES.values()]


@dataclass(frozen=True)
class MicroPythonUf2:
    path: Path
    uf2: Uf2
    version: Release  # as it calls itself
    release: Release  # the last that it holds all of: see `release_reached`
    board: str
    arch: str
    file_system: range  # its addresses

    @property
    def blocks(self) -> int:
        return len(self.file_system) // uf2.SECTOR

    @property
    def gpios(self) -> int:
        """How many it can work. Only the name of its last pin, among its texts, tells."""
        code = b"".join(self.uf2.pages[address] for address in sorted(self.uf2.pages))
        return MOST_GPIOS if LAST_PIN.encode() + b"\0" in code else USUAL_GPIOS

    @property
    def is_rp2040(self) -> bool:
        return self.uf2.family == uf2.RP2040

    def check_pins(self, profile: Profile) -> None:
        fault = gpio_fault(
            pins.used(profile), is_rp2040=self.is_rp2040, gpios=self.gpios, release=self.release
        )
        if fault:
            raise UsageError(f"{self.path} {fault}")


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


def _version_and_release(version_text: str, family: _Family) -> tuple[Release, Release]:
    """Raises `BadUf2` unless the game can run on it."""
    found = _VERSION.match(version_text)
    if not found:
        raise BadUf2(f"is a build of MicroPython with no release number ({version_text!r})")
    major, minor, patch = (int(found[part] or 0) for part in ("major", "minor", "patch"))
    is_preview = bool(found["preview"])
    release = release_reached((major, minor, patch), is_preview=is_preview)
    if release < family.oldest:
        needed = "{}.{}".format(*family.oldest)
        age = "a preview that is too old" if is_preview else "too old"
        raise BadUf2(
            f"is MicroPython {version_text}, {age}: an {family.chip} needs {needed} or later"
        )
    if major > 1:
        raise BadUf2(f"is MicroPython {version_text}, too new: the game is built for version 1")
    return (major, minor), release


@contextmanager
def _refusing(path: Path) -> Iterator[None]:
    """Turn whatever is wrong with the file into a message for the user."""
    try:
        yield
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except BadUf2 as fault:
        raise UsageError(f"{path} {fault}. Get stock MicroPython from {_DOWNLOADS}") from None


def file_system_of(path: Path) -> range:
    """The addresses of the file system in any MicroPython UF2, even one that holds files."""
    with _refusing(path):
        program = uf2.load(path)
        return _file_system(program, binary_info(program))


def read_micropython(path: Path) -> MicroPythonUf2:
    with _refusing(path):
        program = uf2.load(path)
        info = binary_info(program)
        place = _file_system(program, info)
        if max(program.pages) >= place.start:
            raise BadUf2("already holds a game or other files")
        family = _FAMILIES[program.family]
        version, release = _version_and_release(info.version, family)
        if "main" in info.frozen:
            raise BadUf2(OWN_MAIN)
    board = f"{_BOARDS.get(info.board, info.board or 'board')} ({family.title})"
    return MicroPythonUf2(path, program, version, release, board, family.arch, place)
