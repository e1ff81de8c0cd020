"""Board profiles by name, or from a user's TOML file, checked against what an RP2040 can do."""

import difflib
import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from golf_tools.errors import UsageError
from golf_tools.files import read_text
from golf_tools.paths import LAYOUTS, PROFILES

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Profile = dict[str, Any]

DEFAULT = "waveshare-1.3"
SIZES = [tuple(map(int, path.stem.split("x"))) for path in sorted(LAYOUTS.glob("*.toml"))]
# The ST7789's colour, voltage and gamma registers, and their sizes in bytes. D6 has no name.
TUNING = {
    "RAMCTRL": (0xB0, 2),
    "GCTRL": (0xB7, 1),
    "VCOMS": (0xBB, 1),
    "LCMCTRL": (0xC0, 1),
    "VDVVRHEN": (0xC2, 1),
    "VRHS": (0xC3, 1),
    "VDVS": (0xC4, 1),
    "PWCTRL1": (0xD0, 2),
    "D6": (0xD6, 1),
    "PVGAMCTRL": (0xE0, 14),
    "NVGAMCTRL": (0xE1, 14),
}

USUAL_BOOTLOADER = "plug it in with BOOTSEL held"
USUAL_REPLACES = "the firmware that is on it"

_MOST_DOTS = 200  # in a line: the memory that tomllib takes for a dotted key grows as its square
_VSYS, _VSYS_GATE = 29, 25
_DEFAULTS = {
    "madctl": 0x70,
    "invert": True,
    "baud": 62_500_000,
    "battery_mv": [3200, 4100],
    "tuning": {},
    "led": [],
    "bootloader": USUAL_BOOTLOADER,
    "replaces": USUAL_REPLACES,
}
# Lists of boards start with these, and any others follow by name.
_FIRST = [
    "waveshare-1.3",
    "waveshare-1.14",
    "waveshare-2",
    "display-pack",
    "display-pack-2",
    "picosystem",
]
_PINS = ("sck", "mosi", "dc", "cs", "reset", "backlight", "sound", "battery")
_NUMBERS = {"spi": (0, 1), "spi_mode": (0, 3), "madctl": (0, 255), "baud": (1_000_000, 62_500_000)}
_PAIRS = ("size", "offset", "battery_mv")
_KEYS = (
    "base",
    "title",
    "bootloader",
    "replaces",
    "led",
    "invert",
    "buttons",
    "tuning",
    *_PINS,
    *_NUMBERS,
    *_PAIRS,
)
_REQUIRED = ("size", "spi", "sck", "mosi", "dc", "buttons")
_DIRECTIONS = {"up", "down", "left", "right"}
_BUTTONS = ("a", "b", "x", "y", "up", "down", "left", "right", "press")
# Where each size of glass lies in the RAM: first row, first column, rows, columns.
USUAL_GLASS = {
    (240, 240): (0, 0, 240, 240),
    (320, 240): (0, 0, 320, 240),
    (240, 135): (40, 52, 240, 135),
}


class _Wrong(Exception):
    pass


def board_names() -> list[str]:
    return _FIRST + sorted({path.stem for path in PROFILES.glob("*.toml")} - set(_FIRST))


def _built_in(name: str) -> dict[str, Any]:
    return tomllib.loads((PROFILES / f"{name}.toml").read_text("utf-8"))


def find_profile(name: str) -> Profile:
    """Checked, and with every default filled in. Only a built-in board's has a `name`."""
    if name.lower() in board_names():
        return _profile(_built_in(name.lower()), name) | {"name": name.lower()}
    if not (name.lower().endswith(".toml") or Path(name).is_file()):
        raise UsageError(
            f"no board called {name!r}: choose from {', '.join(board_names())}, or a TOML file"
        )
    text = read_text(name)
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise UsageError(f"{name}, line {number}: more than {_MOST_DOTS} dots in one line")
    try:
        return _profile(tomllib.loads(text), Path(name).stem)
    except RecursionError:
        raise UsageError(f"{name} is not a profile: it is nested too deeply") from None
    except ValueError as error:  # which is all that tomllib raises for an enormous number
        raise UsageError(f"{name} is not valid TOML: {error}") from None
    except _Wrong as error:
        raise UsageError(f"{name}: {error}") from None


def _check_names(names: Iterable[str], known: Iterable[str], what: str) -> None:
    known = list(known)
    lowered = {name.lower(): name for name in known}
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name.lower(), lowered, 1)
            cure = (
                f"did you mean {lowered[close[0]]!r}?"
                if close
                else f"choose from {', '.join(known)}"
            )
            raise _Wrong(f"unknown {what} {name!r}: {cure}")


def _profile(given: dict[str, Any], title: str) -> Profile:
    _check_names(given, _KEYS, "key")
    base = {}
    if "base" in given:
        _check_names([str(given["base"])], board_names(), "base")
        base = _built_in(given.pop("base"))
    profile = {**_DEFAULTS, **base, "title": title, **given}
    for key in _REQUIRED:
        if key not in profile:
            raise _Wrong(f"the key {key!r} is missing")
    _check_types(profile)
    _check_buttons(profile["buttons"])
    pins = _pins(profile)
    if "led" not in given:  # a base's LED gives way to whatever is wired to its pins
        profile["led"] = [pin for pin in profile["led"] if pin not in pins.values()]
    pins |= {f"led[{n}]": pin for n, pin in enumerate(profile["led"])}
    _check_pins(profile, pins)
    if pins.get("battery") == _VSYS and _VSYS_GATE not in pins.values():
        profile["battery_gate"] = _VSYS_GATE  # a Pico W needs it high to read that pin
    # With no chip select, the controller only follows mode 3.
    profile.setdefault("spi_mode", 0 if "cs" in profile else 3)
    profile["tuning"] = _read_tuning(profile["tuning"])
    _place_glass(profile)
    return profile


