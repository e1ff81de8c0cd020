"""The PicoCalc's keyboard chip, as its maker's firmware behaves. In the MicroPython subset.

From Code/picocalc_keyboard in github.com/clockworkpi/PicoCalc, as of March 2025.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ADDRESS = 0x1F
MOST_HZ = 10_000  # its source says that this rate is important
SCAN_MS = 20  # its loop sleeps for 10 ms, and scans once more than 16 have passed
_HOLD_MS, _REPEAT_MS = 300, 100
_FIFO_SIZE = 31
_LIGHT_REGISTER, _FIFO_REGISTER, _BATTERY_REGISTER = 0x05, 0x09, 0x0B
_WRITE = 0x80
_IDLE, _PRESSED, _HELD, _RELEASED = 0, 1, 2, 3

CODES = {"enter": 0x0A, "space": 0x20, "escape": 0xB1, "backspace": 0x08, "tab": 0x09}
CODES.update({"left": 0xB4, "up": 0xB5, "down": 0xB6, "right": 0xB7})
CODES.update({"alt": 0xA1, "caps": 0xC1})
CODES.update({name: ord(name) for name in "abcdefghijklmnopqrstuvwxyz0123456789"})
_ONLY_HELD = ("escape", "alt", "caps")  # the others repeat as presses


class _Key:
    """A key that the chip's scans are following."""

    def __init__(self, now: int) -> None:
        self.state = _IDLE
        self.pressed_at = now
        self.repeated_at = -_HOLD_MS


class KeyboardModel:
    def __init__(self, now_ms: "Callable[[], float]") -> None:
        self._now_ms = now_ms
        self.plugged = True
        self.jammed = False  # it holds the clock low
        self.light = 32  # the screen's backlight, out of 255
        self.battery_percent = 80  # 0 with no battery. Later firmware adds 128 while it charges.
        self.fifo: list[tuple[int, int]] = []  # each event is a state and a code
        self._down: list[str] = []
        self._keys: dict[str, _Key] = {}
        self._capitals = False
        self._scan_at = 0
        self._answer = b"\0\0"

    def set_key(self, name: str, down: bool) -> None:
        if name not in CODES:
            raise ValueError(f"the keyboard has no {name}")
        self._catch_up()
        if name in self._down:
            self._down.remove(name)
        if down:
            self._down.append(name)

    def has_news(self) -> bool:
        """Whether something is yet to be scanned or read, and could be."""
        self._catch_up()
        unscanned = sorted(self._keys) != sorted(self._down)
        return self.plugged and not self.jammed and (unscanned or bool(self.fifo))

    def write(self, data: bytes) -> None:
        """One whole transaction. An event leaves the queue now, whether or not it is ever read."""
        if data == bytes((_FIFO_REGISTER,)):
            self._catch_up()
            self._answer = bytes(self.fifo.pop(0) if self.fifo else (0, 0))
        elif data == bytes((_BATTERY_REGISTER,)):
            self._answer = bytes((_BATTERY_REGISTER, self.battery_percent))
        elif len(data) == 2 and data[0] == (_LIGHT_REGISTER | _WRITE):
            self.light = data[1]
            self._answer = bytes((_LIGHT_REGISTER, self.light))
        elif data and (data[0] & ~_WRITE) == _LIGHT_REGISTER:
            # It takes every call of this register for a write, of whatever its buffer holds.
            raise RuntimeError(f"the backlight's register can only be written: not {data!r}")
        else:
            raise NotImplementedError(f"the keyboard's answer to {data!r} is not simulated")

    def read(self, size: int) -> bytes:
        if size != len(self._answer):
            raise RuntimeError(f"the keyboard answers with 2 bytes, not {size}")
        return self._answer

    def _catch_up(self) -> None:
        """Make the scans that the chip would have made since it was last asked anything."""
        now = int(self._now_ms())
        while self._scan_at <= now and (self._keys or self._down):
            for name in self._down:
                if name not in self._keys:
                    self._keys[name] = _Key(self._scan_at)
            for name in sorted(self._keys):
                self._scan(name, self._scan_at)
            self._scan_at += SCAN_MS
        self._scan_at = (now // SCAN_MS + 1) * SCAN_MS

    def _scan(self, name: str, now: int) -> None:
        key = self._keys[name]
        if key.state == _IDLE:
            if name == "caps":
                self._capitals = not self._capitals
            self._report(name, _PRESSED)
        elif key.state == _RELEASED:
            del self._keys[name]
        elif key.state == _PRESSED and now - key.pressed_at > _HOLD_MS:
            self._report(name, _HELD)
        elif name not in self._down:
            self._report(name, _RELEASED)
        elif key.state == _HELD and now - key.repeated_at > _REPEAT_MS:
            key.repeated_at = now
            self._report(name, _HELD)

    def _report(self, name: str, state: int) -> None:
        self._keys[name].state = state
        code = ord(name.upper()) if self._capitals and len(name) == 1 else CODES[name]
        if state == _HELD and name not in _ONLY_HELD:
            state = _PRESSED
        if len(self.fifo) < _FIFO_SIZE:
            self.fifo.append((state, code))
