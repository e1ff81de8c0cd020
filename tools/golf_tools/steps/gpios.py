"""Whether a build of MicroPython can work the pins that a profile uses."""

USUAL_GPIOS, MOST_GPIOS = 30, 48  # an RP2040's or a Pico 2's, and an RP2350B's
ANALOG = {USUAL_GPIOS: range(26, 30), MOST_GPIOS: range(40, 48)}
ANALOG_KEYS = ("battery", "thumbstick.x", "thumbstick.y")
LAST_PIN = f"GPIO{MOST_GPIOS - 1}"  # only a build for an RP2350B has this name
# Earlier releases keep interrupts in a table of 30, so a higher pin's overwrites other data.
_WITH_EVERY_INTERRUPT = (1, 29)


def gpio_fault(
    pins: dict[str, int], *, is_rp2040: bool, gpios: int, release: tuple[int, int]
) -> str:
    """What is wrong, in words that follow the build's name; or "" if every pin will work.

    `pins` are by the profile's key that gives each, and `gpios` is how many the build has.
    """
    key, pin = max(pins.items(), key=lambda use: use[1])
    if pin >= gpios:
        lack = f"has no GP{pin}, which the profile uses for {key}"
        if is_rp2040:
            return f"{lack}: an RP2040's pins end at GP29, and only an RP2350B has more"
        return (
            f"{lack}: a Pico 2's MicroPython ends at GP29, whatever the chip. "
            "Use a build for an RP2350B board, such as WEACTSTUDIO_RP2350B_CORE"
        )
    analog_pins = ANALOG[gpios]
    for key, pin in pins.items():
        if key in ANALOG_KEYS and pin not in analog_pins:
            return (
                f"cannot read {key} on GP{pin}: "
                f"its analog pins are GP{analog_pins[0]} to GP{analog_pins[-1]}"
            )
    for key, pin in pins.items():
        if key.startswith("buttons.") and pin >= USUAL_GPIOS and release < _WITH_EVERY_INTERRUPT:
            needed = "{}.{}".format(*_WITH_EVERY_INTERRUPT)
            return (
                f"is too old for {key} on GP{pin}: "
                f"a button above GP29 needs MicroPython {needed} or later"
            )
    return ""
