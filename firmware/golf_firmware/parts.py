"""The parts that the game is built from. `start` makes a board's, and the browser its own.

They are only types, and a build leaves them out.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Literal, Protocol

    # A source has stopped answering, has begun again, or needs calibrating.
    News = Literal["", "lost", "found", "calibrate"]
else:
    Protocol = object
    News = str


class Clock(Protocol):
    """The part of MicroPython's `time` that the game uses."""

    def ticks_ms(self) -> int: ...

    def ticks_us(self) -> int: ...

    def ticks_add(self, ticks: int, delta: int, /) -> int: ...

    def ticks_diff(self, end: int, start: int, /) -> int: ...

    def sleep_ms(self, ms: int, /) -> None: ...

    def sleep_us(self, us: int, /) -> None: ...

    def localtime(self) -> "Sequence[int]": ...


class Display(Protocol):
    """The screen. It keeps no picture: open a window, then write all of that window's pixels.

    A pixel is RGB565, high byte first. They are written in pairs, as a view of 32-bit words.
    """

    width: int
    height: int
    margins: tuple[int, int, int, int]  # glass beyond the picture: left, top, right and bottom

    def window(self, x: int, y: int, right: int, bottom: int) -> None: ...

    @property
    def write(self) -> "Callable[[memoryview], object]": ...

    def surround(self, felt: int) -> None:
        """Give any margins this colour."""

    def outline(self, shown: bool) -> None:
        """Paint the margins black, with a white line at the glass's edges; or as usual again."""

    def turn(self, flipped: bool) -> None: ...

    def show(self) -> None: ...

    def sleep(self) -> None: ...

    def wake(self) -> None: ...


class Button(Protocol):
    name: str
    closed: bool

    def is_down(self, now: int) -> bool: ...


class Input(Protocol):
    """A queue of presses. `wiring` gives each button's GPIO, by name."""

    wiring: dict[str, int]
    writing: bool  # the flash is being written, which keeps interrupts waiting

    def pending(self) -> bool: ...

    def take(self) -> "Button | None": ...

    def closed(self) -> list[str]: ...

    def touched(self, now: int) -> bool: ...

    def discard(self) -> None: ...

    def wait(self, ms: int) -> None: ...

    def stop(self) -> None: ...


class Source(Protocol):
    """An input that has to be asked: a keyboard, a touch chip or a thumbstick."""

    name: str
    news: News  # whoever acts on it clears it

    def start(self) -> bool:
        """Take stock at power-on. True if it is being held down."""

    def poll(self, asleep: bool) -> "tuple[int, int] | str | None":
        """The next tap or key, for `DirectInput`. With none, it makes no garbage."""

    def cancel(self) -> None:
        """Stop a held key from repeating."""


class TouchChip(Protocol):
    """What calibration needs of the touch chip. `drivers/touch.py` explains each name."""

    reading: "tuple[int, int] | None"
    matrix: tuple[int, ...]

    def calibrate(self, matrix: tuple[int, ...]) -> None: ...


class Folder(Protocol):
    """Names may have one subfolder. A write leaves the old contents or the new, never a mix.

    Every method may raise OSError.
    """

    def exists(self, name: str) -> bool: ...

    def listdir(self, name: str) -> list[str]:
        """The names of the files in a subfolder."""

    def read(self, name: str, at: int = 0, size: int = 4096) -> bytes | None:
        """None if there is no such file."""

    def create(self, name: str, *pieces: bytes) -> None: ...

    def replace(self, name: str, *pieces: bytes) -> None:
        """Rewrite a file that exists."""

    def update(self, name: str, at: int, data: bytes) -> None:
        """Rewrite part of a file that exists."""

    def rename(self, old: str, new: str) -> None: ...

    def remove(self, name: str) -> None:
        """Remove a file or a subfolder, if it is there."""


class Memory(Protocol):
    """Decides when to collect garbage. `heap.py` explains each method."""

    def littered(self) -> None: ...

    def rested(self) -> None: ...

    def tidy(self, animating: bool) -> bool: ...


class Processor(Protocol):
    was_reset: bool  # by a command, and not by the power going

    def nap(self, ms: int) -> None: ...

    def wake(self) -> None: ...

    def set_clock(self, time: tuple[int, ...]) -> None:
        """Year, month, day, weekday, hour, minute, second and 0."""

    def restart(self) -> None: ...

    def trace(self, error: Exception) -> str: ...


class Light(Protocol):
    def shine(self, duty: int) -> None: ...


class Gauge(Protocol):
    def quarters(self) -> int | None:
        """None if there is no battery."""


class Power(Protocol):
    """The backlight, sleep and the battery. `power.py` explains each method."""

    asleep: bool
    backlight: "Light | None"
    battery: "int | None"  # how full it is, in quarters

    def keep_awake(self) -> None: ...

    def idle_ms(self, now: int) -> int: ...

    def read_battery(self) -> None: ...

    def follow(self, settings: "bytearray | None", idle_ms: int) -> None: ...

    def nap(self) -> None: ...

    def wake(self) -> None: ...


class Speaker(Protocol):
    playing: bool

    def play(self, notes: tuple[int, ...]) -> None: ...

    def tick(self, now: int) -> None: ...
