"""The firmware's parts, made from what the page offers."""

import io
import json
import sys
from struct import pack

from golf_core.advice.coach import Coach
from golf_firmware.drivers.buzzer import NOTE_MS
from golf_firmware.gfx.changes import AREA_WORDS
from golf_firmware.gfx.scene import Scene
from golf_firmware.storage.memory_folder import MemoryFolder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Protocol

    class Page(Protocol):
        """What `page.js` hands over. Only numbers and text cross."""

        def ticks(self) -> int: ...

        def time(self) -> str:
            """The local year, month, day, hour, minute and second, with commas between."""

        def site(self) -> str: ...

        def has_keys(self) -> bool:
            """Whether this is a computer, or a key has been typed."""

        def files(self) -> str: ...

        def write(self, name: str, text: str | None) -> None: ...

        def show(self, part: str, text: str) -> None: ...


PAGE_SIZES = ((288, 480), (480, 240), (320, 320))  # the layouts: upright, on its side, and square
_PERIOD = 1 << 30  # of ticks
_SLICES = 10  # of the coach's work, in one step


def size_for(width: int, height: int) -> tuple[int, int]:
    """The layout that covers most of a space."""
    return max(PAGE_SIZES, key=lambda s: s[0] * s[1] * min(width / s[0], height / s[1]) ** 2)


class Canvas:
    """The `Display`. Like each part here, it has only the methods that a tab can come to need."""

    margins = (0, 0, 0, 0)

    def __init__(self, write: "Callable[[bytes], object]") -> None:
        self.width = self.height = 0
        self.send = write

    def surround(self, felt: int) -> None:
        """It has no margins."""

    def turn(self, flipped: bool) -> None:
        """Its settings offer no flip."""

    def show(self) -> None:
        """It is always on."""


class PageScene(Scene):
    """It paints nothing. The page is given the shapes, and draws them at its own resolution."""

    _display: "Any"  # a `Canvas`

    def _whole(self, items: list[bytes]) -> int:
        """As one area. A board's slices would only make the page draw some shapes twice."""
        super()._whole(items)
        self._areas[AREA_WORDS : 2 * AREA_WORDS] = self._areas[:AREA_WORDS]
        return 2 * AREA_WORDS

    def _send(self, end: int) -> None:
        """One write, since each call into the page is slow: a count, the areas, and the shapes."""
        areas = self._areas[AREA_WORDS:end]
        count = pack("<H", len(areas) // AREA_WORDS)
        self._display.send(b"".join([count, bytes(areas)] + self.items))


class PageSpeaker:
    """The `Speaker`. The browser keeps a tune's time, so the loop never has to."""

    playing = False

    def __init__(self, page: "Page") -> None:
        self._page = page

    def play(self, notes: tuple[int, ...]) -> None:
        self._page.show("tune", json.dumps([notes, NOTE_MS]))


class PageClock:
    """The `Clock`. The runtime's own has UTC for a date, and ticks that can go backwards."""

    def __init__(self, page: "Page") -> None:
        self.ticks_ms, self._time = page.ticks, page.time

    def ticks_add(self, ticks: int, delta: int) -> int:
        return (ticks + delta) % _PERIOD

    def ticks_diff(self, end: int, start: int) -> int:
        return (end - start + _PERIOD // 2) % _PERIOD - _PERIOD // 2

    def localtime(self) -> list[int]:
        return [int(part) for part in self._time().split(",")]


def files_from(text: str) -> dict[str, bytes]:
    """The page keeps a save as JSON, from its files' names to their bytes in hex."""
    files = {}
    for name, digits in json.loads(text).items():
        try:
            files[name] = bytes.fromhex(digits)
        except ValueError:
            files[name] = digits.encode()  # which reads as damaged, and is kept aside
    return files


class PageFolder(MemoryFolder):
    """The `Folder`. The page stores each change, and reports any trouble in doing so."""

    def __init__(self, page: "Page") -> None:
        super().__init__(files_from(page.files()))
        self._page = page

    def put(self, name: str, data: bytes | None) -> None:
        super().put(name, data)
        self._page.write(name, None if data is None else data.hex())


class PageCoach(Coach):
    """The coach, where a turn of the loop costs more than a slice of its work."""

    def step(self) -> bool:
        done = 0
        while done < _SLICES and super().step():
            done += 1
        return done > 0


class NoButtons:
    """The `Input`. Taps and keys go straight to `DirectInput`."""

    wiring: dict[str, int] = {}
    writing = False

    def take(self) -> None:
        return None

    def pending(self) -> bool:
        return False

    def touched(self, now: int) -> bool:
        return False

    def closed(self) -> list[str]:
        return []


class Tab:
    """The `Processor`, the `Memory` and the `Power`. The browser does nearly all their work."""

    was_reset = asleep = False
    backlight = battery = None

    def leave_to_the_browser(self, *arguments: object) -> bool:
        return False

    littered = rested = tidy = leave_to_the_browser
    set_clock = keep_awake = read_battery = follow = wake = leave_to_the_browser

    def idle_ms(self, now: int) -> int:
        """A write costs a browser no press, so every moment is a pause to save in."""
        return 1000

    def restart(self) -> None:
        raise MemoryError  # for the page to report

    def trace(self, error: Exception) -> str:
        text = io.StringIO()
        sys.print_exception(error, text)  # type: ignore[attr-defined]
        print(text.getvalue(), file=sys.stderr)
        return text.getvalue()
