"""Debounced presses, latched by interrupt so that none is lost while the game is busy."""

from golf_firmware.parts import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import Pin

_STICK = ("up", "down", "left", "right", "press")
_QUIET_MS = 15  # edges closer together than this are one contact bouncing
_GLITCH_US = 400  # no finger closes a contact for less than this
_QUEUE = 16
_WRAP = 2 * _QUEUE  # the queue's two counts wrap here, so that full and empty differ


class _Button:
    def __init__(self, name: str, pin: "Pin", owner: "Buttons") -> None:
        self.name = name
        self.pin = pin
        self.on_stick = name in _STICK
        self.owner = owner
        self.closed = pin() == owner.high
        self.edge_at = owner.clock.ticks_ms()
        self.closed_us = 0
        self.slot = -1  # of its last closing in the queue

    def is_down(self, now: int) -> bool:
        return self.closed or 0 <= self.owner.clock.ticks_diff(now, self.edge_at) < _QUIET_MS

    def on_edge(self, pin: "Pin") -> None:
        """A hard interrupt: it must not allocate.

        A closing is queued at once, and struck out if it proves to be a glitch. If the pin is
        already open again, that was a glitch too, unless the flash was being written. A whole tap
        can fit inside one erase.
        """
        owner = self.owner
        closed = pin() == owner.high
        now = owner.clock.ticks_ms()
        now_us = owner.clock.ticks_us()
        if not self.is_down(now):
            if not closed and not owner.writing:
                return
            self.slot = -1
            self.closed_us = now_us
            waiting = (owner.put - owner.taken) % _WRAP
            # Take back a place that was struck out, unless it is first: the game may be at it.
            if waiting > 1 and not owner.queue[(owner.put - 1) % _QUEUE]:
                owner.put = (owner.put - 1) % _WRAP
                waiting -= 1
            free = waiting < _QUEUE
            for other in owner.stick if self.on_stick else ():
                if other.closed:
                    free = False  # a stick pushed askew does one thing
            if free:
                self.slot = owner.put % _QUEUE
                owner.queue[self.slot] = self
                owner.put = (owner.put + 1) % _WRAP
        elif self.closed and not closed and self.young_us(now_us):
            if self.slot >= 0:
                owner.queue[self.slot] = None
            now = owner.clock.ticks_add(now, -_QUIET_MS)  # at rest again
        self.closed = closed
        self.edge_at = now

    def young_us(self, now_us: int) -> int:
        """How much longer the last closing must last to be a press."""
        age = self.owner.clock.ticks_diff(now_us, self.closed_us)
        return (_GLITCH_US - age) if 0 <= age < _GLITCH_US else 0


class Buttons:
    def __init__(
        self,
        pins: "dict[str, Pin]",
        wiring: dict[str, int],
        clock: Clock,
        idle: "Callable[[], None]",
        high: bool,
    ) -> None:
        """A button closes its pin to ground or, if `high`, to 3V3. It is pulled the other way."""
        self.wiring = wiring
        self.high = high
        self.clock = clock
        self.writing = False
        self._idle = idle
        self.queue: list[_Button | None] = [None] * _QUEUE
        self.put = self.taken = 0  # only the interrupt moves `put`, and only the game `taken`
        clock.sleep_ms(1)  # for the pulls to move the pins
        self._each = [_Button(name, pins[name], self) for name in pins]
        self.stick = [button for button in self._each if button.on_stick]
        for button in self._each:
            pin = button.pin
            pin.irq(button.on_edge, pin.IRQ_FALLING | pin.IRQ_RISING, hard=True)

    def pending(self) -> bool:
        """Whether a press is waiting. It waits out a closing that may yet be a glitch."""
        while self.put != self.taken:
            button = self.queue[self.taken % _QUEUE]
            if button and button.closed:
                self.clock.sleep_us(button.young_us(self.clock.ticks_us()))
            if self.queue[self.taken % _QUEUE]:
                return True
            self.taken = (self.taken + 1) % _WRAP
        return False

    def take(self) -> "_Button | None":
        """The button of the oldest press not yet taken."""
        if not self.pending():
            return None
        button = self.queue[self.taken % _QUEUE]
        self.taken = (self.taken + 1) % _WRAP
        return button

    def closed(self) -> list[str]:
        """The contacts that are closed right now, read from the pins."""
        return [button.name for button in self._each if button.pin() == self.high]

    def touched(self, now: int) -> bool:
        """Whether any button is down or bouncing."""
        for button in self._each:  # noqa: SIM110 - this runs at every step, so makes no garbage
            if button.is_down(now):
                return True
        return False

    def discard(self) -> None:
        """Forget presses so far, and catch up with edges missed in light sleep."""
        for button in self._each:
            button.closed = button.pin() == self.high
            button.edge_at = self.clock.ticks_ms()
        self.taken = self.put

    def wait(self, ms: int) -> None:
        """Rest the processor for this long, or until a press."""
        start = self.clock.ticks_ms()
        while self.put == self.taken and self.clock.ticks_diff(self.clock.ticks_ms(), start) < ms:
            self._idle()

    def stop(self) -> None:
        for button in self._each:
            button.pin.irq(None)
