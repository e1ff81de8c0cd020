"""An analog thumbstick, as four contacts for `Buttons` to read."""

from golf_firmware.parts import Clock, News

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from machine import ADC

_MIDDLE, _TOP = 2048, 4095
_MOST_OFF_CENTRE = 1024  # further out at power-on, it is being pushed
# Per cent of the way from rest to the end. They are apart, so that noise cannot chatter.
_PUSHED, _LET_GO = 55, 35
_SPRING_MS = 40  # let go, it swings past its rest


class _Contact:
    """As much of a `Pin` as `Buttons` uses."""

    IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, level: int) -> None:
        self.level = level
        self.handler: Callable[[_Contact], None] | None = None

    def __call__(self) -> int:
        return self.level

    def irq(self, handler: "Any", trigger: int = 0, hard: bool = False) -> None:
        self.handler = handler


class Thumbstick:
    name = "thumbstick"
    news: News = ""

    def __init__(self, axes: "list[ADC]", high: bool, clock: Clock, chip: "Any") -> None:
        """`high` is the level of a closed contact. `chip` can hold interrupts off."""
        self._axes, self._clock, self._chip = axes, clock, chip
        self.contacts = [_Contact(not high) for _ in range(4)]  # low x, high x, low y, high y
        self._rests = [_MIDDLE, _MIDDLE]
        self._closed = self._last = -1
        self._opened_at = clock.ticks_ms()

    def start(self) -> bool:
        for axis in (0, 1):
            rest = sum([self._read(axis) for _ in range(8)]) // 8
            if abs(rest - _MIDDLE) <= _MOST_OFF_CENTRE:
                self._rests[axis] = rest
        self.poll(False)
        return self._closed >= 0

    def cancel(self) -> None:
        pass

    def _read(self, axis: int) -> int:
        adc = self._axes[axis]
        a, b, c = adc.read_u16(), adc.read_u16(), adc.read_u16()
        return a + b + c - min(a, b, c) - max(a, b, c) >> 4

    def _tilt(self, axis: int) -> int:
        rest = self._rests[axis]
        off = self._read(axis) - rest
        return off * 100 // (_TOP - rest if off > 0 else rest)

    def poll(self, asleep: bool) -> None:
        x, y, closed = self._tilt(0), self._tilt(1), self._closed
        now = self._clock.ticks_ms()
        if closed >= 0:
            if (y if closed & 2 else x) * (1 if closed & 1 else -1) < _LET_GO:
                self._closed, self._last, self._opened_at = -1, closed, now
                self._toggle(closed)
        elif max(abs(x), abs(y)) >= _PUSHED:
            pushed = int(x > 0) if abs(x) > abs(y) else 2 + (y > 0)
            springing = 0 <= self._clock.ticks_diff(now, self._opened_at) < _SPRING_MS
            if not (springing and pushed == self._last ^ 1):
                self._closed = pushed
                self._toggle(pushed)

    def _toggle(self, which: int) -> None:
        contact = self.contacts[which]
        contact.level = not contact.level
        state = self._chip.disable_irq()  # a real button's interrupt writes to the same queue
        try:
            if contact.handler:
                contact.handler(contact)
        finally:
            self._chip.enable_irq(state)
