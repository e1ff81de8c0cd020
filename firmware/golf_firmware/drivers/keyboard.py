"""The PicoCalc's keyboard: a chip on I2C that queues 31 events, and repeats a held key.

The same chip works the screen's backlight and reads the battery.
"""

from golf_firmware.parts import Clock, News

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from machine import I2C

_ADDRESS = 0x1F
_FIFO = b"\x09"  # writing this takes the oldest event, which is then read as its state and its key
_FIFO_SIZE = 31
# Never read the light's register, 0x05: the chip would set the light from a byte that it never got.
_SET_LIGHT = 0x85
_BATTERY = b"\x0b"
_PERCENT = 0x7F  # of its answer: later firmware sets the top bit while it charges
_PRESSED = 1
_RELEASED = 3
_MODIFIERS = b"\xa1\xa2\xa3\xa4\xa5\xc1"  # with Alt, the chip has uses of its own for some keys
_CODES = b"\x0a\x20\xb1\x08\xb4\xb5\xb6\xb7"
_NAMES = ("enter", "enter", "escape", "backspace", "left", "up", "down", "right")
_REPEATING = ("u", "backspace", "left", "up", "down", "right")

_POLL_MS = 20  # as often as the chip scans. At its 10 kHz, each look takes 5 ms
_RETRY_MS = 500
_MOST_FAILURES = 3
_SILENCE_MS = 500  # a held key is reported again within 320 ms
_LEAST_REPEAT_MS = 60  # the chip sends its first repeat twice


def _key_name(code: int) -> str:
    for n in range(len(_CODES)):
        if _CODES[n] == code:
            return _NAMES[n]
    letter = chr(code).lower() if code < 128 else ""
    return letter if letter.isalpha() or letter.isdigit() else "other"


class Keyboard:
    name = "keyboard"

    def __init__(self, connect: "Callable[[], I2C]", clock: Clock) -> None:
        """`connect` sets the bus up, for the clocks as they then are."""
        self._connect = connect
        self._clock = clock
        self._bus: I2C | None = None
        self._answer = bytearray(2)
        self._light = b""  # the last request that set it
        self._light_in_doubt = False  # the chip may have missed it, or have started again
        self._down: list[str] = []  # the chip reports a repeat just as it does a press
        self._repeater = ""  # the held key that repeats, if there is one
        self._failures = 0
        self._polled_at = clock.ticks_ms()
        self._heard_at = self._polled_at  # when the chip last had an event
        self._given_at = self._polled_at  # when a repeat was last passed on
        self.news: News = ""

    def start(self) -> bool:
        for _ in range(_FIFO_SIZE):  # what was typed before the game began is not for it
            if self._next() is None and self._failures in (0, _MOST_FAILURES):
                break
        self.cancel()
        return bool(self._down)

    def cancel(self) -> None:
        self._repeater = ""

    def shine(self, duty: int) -> None:
        """`duty` runs from 0 for dark to 65535 for the brightest."""
        self._light = bytes((_SET_LIGHT, duty >> 8))
        self._send_light()

    def _send_light(self) -> None:
        self._light_in_doubt = not self._ask(self._light)

    def quarters(self) -> int | None:
        """The charge, to the nearest quarter, or None if there is no battery.

        With none, the chip says 0. It switches the board off before a battery gets that low.
        """
        percent = (self._answer[1] & _PERCENT) if self._ask(_BATTERY) else 0
        return min(4, (percent + 12) // 25) if percent else None

    def poll(self, asleep: bool) -> str | None:
        clock = self._clock
        gap = _POLL_MS if self._failures < _MOST_FAILURES else _RETRY_MS
        if 0 <= clock.ticks_diff(clock.ticks_ms(), self._polled_at) < gap:
            return None
        if asleep:
            self._bus = None  # a light sleep resets the clocks, and so does waking
        name = self._take()
        if self._light_in_doubt and not self._failures:
            self._send_light()
        if asleep:
            self._bus = None
        return name

    def _take(self) -> str | None:
        """The oldest press. If there is none, all the repeats that have queued up give one."""
        clock = self._clock
        repeated = False
        for _ in range(_FIFO_SIZE):
            name = self._next()
            if name is None:
                break
            if name == "again":
                repeated = True
            elif name:
                self._repeater = name if name in _REPEATING else ""
                return name  # more may be waiting, so the next poll is due at once
        now = clock.ticks_ms()
        self._polled_at = now
        if self._down and clock.ticks_diff(now, self._heard_at) > _SILENCE_MS:
            self._down.clear()  # their releases were lost
        if repeated and not 0 <= clock.ticks_diff(now, self._given_at) < _LEAST_REPEAT_MS:
            self._given_at = now
            return self._repeater or None
        return None

    def _next(self) -> str | None:
        """Take one event from the chip, and give None if it has no more.

        A new press gives the key's name, a repeat of `_repeater` gives "again", and any other
        event gives "".
        """
        if not self._ask(_FIFO) or not self._answer[0]:
            return None
        state, code = self._answer
        self._heard_at = self._clock.ticks_ms()
        if bytes((code,)) in _MODIFIERS:
            return ""
        name = _key_name(code)
        if name not in self._down:
            if state != _PRESSED:
                return ""
            self._down.append(name)
            return name
        if state != _RELEASED:
            return "again" if name == self._repeater else ""
        self._down.remove(name)
        if name == self._repeater:
            self.cancel()
        return ""

    def _ask(self, request: bytes) -> bool:
        """True if the chip has answered."""
        bus = self._bus or self._connect()
        self._bus = bus
        try:
            bus.writeto(_ADDRESS, request)
            bus.readfrom_into(_ADDRESS, self._answer)
        except OSError:
            self._bus = None  # connecting again also resets a controller that has timed out
            self._down.clear()
            self._light_in_doubt = bool(self._light)
            if self._failures < _MOST_FAILURES:
                self._failures += 1
                if self._failures == _MOST_FAILURES:
                    self.news = "lost"
            return False
        if self._failures == _MOST_FAILURES:
            self.news = "found"
        self._failures = 0
        return True
