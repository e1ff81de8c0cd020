"""The part of a profile that says how the game is played."""

from collections.abc import Collection
from typing import Any, NamedTuple

from golf_firmware.input.actions import Scheme
from golf_firmware.input.controls import scheme_of
from golf_tools.profiles.checks import Profile, Wrong, check_names, check_number


class _Device(NamedTuple):
    needed: tuple[str, ...]
    optional: tuple[str, ...]
    example: str


_BUSES = ("i2c", "spi")
_REVERSALS = ("reverse_x", "reverse_y")
_OWN_BUS = ("spi", "sck", "mosi")
_DEVICES = {
    "keyboard": _Device(("i2c", "sda", "scl"), (), "{ i2c = 1, sda = 6, scl = 7 }"),
    "touch": _Device(("miso", "cs"), ("irq", *_OWN_BUS), "{ miso = 12, cs = 16, irq = 17 }"),
    "thumbstick": _Device(("x", "y"), _REVERSALS, "{ x = 26, y = 27 }"),
}
KEYS = ("buttons", "buttons_high", *_DEVICES)
_DIRECTIONS = ("up", "down", "left", "right")
_BUTTONS = ("a", "b", "x", "y", *_DIRECTIONS, "press")


def check(profile: Profile, every_key: Collection[str]) -> None:
    """Check all but the pins. It also fills in `buttons`, for a board that has none."""
    if not any(key in profile for key in ("buttons", *_DEVICES)):
        raise Wrong("the key 'buttons' is missing, and there is no keyboard or touch")
    for device in _DEVICES:
        if device in profile:
            _check_device(device, profile[device], every_key)
    if "touch" in profile:
        _check_touch(profile)
    _check_switch("buttons_high", profile.get("buttons_high", False))
    _check_table("buttons", profile.setdefault("buttons", {}), every_key, _BUTTONS)
    _check_buttons(profile)


def pins(profile: Profile) -> dict[str, Any]:
    """The inputs' pins, by the key that gives each."""
    found = {f"buttons.{name}": pin for name, pin in profile["buttons"].items()}
    for device in _DEVICES:
        for name, value in profile.get(device, {}).items():
            if name not in _BUSES + _REVERSALS:
                found[f"{device}.{name}"] = value
    return found


def button_names(profile: Profile) -> list[str]:
    """A thumbstick's four directions count as buttons."""
    return [*profile["buttons"], *(_DIRECTIONS if "thumbstick" in profile else ())]


def scheme(profile: Profile) -> Scheme:
    return scheme_of([*button_names(profile), *(name for name in _DEVICES if name in profile)])


def _check_switch(key: str, value: object) -> None:
    if not isinstance(value, bool):
        raise Wrong(f"{key} must be true or false")


def _check_table(
    key: str, table: object, every_key: Collection[str], known: Collection[str]
) -> None:
    if not isinstance(table, dict):
        if key in _DEVICES:
            raise Wrong(f"{key} must be a table, as in {key} = {_DEVICES[key].example}")
        raise Wrong("buttons must be a [buttons] table of names and pins")
    what = f"{key} key" if key in _DEVICES else "button"
    for name in table:
        if name in every_key and name not in known:
            raise Wrong(f"{name!r} is not a {what}: move it above the [{key}] line")
    check_names(table, known, what)


def _check_device(device: str, table: Any, every_key: Collection[str]) -> None:
    needed, optional, example = _DEVICES[device]
    _check_table(device, table, every_key, needed + optional)
    for name in needed:
        if name not in table:
            raise Wrong(f"{device}.{name} is missing: write it as in {device} = {example}")
    for name, value in table.items():
        if name in _BUSES:
            check_number(f"{device}.{name}", value, 0, 1)
        elif name in _REVERSALS:
            _check_switch(f"{device}.{name}", value)


def _check_touch(profile: Profile) -> None:
    """Afterwards, it has `spi`, `sck` and `mosi` only if its bus is its own."""
    touch = profile["touch"]
    bus = profile["spi"]
    if touch.get("spi", bus) != bus:
        for name in _OWN_BUS:
            if name not in touch:
                raise Wrong(f"touch.{name} is missing: a bus of its own needs spi, sck and mosi")
        return
    for name in _OWN_BUS:
        if touch.pop(name, profile[name]) != profile[name]:
            raise Wrong(
                f"touch.{name} is not the panel's {name}, though both are on SPI {bus}: "
                f"for a bus of its own, give touch spi = {1 - bus}"
            )
    if "cs" not in profile:
        raise Wrong("touch shares the panel's bus, so the panel needs a cs pin")
    if profile.get("spi_mode", 0):
        raise Wrong("touch shares the panel's bus, so spi_mode must be 0")


def _check_buttons(profile: Profile) -> None:
    names = set(profile["buttons"])
    stick = set(_DIRECTIONS)
    two = {"a", "b"}
    four = {"a", "b", "x", "y"}
    beside_a_stick = [{"press"}, two, four, two | {"press"}, four | {"press"}]
    if "thumbstick" in profile:
        if names not in beside_a_stick:
            raise Wrong("with a thumbstick, the buttons must be press; a and b; or a, b, x and y")
    elif not names and ("keyboard" in profile or "touch" in profile):
        return
    elif names != four and names not in [stick | others for others in beside_a_stick]:
        raise Wrong(
            "the buttons must be a, b, x and y; "
            "or up, down, left and right with press, with a and b, or with all four"
        )
