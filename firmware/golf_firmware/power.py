"""Brightness, dimming, sleep and the battery."""

from golf_core.progress.settings import (
    BRIGHTNESS,
    SLEEP,
    SLEEP_MINUTES,
    USUAL_BRIGHTNESS,
    USUAL_SLEEP,
)
from golf_firmware.parts import Clock, Display, Gauge, Input, Light, Processor

_DUTY = (5000, 12000, 24000, 42000, 65535)  # roughly even steps to the eye
_DIM_DUTY = 2000
_NAP_MS = 30  # buttons cannot wake a light sleep, so wake to look: more often than a tap lasts
LONG_AGO_MS = 3_600_000


class PowerSaver:
    def __init__(
        self,
        processor: Processor,
        display: Display,
        buttons: Input,
        clock: Clock,
        backlight: "Light | None",
        gauge: "Gauge | None",
    ) -> None:
        self._processor = processor
        self._display = display
        self._buttons = buttons
        self._clock = clock
        self.backlight = backlight
        self._gauge = gauge
        self._duty = 0
        self._held: list[str] = []  # the buttons that were down at the last look, while asleep
        self.asleep = False
        self.battery: int | None = None  # quarters
        self.keep_awake()

    def keep_awake(self) -> None:
        """The game is in use."""
        self._used_at = self._clock.ticks_ms()

    def idle_ms(self, now: int) -> int:
        """How long it has not been used. Ticks wrap, so this stops at about LONG_AGO_MS."""
        idle = self._clock.ticks_diff(now, self._used_at)
        if idle > LONG_AGO_MS:
            self._used_at = self._clock.ticks_add(now, -LONG_AGO_MS)
        return idle

    def read_battery(self) -> None:
        if self._gauge:
            self.battery = self._gauge.quarters()

    def follow(self, settings: bytearray | None, idle_ms: int) -> None:
        """Light, dim or sleep for this much idleness. With no settings, do as is usual."""
        limit = SLEEP_MINUTES[settings[SLEEP] if settings else USUAL_SLEEP] * 60_000
        if 0 < limit <= idle_ms:
            self._shine(0)
            self._display.sleep()
            self._held = self._buttons.closed()
            self.asleep = True
        elif 0 < limit // 2 <= idle_ms:
            self._shine(_DIM_DUTY)
        else:
            self._shine(_DUTY[settings[BRIGHTNESS] if settings else USUAL_BRIGHTNESS])

    def _shine(self, duty: int) -> None:
        if self.backlight and duty != self._duty:
            self._duty = duty
            self.backlight.shine(duty)

    def nap(self) -> None:
        """Sleep a little. A press wakes the game, and does nothing else."""
        self._processor.nap(_NAP_MS)
        held_before = self._held
        self._held = self._buttons.closed()
        if self._buttons.pending() or any(name not in held_before for name in self._held):
            self._buttons.discard()
            self.wake()

    def wake(self) -> None:
        if self.asleep:
            self._processor.wake()
            self._display.wake()
            self.asleep = False
        self.keep_awake()
