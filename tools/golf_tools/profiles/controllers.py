"""What a profile may say of each controller, and what it is taken to mean if it says nothing."""

from typing import Any, NamedTuple


class Kind(NamedTuple):
    rams: tuple[tuple[int, int], ...]  # columns and rows: each way that its pins can set it up
    most_baud: int
    defaults: dict[str, Any]
    # Its colour, voltage and gamma registers: the code, the size in bytes, and any usual setting.
    registers: dict[str, tuple[int, int, str]]
    # The commands that must come before and after those, each with its data.
    unlock: tuple[list[int], ...] = ()
    lock: tuple[list[int], ...] = ()


# A register with no name in its datasheet goes by its code.
_ST7789 = {
    "RAMCTRL": (0xB0, 2, ""),
    "GCTRL": (0xB7, 1, ""),
    "VCOMS": (0xBB, 1, ""),
    "LCMCTRL": (0xC0, 1, ""),
    "VDVVRHEN": (0xC2, 1, ""),
    "VRHS": (0xC3, 1, ""),
    "VDVS": (0xC4, 1, ""),
    "PWCTRL1": (0xD0, 2, ""),
    "D6": (0xD6, 1, ""),
    "PVGAMCTRL": (0xE0, 14, ""),
    "NVGAMCTRL": (0xE1, 14, ""),
}
# The settings that Adafruit and Hack Club send.
_ST7735 = {
    "FRMCTR1": (0xB1, 3, "01 2c 2d"),
    "FRMCTR2": (0xB2, 3, "01 2c 2d"),
    "FRMCTR3": (0xB3, 6, "01 2c 2d 01 2c 2d"),
    "INVCTR": (0xB4, 1, "07"),
    "PWCTR1": (0xC0, 3, "a2 02 84"),
    "PWCTR2": (0xC1, 1, "c5"),
    "PWCTR3": (0xC2, 2, "0a 00"),
    "PWCTR4": (0xC3, 2, "8a 2a"),
    "PWCTR5": (0xC4, 2, "8a ee"),
    "VMCTR1": (0xC5, 1, "0e"),
    "GMCTRP1": (0xE0, 16, "02 1c 07 12 37 32 29 2d 29 25 2b 39 00 01 03 10"),
    "GMCTRN1": (0xE1, 16, "03 1d 07 06 2e 2c 29 2d 2e 2e 37 3f 00 00 02 10"),
    "F0": (0xF0, 1, ""),
    "F6": (0xF6, 1, ""),
}
# The settings that Adafruit and micro-gui send.
_ILI9341 = {
    "PWCTRLB": (0xCF, 3, "00 c1 30"),
    "PWRSEQ": (0xED, 4, "64 03 12 81"),
    "DTCTRLA": (0xE8, 3, "85 00 78"),
    "PWCTRLA": (0xCB, 5, "39 2c 00 34 02"),
    "PUMPRC": (0xF7, 1, "20"),
    "DTCTRLB": (0xEA, 2, "00 00"),
    "PWCTRL1": (0xC0, 1, "23"),
    "PWCTRL2": (0xC1, 1, "10"),
    "VMCTRL1": (0xC5, 2, "3e 28"),
    "VMCTRL2": (0xC7, 1, "86"),
    "FRMCTR1": (0xB1, 2, "00 18"),
    "ENABLE3G": (0xF2, 1, "00"),
    "GAMSET": (0x26, 1, "01"),
    "PGAMCTRL": (0xE0, 15, "0f 31 2b 0c 0e 08 4e f1 37 07 10 03 0e 09 00"),
    "NGAMCTRL": (0xE1, 15, "00 0e 14 03 11 07 31 c1 48 08 0f 0c 31 36 0f"),
}
# The settings that ClockworkPi sends. It leaves FRMCTR1's second byte as it is after a reset.
_ILI9488 = {
    "PGAMCTRL": (0xE0, 15, "00 03 09 08 16 0a 3f 78 4c 09 0a 08 16 1a 0f"),
    "NGAMCTRL": (0xE1, 15, "00 16 19 03 0f 05 32 45 46 04 0e 0d 35 37 0f"),
    "PWCTRL1": (0xC0, 2, "17 15"),
    "PWCTRL2": (0xC1, 1, "41"),
    "VMCTRL": (0xC5, 3, "00 12 80"),
    "IFMODE": (0xB0, 1, "00"),
    "FRMCTR1": (0xB1, 2, "a0 11"),
    "INVTR": (0xB4, 1, "02"),
    "ETMOD": (0xB7, 1, "c6"),
    "SETIMAGE": (0xE9, 1, "00"),
    "ADJCTRL3": (0xF7, 4, "a9 51 2c 82"),
}
# The settings that TFT_eSPI sends.
_ST7796 = {
    "IFMODE": (0xB0, 1, ""),
    "FRMCTR1": (0xB1, 2, ""),
    "INVTR": (0xB4, 1, "01"),
    "DFC": (0xB6, 3, "80 02 3b"),
    "EM": (0xB7, 1, ""),
    "DOCA": (0xE8, 8, "40 8a 00 00 29 19 a5 33"),
    "PWR1": (0xC0, 2, ""),
    "PWR2": (0xC1, 1, "06"),
    "PWR3": (0xC2, 1, "a7"),
    "VCMPCTL": (0xC5, 1, "18"),
    "PGC": (0xE0, 14, "f0 09 0b 06 04 15 2f 54 42 3c 17 14 18 1b"),
    "NGC": (0xE1, 14, "e0 09 0b 06 04 03 2b 43 42 3b 16 14 17 1b"),
}

# The fastest rates are common practice, and beyond the datasheets: see docs/boards.md.
CONTROLLERS = {
    "st7789": Kind(
        ((240, 320),), 62_500_000, {"madctl": 0x70, "invert": True, "baud": 62_500_000}, _ST7789
    ),
    "st7735": Kind(
        ((128, 160), (132, 132), (132, 162)),
        32_000_000,
        {"madctl": 0x60, "invert": False, "baud": 15_000_000},
        _ST7735,
    ),
    "ili9341": Kind(
        ((240, 320),), 40_000_000, {"madctl": 0x28, "invert": False, "baud": 30_000_000}, _ILI9341
    ),
    "ili9488": Kind(
        ((320, 480),), 40_000_000, {"madctl": 0x28, "invert": False, "baud": 20_000_000}, _ILI9488
    ),
    "st7796": Kind(
        ((320, 480),),
        62_500_000,
        {"madctl": 0x28, "invert": False, "baud": 31_250_000},
        _ST7796,
        unlock=([0xF0, 0xC3], [0xF0, 0x96]),
        lock=([0xF0, 0x3C], [0xF0, 0x69]),
    ),
}
