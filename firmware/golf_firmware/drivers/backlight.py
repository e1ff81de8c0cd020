"""A backlight on a PWM pin."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM


class Backlight:
    def __init__(self, pwm: "PWM") -> None:
        self._pwm = pwm

    def shine(self, duty: int) -> None:
        """`duty` runs from 0 for dark to 65535 for the brightest."""
        self._pwm.duty_u16(duty)
