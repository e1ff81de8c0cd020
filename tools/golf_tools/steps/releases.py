"""Which builds of MicroPython can run the game."""

from golf_tools.steps.board import Board
from golf_tools.steps.gpios import gpio_fault
from golf_tools.steps.trouble import Trouble

OLDEST = (1, 25)
OLDEST_ON_RP2350 = (1, 26)
# The Pico and Pico 2 in its two modes; and the desktop interpreter, which the tests flash.
ARCHITECTURES = ("armv6m", "armv7m", "armv7em", "armv7emsp", "armv7emdp", "rv32imc", "x64")

_MPY_FORMAT = (6, 3)  # bits 0 to 7 of sys.implementation._mpy, and bits 8 and 9
# Indexed by its bits 10 to 13.
_ARCHITECTURE_CODES = (
    "no native code", "x86", "x64", "armv6", "armv6m", "armv7m", "armv7em", "armv7emsp",
    "armv7emdp", "xtensa", "xtensawin", "rv32imc", "rv64imc", "unknown", "unknown", "unknown",
)  # fmt: skip


def release_reached(version: tuple[int, ...], *, is_preview: bool) -> tuple[int, int]:
    """The last release that a build is sure to hold all of. A preview comes before its number."""
    major, minor, patch = version
    return (major, minor - 1) if is_preview and not patch else (major, minor)


async def architecture(board: Board, pins: dict[str, int]) -> str:
    """What to compile for, if the game can run on this board with these pins at all."""
    version = ".".join(map(str, board.version)) + ("-preview" if board.is_preview else "")
    release = release_reached(board.version, is_preview=board.is_preview)
    if release < OLDEST:
        raise Trouble("too-old", version=version)
    arch = _ARCHITECTURE_CODES[(board.mpy >> 10) & 15]
    is_rp2350 = "RP2350" in board.machine or (board.platform == "rp2" and arch != "armv6m")
    if is_rp2350 and release < OLDEST_ON_RP2350:
        raise Trouble("too-old-for-rp2350", version=version)
    if arch not in ARCHITECTURES or board.platform not in ("rp2", "linux", "darwin"):
        raise Trouble("other-chip", arch=arch, platform=board.platform)
    if (board.mpy & 255, (board.mpy >> 8) & 3) != _MPY_FORMAT:
        raise Trouble("other-mpy", version=version)
    if "main" in await board.built_in_modules():
        raise Trouble("own-main")
    gpios = await board.gpios()
    if fault := gpio_fault(pins, is_rp2040="RP2040" in board.machine, gpios=gpios, release=release):
        raise Trouble("pins", fault=fault)
    return arch
