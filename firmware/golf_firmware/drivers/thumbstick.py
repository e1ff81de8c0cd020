"""An analog thumbstick, as four contacts for `Buttons` to read."""

from golf_firmware.parts import Clock, News

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from machine import ADC

_MIDDLE = 2048
_TOP = 4095
_MOST_OFF_CENTRE = 1024  # a stick that is further out at power-on is being pushed
# These are per cent of the way from rest to the end. They differ so that noise cannot chatter.
_PUSHED = 55
_LET_GO = 35
_SPRING_MS = 40  # a stick that is let go swings past its rest for up to this long

# The bits of a contact's number.
_HIGH_END = 1
_Y_AXIS = 2
_NO_CONTACT = -1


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
        self._axes = axes
        self._clock = clock
        self._chip = chip
        self.contacts = [_Contact(not high) for _ in range(4)]  # low x, high x, low y, high y
        self._rests = [_MIDDLE, _MIDDLE]
        self._closed = _NO_CONTACT
        self._last = _NO_CONTACT  # the one that was closed before
        self._opened_at = clock.ticks_ms()

    def start(self) -> bool:
        for axis in (0, 1):
            rest = sum([self._read(axis) for _ in range(8)]) // 8
            if abs(rest - _MIDDLE) <= _MOST_OFF_CENTRE:
                self._rests[axis] = rest
        self.poll(asleep=False)
        return self._closed != _NO_CONTACT

    def cancel(self) -> None:
        pass

    def _read(self, axis: int) -> int:
        """The median of three readings, in twelve bits."""
        adc = self._axes[axis]
        a, b, c = adc.read_u16(), adc.read_u16(), adc.read_u16()
        return (a + b + c - min(a, b, c) - max(a, b, c)) >> 4

    def _tilt(self, axis: int) -> int:
        """From -100 to 100."""
        rest = self._rests[axis]
        off = self._read(axis) - rest
        reach = (_TOP - rest) if off > 0 else rest
        return off * 100 // reach

    def poll(self, asleep: bool) -> None:
        x, y = self._tilt(0), self._tilt(1)
        closed = self._closed
        now = self._clock.ticks_ms()
        if closed != _NO_CONTACT:
            tilt = y if closed & _Y_AXIS else x
            towards_contact = tilt if closed & _HIGH_END else -tilt
            if towards_contact < _LET_GO:
                self._closed = _NO_CONTACT
                self._last = closed
                self._opened_at = now
                self._toggle(closed)
        elif max(abs(x), abs(y)) >= _PUSHED:
            pushed = 0 if abs(x) > abs(y) else _Y_AXIS
            tilt = y if pushed & _Y_AXIS else x
            if tilt > 0:
                pushed |= _HIGH_END
            springing = 0 <= self._clock.ticks_diff(now, self._opened_at) < _SPRING_MS
            opposite = self._last ^ _HIGH_END
            if not (springing and pushed == opposite):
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
