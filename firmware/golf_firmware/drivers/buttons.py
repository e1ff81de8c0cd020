"""Debounced presses, latched by interrupt so that none is lost while the game is busy."""

from golf_firmware.parts import Clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import Pin

_STICK = ("up", "down", "left", "right", "press")
_QUIET_MS = 15  # edges closer together than this are one contact bouncing
_QUEUE = 16


class _Button:
    def __init__(self, name: str, pin: "Pin", owner: "Buttons") -> None:
        self.name = name
        self.pin = pin
        self.on_stick = name in _STICK
        self.owner = owner
        self.closed = not pin()
        self.edge_at = owner.ticks_ms()

    def is_down(self, now: int) -> bool:
        return self.closed or 0 <= self.owner.ticks_diff(now, self.edge_at) < _QUIET_MS

    def on_edge(self, pin: "Pin") -> None:
        """A hard interrupt: it must not allocate.

        Any edge on a button at rest is a press, even if the pin is high again by now:
        interrupts are off for a whole flash erase, and a tap can fit inside one.
        """
        owner = self.owner
        now = owner.ticks_ms()
        pressed = not self.is_down(now)
        if pressed and self.on_stick:
            for other in owner.stick:
                if other.closed:
                    pressed = False
        self.closed = not pin()
        self.edge_at = now
        if pressed and owner.put - owner.taken & _QUEUE * 2 - 1 < _QUEUE:
            owner.queue[owner.put % _QUEUE] = self
            owner.put = (owner.put + 1) % (_QUEUE * 2)


class Buttons:
    def __init__(
        self,
        pins: "dict[str, Pin]",
        wiring: dict[str, int],
        clock: Clock,
        idle: "Callable[[], None]",
    ) -> None:
        """Each pin is pulled up, and its button closes it to ground."""
        self.wiring = wiring
        self.ticks_ms, self.ticks_diff = clock.ticks_ms, clock.ticks_diff
        self._idle = idle
        self.queue: list[_Button | None] = [None] * _QUEUE
        self.put = self.taken = 0  # only the interrupt moves `put`, and only the game `taken`
        clock.sleep_ms(1)  # for the pull-ups to lift the pins
        self._each = [_Button(name, pins[name], self) for name in pins]
        self.stick = [button for button in self._each if button.on_stick]
        for button in self._each:
            pin = button.pin
            pin.irq(button.on_edge, pin.IRQ_FALLING | pin.IRQ_RISING, hard=True)

    def pending(self) -> bool:
        return self.put != self.taken

    def take(self) -> "_Button | None":
        """The button of the oldest press not yet taken."""
        if self.put == self.taken:
            return None
        button = self.queue[self.taken % _QUEUE]
        self.taken = (self.taken + 1) % (_QUEUE * 2)
        return button

    def closed(self) -> list[str]:
        """The contacts that are closed right now, read from the pins."""
        return [button.name for button in self._each if not button.pin()]

    def touched(self, now: int) -> bool:
        """Whether any button is down or bouncing."""
        for button in self._each:  # noqa: SIM110 - this runs at every step, so makes no garbage
            if button.is_down(now):
                return True
        return False

    def discard(self) -> None:
        """Forget presses so far, and catch up with edges missed in light sleep."""
        for button in self._each:
            button.closed, button.edge_at = not button.pin(), self.ticks_ms()
        self.taken = self.put

    def wait(self, ms: int) -> None:
        """Rest the processor for this long, or until a press."""
        start = self.ticks_ms()
        while self.put == self.taken and self.ticks_diff(self.ticks_ms(), start) < ms:
            self._idle()

    def stop(self) -> None:
        for button in self._each:
            button.pin.irq(None)
