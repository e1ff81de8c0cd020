"""Board profiles by name, or from a user's TOML file, checked against what the chip can do."""

from pathlib import Path
from typing import Any

from golf_tools.errors import UsageError
from golf_tools.files import read_text, tomllib
from golf_tools.paths import PROFILES
from golf_tools.profiles import display, inputs, pins
from golf_tools.profiles.checks import Profile, Wrong, check_names, check_number
from golf_tools.profiles.site import checked_site

DEFAULT = "waveshare-1.3"
USUAL_BOOTLOADER = "plug it in with BOOTSEL held"
USUAL_REPLACES = "the firmware that is on it"

_MOST_DOTS = 200  # in a line: the memory that tomllib takes for a dotted key grows as its square
_VSYS, _VSYS_GATE = 29, 25
_USUAL_BACKLIGHT_HZ = 20_000  # too high to hear
_DEFAULTS = {
    "battery_mv": [3200, 4100],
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
_NUMBERS = {"spi": (0, 1), "spi_mode": (0, 3), "backlight_hz": (100, 100_000)}
_PAIRS = ("size", "offset", "battery_mv")
_KEYS = (
    "base",
    "title",
    "bootloader",
    "replaces",
    "site",
    *pins.LISTS,
    *inputs.KEYS,
    *pins.KEYS,
    *_NUMBERS,
    "size",
    *display.KEYS,
    "battery_mv",
)
_REQUIRED = ("size", "spi", "sck", "mosi", "dc")


def board_names() -> list[str]:
    return _FIRST + sorted({path.stem for path in PROFILES.glob("*.toml")} - set(_FIRST))


def _built_in(name: str) -> dict[str, Any]:
    return tomllib.loads((PROFILES / f"{name}.toml").read_text("utf-8"))


def find_profile(name: str) -> Profile:
    """Checked, and with every default filled in. Only a built-in board's has a `name`."""
    if name.lower() in board_names():
        return complete_profile(_built_in(name.lower()), name) | {"name": name.lower()}
    if not (name.lower().endswith(".toml") or Path(name).is_file()):
        raise UsageError(
            f"no board called {name!r}: choose from {', '.join(board_names())}, or a TOML file"
        )
    text = read_text(name)
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS and not line.lstrip().startswith("#"):
            raise UsageError(f"{name}, line {number}: more than {_MOST_DOTS} dots in one line")
    try:
        return complete_profile(tomllib.loads(text), Path(name).stem)
    except RecursionError:
        raise UsageError(f"{name} is not a profile: it is nested too deeply") from None
    except ValueError as error:  # which is all that tomllib raises for an enormous number
        raise UsageError(f"{name} is not valid TOML: {error}") from None
    except Wrong as error:
        raise UsageError(f"{name}: {error}") from None


def with_site(profile: Profile, site: str | None) -> Profile:
    """`site` is that of `--site`, which takes the place of the profile's own."""
    try:
        return profile if site is None else profile | {"site": checked_site(site)}
    except Wrong as error:
        raise UsageError(f"--{error}") from None


def _take_base(given: dict[str, Any]) -> dict[str, Any]:
    """Remove any `base` from a file's keys, and return the keys that the file inherits from it."""
    if "base" not in given:
        return {}
    check_names([str(given["base"])], board_names(), "base")
    base = _built_in(given.pop("base"))
    controller = base.get("controller", display.USUAL_CONTROLLER)
    if display.controller_named(given.get("controller", controller)) == controller:
        return base
    return {key: value for key, value in base.items() if key not in display.CONTROLLER_KEYS}


def _free_inherited_pins(profile: Profile, given: dict[str, Any]) -> None:
    """The pins that a base only holds high give way to whatever the file wires to them."""
    inherited = {key: profile.pop(key, []) for key in pins.LISTS if key not in given}
    taken = pins.used(profile).values()
    for key, listed in inherited.items():
        profile[key] = [pin for pin in listed if pin not in taken]


def complete_profile(given: dict[str, Any], title: str) -> Profile:
    """Check the keys of a TOML file, and fill in the rest. Raises `Wrong`."""
    check_names(given, _KEYS, "key")
    base = _take_base(given)
    profile = {**_DEFAULTS, **base, "title": title, **given}
    for key in _REQUIRED:
        if key not in profile:
            raise Wrong(f"the key {key!r} is missing")
    _check_types(profile)
    if "site" in profile:
        profile["site"] = checked_site(profile["site"])
    inputs.check(profile, _KEYS)
    _free_inherited_pins(profile, given)
    pins.check(profile)
    if "backlight" in profile:
        profile.setdefault("backlight_hz", _USUAL_BACKLIGHT_HZ)
    elif "backlight_hz" in profile:
        raise Wrong("backlight_hz is for a backlight pin, and there is none")
    if profile.get("battery") == _VSYS and _VSYS_GATE not in pins.used(profile).values():
        profile["battery_gate"] = _VSYS_GATE  # a Pico W needs it high to read that pin
    # With no chip select, the controller only follows mode 3.
    profile.setdefault("spi_mode", 0 if "cs" in profile else 3)
    display.complete(profile)
    return profile


def _check_types(profile: Profile) -> None:
    for key, (least, most) in _NUMBERS.items():
        if key in profile:
            check_number(key, profile[key], least, most)
    if profile.get("spi_mode", 0) not in (0, 3):
        raise Wrong("spi_mode must be 0 or 3")
    for key in _PAIRS:
        if key in profile:
            if not isinstance(profile[key], list) or len(profile[key]) != 2:
                raise Wrong(f"{key} must be two numbers, as in [240, 240]")
            for value in profile[key]:
                check_number(key, value, 0, 9900)
    if profile["battery_mv"][0] >= profile["battery_mv"][1]:
        raise Wrong("battery_mv must be the empty voltage, then a higher full one")
    for key in ("title", "bootloader", "replaces"):
        if not isinstance(profile[key], str):
            raise Wrong(f"{key} must be text in quotes")
    for key in pins.LISTS:
        if not isinstance(profile.get(key, []), list):
            raise Wrong(f"{key} must be a list of pins, as in [6, 7, 8]")
