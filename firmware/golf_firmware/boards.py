"""Every board's pins, as data. docs/boards.md explains the keys.

This module stays on the desktop: a build writes the chosen profile to board.json.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DEFAULT = "waveshare-1.3"

# `tuning` is the maker's voltage and gamma settings: a command, then its data, in hex.
_POWER = ["c02c", "c201", "c420", "d0a4a1"]
_GAMMA = ["e0d0040d11132b3f544c180d0b1f23", "e1d0040c11132c3f44512f1f1f2023"]

_WAVESHARE = {
    "spi": 1,
    "sck": 10,
    "mosi": 11,
    "cs": 9,
    "dc": 8,
    "reset": 12,
    "backlight": 13,
    "madctl": 0x70,
    "tuning": _POWER + ["b735", "bb19", "c312"] + _GAMMA,
}
_WAVESHARE_STICK = {"up": 2, "down": 18, "left": 16, "right": 20, "press": 3}
_PIMORONI = {
    "spi": 0,
    "sck": 18,
    "mosi": 19,
    "cs": 17,
    "dc": 16,
    "backlight": 20,
    "madctl": 0x70,
    "buttons": {"a": 12, "b": 13, "x": 14, "y": 15},
}

# With no stick, a and b are the top and bottom buttons on the left, x and y on the right.
BOARDS: "dict[str, dict[str, Any]]" = {
    "waveshare-1.3": dict(
        _WAVESHARE,
        title="Waveshare Pico-LCD-1.3",
        size=[240, 240],
        buttons=dict(_WAVESHARE_STICK, a=15, b=17, x=19, y=21),
    ),
    "waveshare-1.14": dict(
        _WAVESHARE,
        title="Waveshare Pico-LCD-1.14",
        size=[240, 135],
        offset=[40, 53],
        buttons=dict(_WAVESHARE_STICK, a=15, b=17),
    ),
    "waveshare-2": dict(
        _WAVESHARE,
        title="Waveshare Pico-LCD-2",
        size=[320, 240],
        buttons={"a": 15, "x": 17, "y": 2, "b": 3},  # KEY0 to KEY3 run clockwise
    ),
    "display-pack": dict(
        _PIMORONI,
        title="Pimoroni Display Pack",
        size=[240, 135],
        offset=[40, 53],
        tuning=_POWER
        + ["b775", "bb3d", "c300", "d6a1"]
        + ["e07004080909052a3341071313292f", "e17003090a09062b3441071214282e"],
    ),
    "display-pack-2": dict(
        _PIMORONI,
        title="Pimoroni Display Pack 2.0 and 2.8",
        size=[320, 240],
        tuning=_POWER
        + ["b735", "bb1f", "c312"]
        + ["e0d00811080c15393350361314292d", "e1d008100806063944510b16142f31"],
    ),
    "picosystem": {
        "title": "Pimoroni PicoSystem",
        "size": [240, 240],
        "spi": 0,
        "sck": 6,
        "mosi": 7,
        "cs": 5,
        "dc": 9,
        "reset": 4,
        "backlight": 12,
        "madctl": 0x04,
        "tuning": _POWER + ["b714", "bb25", "c312"] + _GAMMA,
        "buttons": dict({"up": 23, "down": 20, "left": 22, "right": 21}, a=18, b=19, x=17, y=16),
        "sound": 11,
        "battery": 26,
        "battery_mv": [2800, 4100],
    },
    "picopad": {
        "title": "Pajenicko Picopad",
        "size": [320, 240],
        "spi": 0,
        "spi_mode": 3,
        "sck": 18,
        "mosi": 19,
        "cs": 21,
        "dc": 17,
        "reset": 20,
        "backlight": 16,
        "madctl": 0x60,
        "buttons": dict({"up": 4, "down": 5, "left": 3, "right": 2}, a=7, b=6, x=9, y=8),
        "sound": 15,
        "battery": 29,
        "battery_mv": [3200 - 311, 4100 - 311],  # it is read through a diode that drops 311 mV
    },
}
