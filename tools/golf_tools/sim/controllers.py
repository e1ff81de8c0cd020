"""What each controller demands of a driver. docs/boards.md has the sources."""

from typing import NamedTuple

from golf_tools.profiles.controllers import CONTROLLERS

# The commands, by the datasheets' names.
SWRESET = 0x01
SLPIN, SLPOUT = 0x10, 0x11
NORON = 0x13
INVOFF, INVON = 0x20, 0x21
DISPOFF, DISPON = 0x28, 0x29
CASET, RASET, RAMWR = 0x2A, 0x2B, 0x2C
MADCTL = 0x36
COLMOD = 0x3A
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


class Demands(NamedTuple):
    sizes: dict[int, int]  # how many bytes of data each command takes
    most_hz: int
    formats: tuple[int, ...] = (RGB565, RGB666)  # of pixels, over SPI
    deaf_ms: int = 5  # after SWRESET, SLPIN and SLPOUT
    locked: tuple[int, ...] = ()  # the commands that it ignores until CSCON has opened both parts


def _sizes(name: str) -> dict[int, int]:
    """Beyond the common commands, most set voltages and gamma, which do not show in a picture."""
    return _COMMON | {code: size for code, size, _ in CONTROLLERS[name].registers.values()}


# The rates are the most that makers and owners use. The datasheets' are mostly lower.
DEMANDS = {
    "st7789": Demands(_sizes("st7789"), most_hz=62_500_000),
    "st7735": Demands(_sizes("st7735"), most_hz=32_000_000, deaf_ms=120),
    "ili9341": Demands(_sizes("ili9341"), most_hz=40_000_000),
    "ili9488": Demands(_sizes("ili9488"), most_hz=40_000_000, formats=(RGB666,)),
    "st7796": Demands(
        _sizes("st7796") | {CSCON: 1},
        most_hz=62_500_000,
        locked=tuple(code for code in _sizes("st7796") if code not in _COMMON),
    ),
}


def inverts(controller: str, registers: dict[int, bytes]) -> bool:
    """Whether these settings make a negative, apart from INVON."""
    return controller == "st7789" and bool(registers.get(LCMCTRL, b"\0")[0] & XINV)
