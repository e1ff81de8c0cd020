"""Quiet beeps that never block."""

from golf_firmware.parts import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import PWM

NOTE_MS = 45
_QUIET_DUTY = 1500


class Buzzer:
    def __init__(self, pwm: "PWM", clock: Clock) -> None:
        self._pwm = pwm
        self._clock = clock
        self._notes: tuple[int, ...] = ()  # those still to come
        self._since = 0
        self.playing = False

    def play(self, notes: tuple[int, ...]) -> None:
        """Start a tune, in Hz, in place of any other. An empty one is silence."""
        self._notes = notes[1:]
        self._since = self._clock.ticks_ms()
        self.playing = bool(notes)
        if notes:
            self._pwm.freq(notes[0])
        self._pwm.duty_u16(_QUIET_DUTY if notes else 0)

    def tick(self, now: int) -> None:
        if self._clock.ticks_diff(now, self._since) >= NOTE_MS:
            self.play(self._notes)