def _check_number(key: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise _Wrong(f"{key} is {value!r}, but must be a whole number from {least} to {most}")


def _check_types(profile: Profile) -> None:
    for key, (least, most) in _NUMBERS.items():
        if key in profile:
            _check_number(key, profile[key], least, most)
    if profile.get("spi_mode", 0) not in (0, 3):
        raise _Wrong("spi_mode must be 0 or 3")
    for key in _PAIRS:
        if key in profile:
            if not isinstance(profile[key], list) or len(profile[key]) != 2:
                raise _Wrong(f"{key} must be two numbers, as in [240, 240]")
            for value in profile[key]:
                _check_number(key, value, 0, 9900)
    if profile["battery_mv"][0] >= profile["battery_mv"][1]:
        raise _Wrong("battery_mv must be the empty voltage, then a higher full one")
    if not isinstance(profile["invert"], bool):
        raise _Wrong("invert must be true or false")
    for key in ("title", "bootloader", "replaces"):
        if not isinstance(profile[key], str):
            raise _Wrong(f"{key} must be text in quotes")
    if not isinstance(profile["led"], list):
        raise _Wrong("led must be a list of pins, as in [6, 7, 8]")


def _read_tuning(tuning: object) -> list[list[int]]:
    """Each setting as its register, then its data."""
    if not isinstance(tuning, dict):
        raise _Wrong("tuning must be a [tuning] table of registers and their bytes")
    _check_names(tuning, TUNING, "register")
    settings = []
    for name, data in tuning.items():
        register, size = TUNING[name]
        if not isinstance(data, str) or not re.fullmatch(f"( *[0-9a-fA-F]{{2}}){{{size}}} *", data):
            raise _Wrong(f"tuning.{name} must be hex in quotes, {size} byte{'s' * (size > 1)} long")
        settings.append([register, *bytes.fromhex(data)])
    return settings


def _check_buttons(buttons: object) -> None:
    if not isinstance(buttons, dict):
        raise _Wrong("buttons must be a [buttons] table of names and pins")
    for key in buttons:
        if key in _KEYS:
            raise _Wrong(f"{key!r} is not a button: move it above the [buttons] line")
    _check_names(buttons, _BUTTONS, "button")
    names = set(buttons) - ({"press"} if "up" in buttons else set())
    if names not in (set("abxy"), set("ab") | _DIRECTIONS, set("abxy") | _DIRECTIONS):
        raise _Wrong(
            "the buttons must be a, b, x and y; "
            "or up, down, left and right with a and b or all four"
        )


def _pins(profile: Profile) -> dict[str, Any]:
    pins = {key: profile[key] for key in _PINS if key in profile}
    return pins | {f"buttons.{name}": pin for name, pin in profile["buttons"].items()}


def _check_pins(profile: Profile, pins: dict[str, Any]) -> None:
    users: dict[int, str] = {}
    for key, pin in pins.items():
        _check_number(key, pin, 0, 29)
        if pin in users:
            raise _Wrong(f"GP{pin} is used twice: for {users[pin]} and for {key}")
        users[pin] = key
    bus = profile["spi"]
    for key, function in (("sck", 2), ("mosi", 3)):
        able = [pin for pin in range(30) if pin & 3 == function and pin >> 3 & 1 == bus]
        if profile[key] not in able:
            choices = ", ".join(map(str, able))
            raise _Wrong(f"GP{profile[key]} cannot be {key} of SPI {bus}: use one of {choices}")
    if pins.get("battery", 26) < 26:
        raise _Wrong(f"GP{pins['battery']} cannot read the battery: use 26 to 29")
    if "sound" in pins and "backlight" in pins and (pins["sound"] ^ pins["backlight"]) & 14 == 0:
        raise _Wrong("sound and backlight share a PWM slice: move one of them to another pin")


def _place_glass(profile: Profile) -> None:
    width, height = profile["size"]
    if (width, height) not in SIZES:
        sizes = ", ".join(str(list(size)) for size in SIZES)
        raise _Wrong(f"there is no layout for size {profile['size']}: choose from {sizes}")
    madctl = profile["madctl"]
    swapped = madctl & 0x20
    if width != height and not swapped:
        raise _Wrong("madctl must have bit 0x20 set, to lay this panel on its side")
    if "offset" not in profile:
        row, column, rows, columns = USUAL_GLASS[width, height]
        row = 320 - rows - row if madctl & 0x80 else row
        column = 240 - columns - column if madctl & 0x40 else column
        profile["offset"] = [row, column] if swapped else [column, row]
    x, y = profile["offset"]
    if x + width > (320 if swapped else 240) or y + height > (240 if swapped else 320):
        raise _Wrong(f"offset {profile['offset']} puts the picture outside the controller's RAM")
