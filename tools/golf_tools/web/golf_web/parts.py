"""The firmware's parts, made from what the page offers."""

import io
import json
import sys
from array import array

from golf_core.advice.coach import Coach
from golf_firmware.storage.memory_folder import MemoryFolder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Page(Protocol):
        """What `page.js` hands over. Only numbers and text cross."""

        def window(self, x: int, y: int, right: int, bottom: int) -> None: ...

        def ticks(self) -> int: ...

        def time(self) -> str:
            """The local year, month, day, hour, minute and second, with commas between."""

        def site(self) -> str: ...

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

    def __init__(self, page: "Page", write: "Callable[[memoryview], object]") -> None:
        self.width = self.height = 0
        self.window = page.window
        self.write = write

    def surround(self, felt: int) -> None:
        """It has no margins."""

    def turn(self, flipped: bool) -> None:
        """Its settings offer no flip."""

    def show(self) -> None:
        """It is always on."""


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
    """The coach, where memory is plentiful and a turn of the loop costs more than a slice."""

    def __init__(self) -> None:
        super().__init__()
        most_pixels = max([width * height for width, height in PAGE_SIZES])
        self._picture = memoryview(array("I", bytes(2 * most_pixels)))

    def lend(self) -> memoryview:
        """Room for a whole picture, so that the scene paints it in one band."""
        return self._picture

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
