"""The rules of each controller, which `Panel` holds a driver to. docs/boards.md has the sources."""

from typing import NamedTuple

from golf_tools.profiles.controllers import CONTROLLERS

SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON = 0x01, 0x10, 0x11, 0x13, 0x20, 0x21
DISPOFF, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD = 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A
LCMCTRL, XINV = 0xC0, 0x10  # on an ST7789, this bit reverses INVON and INVOFF
CSCON = 0xF0  # on an ST7796, this opens and shuts the two parts of its second table of commands
OPENS, SHUTS = (0xC3, 0x96), (0x3C, 0x69)
RGB565, RGB666 = 5, 6  # COLMOD's low bits

_COMMON = {
    **dict.fromkeys((SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON, DISPOFF, DISPON), 0),
    CASET: 4,
    RASET: 4,
    MADCTL: 1,
    COLMOD: 1,
}


class Rules(NamedTuple):
    sizes: dict[int, int]  # how many bytes of data each command takes
    formats: tuple[int, ...]  # of pixels, over SPI
    deaf_ms: int  # after SWRESET, SLPIN and SLPOUT
    most_hz: int
    locked: tuple[int, ...] = ()  # the commands that it ignores until CSCON has opened both parts


def _sizes(name: str) -> dict[int, int]:
    """The long tail is voltages and gamma, which do not show."""
    return _COMMON | {code: size for code, size, _ in CONTROLLERS[name].registers.values()}


# The rates are the most that makers and owners use. The datasheets' are mostly lower.
RULES = {
    "st7789": Rules(_sizes("st7789"), (RGB565, RGB666), 5, 62_500_000),
    "st7735": Rules(_sizes("st7735"), (RGB565, RGB666), 120, 32_000_000),
    "ili9341": Rules(_sizes("ili9341"), (RGB565, RGB666), 5, 40_000_000),
    "ili9488": Rules(_sizes("ili9488"), (RGB666,), 5, 40_000_000),
    "st7796": Rules(
        _sizes("st7796") | {CSCON: 1},
        (RGB565, RGB666),
        5,
        62_500_000,
        locked=tuple(code for code in _sizes("st7796") if code not in _COMMON),
    ),
}


def inverts(controller: str, registers: dict[int, bytes]) -> bool:
    """Whether these settings make a negative, apart from INVON."""
    return controller == "st7789" and bool(registers.get(LCMCTRL, b"\0")[0] & XINV)
