"""The GPIOs that a profile uses, and whether each can do its job."""

from collections.abc import Iterable
from typing import Any

from golf_tools.profiles import inputs
from golf_tools.profiles.checks import Profile, Wrong, check_number
from golf_tools.steps.gpios import ANALOG, ANALOG_KEYS, MOST_GPIOS, USUAL_GPIOS

KEYS = ("sck", "mosi", "dc", "cs", "reset", "backlight", "sound", "battery")
LISTS = ("led", "high")

# A pin's job on a bus goes by the last two bits of its number.
_SPI_JOBS = {"miso": 0, "sck": 2, "mosi": 3}
_I2C_JOBS = {"sda": 0, "scl": 1}


def used(profile: Profile) -> dict[str, Any]:
    """Each pin, by the key that gives it."""
    found = {key: profile[key] for key in KEYS if key in profile} | inputs.pins(profile)
    for key in LISTS:
        found |= {f"{key}[{n}]": pin for n, pin in enumerate(profile.get(key, []))}
    return found


def _analog(profile: Profile) -> dict[str, int]:
    return {key: pin for key, pin in used(profile).items() if key in ANALOG_KEYS}


def gpios_needed(profile: Profile) -> int:
    """A pin above GP29 is what says that a board has an RP2350B."""
    return MOST_GPIOS if max(used(profile).values()) >= USUAL_GPIOS else USUAL_GPIOS


def check(profile: Profile) -> None:
    users: dict[int, str] = {}
    for key, pin in used(profile).items():
        check_number(key, pin, 0, MOST_GPIOS - 1)
        if pin in users:
            raise Wrong(f"GP{pin} is used twice: for {users[pin]} and for {key}")
        users[pin] = key
    gpios = gpios_needed(profile)
    _check_spi(profile, "", profile["spi"], gpios)
    if touch := profile.get("touch"):
        _check_spi(touch, "touch.", touch.get("spi", profile["spi"]), gpios)
    if keyboard := profile.get("keyboard"):
        _check_i2c(keyboard, gpios)
    chip = f" on the RP2350B that GP{max(users)} needs" if gpios == MOST_GPIOS else ""
    for key, pin in _analog(profile).items():
        _check_able(pin, f"{key}, which is analog{chip}", ANALOG[gpios])
    slices = [_pwm_slice(profile[key]) for key in ("sound", "backlight") if key in profile]
    if len(set(slices)) < len(slices):
        raise Wrong("sound and backlight share a PWM slice: move one of them to another pin")


def _check_able(pin: int, job: str, able: Iterable[int]) -> None:
    if pin not in able:
        raise Wrong(f"GP{pin} cannot be {job}: use one of {', '.join(map(str, able))}")


def _check_spi(wires: dict[str, Any], prefix: str, bus: int, gpios: int) -> None:
    """The two buses take turns, with eight pins each."""
    for name, job in _SPI_JOBS.items():
        if name in wires:
            able = [pin for pin in range(gpios) if pin % 4 == job and (pin // 8) % 2 == bus]
            _check_able(wires[name], f"{prefix}{name} of SPI {bus}", able)


def _check_i2c(keyboard: dict[str, int], gpios: int) -> None:
    """The two buses take turns, with two pins each."""
    bus = keyboard["i2c"]
    for name, job in _I2C_JOBS.items():
        _check_able(keyboard[name], f"keyboard.{name} of I2C {bus}", range(bus * 2 + job, gpios, 4))


def _pwm_slice(pin: int) -> int:
    """Each has one frequency. GP0 to GP31 share eight, and the pins above them four more."""
    return (pin // 2) % 8 if pin < 32 else 8 + (pin // 2) % 4
