"""The part of a profile that says how the game is played."""

from collections.abc import Collection
from typing import Any

from golf_firmware.ui.actions import Scheme
from golf_firmware.ui.controls import scheme_of
from golf_tools.profiles.checks import Profile, Wrong, check_names, check_number

# Each device's pins, and how its line looks.
_DEVICES = {
    "keyboard": (("sda", "scl"), "{ i2c = 1, sda = 6, scl = 7 }"),
    "touch": (("miso", "cs", "irq"), "{ miso = 12, cs = 16, irq = 17 }"),
    "thumbstick": (("x", "y"), "{ x = 26, y = 27 }"),
}
KEYS = ("buttons", "buttons_high", *_DEVICES)
_REVERSALS = ("reverse_x", "reverse_y")
_DIRECTIONS = ("up", "down", "left", "right")
_BUTTONS = ("a", "b", "x", "y", *_DIRECTIONS, "press")
_GPIOS = range(30)
_ADC_PINS = range(26, 30)


def check(profile: Profile, every_key: Collection[str]) -> None:
    """It also fills in `buttons`, for a board that has none."""
    if not any(key in profile for key in ("buttons", *_DEVICES)):
        raise Wrong("the key 'buttons' is missing, and there is no keyboard or touch")
    for device in _DEVICES:
        if device in profile:
            _check_device(device, profile[device], every_key)
    if "keyboard" in profile:
        _check_keyboard(profile["keyboard"])
    if "touch" in profile:
        _check_touch(profile)
    if "thumbstick" in profile:
        _check_thumbstick(profile["thumbstick"])
    _check_switch("buttons_high", profile.get("buttons_high", False))
    _check_table("buttons", profile.setdefault("buttons", {}), every_key, _BUTTONS)
    _check_buttons(profile)


def pins(profile: Profile) -> dict[str, Any]:
    """By the key that gives each."""
    found = {f"buttons.{name}": pin for name, pin in profile["buttons"].items()}
    for device, (names, _) in _DEVICES.items():
        if device in profile:
            found |= {f"{device}.{name}": profile[device][name] for name in names}
    return found


def button_names(profile: Profile) -> list[str]:
    """With a thumbstick's four directions."""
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
            raise Wrong(f"{key} must be a table, as in {key} = {_DEVICES[key][1]}")
        raise Wrong("buttons must be a [buttons] table of names and pins")
    what = f"{key} key" if key in _DEVICES else "button"
    for name in table:
        if name in every_key and name not in known:
            raise Wrong(f"{name!r} is not a {what}: move it above the [{key}] line")
    check_names(table, known, what)


def _check_device(device: str, table: Any, every_key: Collection[str]) -> None:
    pin_names, example = _DEVICES[device]
    needed = ("i2c", *pin_names) if device == "keyboard" else pin_names
    _check_table(device, table, every_key, needed + _REVERSALS * (device == "thumbstick"))
    for name in needed:
        if name not in table:
            raise Wrong(f"{device}.{name} is missing: write it as in {device} = {example}")
        check_number(f"{device}.{name}", table[name], 0, 1 if name == "i2c" else _GPIOS[-1])


def _check_able(pin: int, job: str, able: Collection[int]) -> None:
    if pin not in able:
        raise Wrong(f"GP{pin} cannot be {job}: use one of {', '.join(map(str, able))}")


def _check_keyboard(keyboard: dict[str, int]) -> None:
    bus = keyboard["i2c"]
    for function, name in enumerate(("sda", "scl")):
        able = [pin for pin in _GPIOS if pin & 3 == bus * 2 + function]
        _check_able(keyboard[name], f"keyboard.{name} of I2C {bus}", able)


def _check_touch(profile: Profile) -> None:
    bus = profile["spi"]
    able = [pin for pin in _GPIOS if pin & 3 == 0 and pin >> 3 & 1 == bus]
    _check_able(profile["touch"]["miso"], f"touch.miso of SPI {bus}", able)
    if "cs" not in profile:
        raise Wrong("touch shares the panel's bus, so the panel needs a cs pin")
    if profile.get("spi_mode", 0):
        raise Wrong("touch shares the panel's bus, so spi_mode must be 0")


def _check_thumbstick(thumbstick: dict[str, int]) -> None:
    for axis in "xy":
        _check_able(thumbstick[axis], f"thumbstick.{axis}, which is analog", _ADC_PINS)
    for name in _REVERSALS:
        _check_switch(f"thumbstick.{name}", thumbstick.get(name, False))


def _check_buttons(profile: Profile) -> None:
    names, stick = set(profile["buttons"]), set(_DIRECTIONS)
    beside_a_stick = [{"press"}, {*"ab"}, {*"abxy"}, {*"ab", "press"}, {*"abxy", "press"}]
    if "thumbstick" in profile:
        if names not in beside_a_stick:
            raise Wrong("with a thumbstick, the buttons must be press; a and b; or a, b, x and y")
    elif not names and ("keyboard" in profile or "touch" in profile):
        return
    elif names != {*"abxy"} and names not in [stick | others for others in beside_a_stick]:
        raise Wrong(
            "the buttons must be a, b, x and y; "
            "or up, down, left and right with press, with a and b, or with all four"
        )
