"""Whether a build of MicroPython can work the pins that a profile uses."""

from golf_tools.errors import UsageError
from golf_tools.profiles import Profile, pins
from golf_tools.profiles.pins import ANALOG, MOST_GPIOS, USUAL_GPIOS

LAST_PIN = f"GPIO{MOST_GPIOS - 1}"  # only a build for an RP2350B has this name
# Earlier releases keep interrupts in a table of 30, so a higher pin's overwrites other data.
_WITH_EVERY_INTERRUPT = (1, 29)


def check_gpios(
    profile: Profile, build: str, *, is_rp2040: bool, gpios: int, release: tuple[int, int]
) -> None:
    """`build` is what to call this MicroPython in a message, and `gpios` is how many it has."""
    key, pin = max(pins.used(profile).items(), key=lambda use: use[1])
    if pin >= gpios:
        lack = f"{build} has no GP{pin}, which the profile uses for {key}"
        if is_rp2040:
            raise UsageError(f"{lack}: an RP2040's pins end at GP29, and only an RP2350B has more")
        raise UsageError(
            f"{lack}: a Pico 2's MicroPython ends at GP29, whatever the chip. "
            "Use a build for an RP2350B board, such as WEACTSTUDIO_RP2350B_CORE"
        )
    analog_pins = ANALOG[gpios]
    for key, pin in pins.analog(profile).items():
        if pin not in analog_pins:
            raise UsageError(
                f"{build} cannot read {key} on GP{pin}: "
                f"its analog pins are GP{analog_pins[0]} to GP{analog_pins[-1]}"
            )
    for name, pin in profile["buttons"].items():
        if pin >= USUAL_GPIOS and release < _WITH_EVERY_INTERRUPT:
            needed = "{}.{}".format(*_WITH_EVERY_INTERRUPT)
            raise UsageError(
                f"{build} is too old for buttons.{name} on GP{pin}: "
                f"a button above GP29 needs MicroPython {needed} or later"
            )
