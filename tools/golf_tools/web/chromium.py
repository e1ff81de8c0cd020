"""The site in this computer's Chromium, for the benchmark and the tests."""

import json
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from golf_core.game.position import MOVES
from golf_firmware import SAVE_FOLDER
from golf_firmware.gfx.layout import Layout
from golf_tools.errors import UsageError
from golf_tools.sim import pointer
from golf_tools.web.server import Handler, Server

try:
    from playwright.sync_api import Browser, Page, sync_playwright
except ImportError:
    raise UsageError('this needs Playwright: pip install ".[browser]"') from None

SAVE_KEY = "pico-golf.save"
PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 750},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}
DESKTOP: dict[str, Any] = {
    "viewport": {"width": 1280, "height": 720},
    "device_scale_factor": 1,
    "is_mobile": False,
    "has_touch": False,
}
_NAMES = ("chromium", "chromium-browser", "google-chrome")


def find_chromium() -> str:
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if not path:
        raise UsageError(f"this needs Chromium: none of {', '.join(_NAMES)} is on the PATH")
    return path


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@contextmanager
def served(folder: Path, handler: type[Handler] = Handler) -> Iterator[str]:
    """Serve a folder to this computer alone, and give its address."""
    with Server(folder, handler=handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


def stored(data: Path) -> str:
    """A simulator's save, as a browser keeps it."""
    folder = data / SAVE_FOLDER
    files = {p.relative_to(folder).as_posix(): p for p in folder.rglob("*") if p.is_file()}
    return json.dumps({name: path.read_bytes().hex() for name, path in files.items()})


def give_save(page: Page, save: str) -> None:
    """Call this before the page is opened. The save is stored only if there is none yet."""
    page.add_init_script(f"localStorage[{json.dumps(SAVE_KEY)}] ??= {json.dumps(save)}")


def size_of(page: Page) -> tuple[int, int]:
    """The layout that the page has chosen."""
    width, height = page.locator("canvas").evaluate("canvas => canvas.dataset.layout").split("x")
    return int(width), int(height)


def on_page(page: Page, x: int, y: int) -> tuple[float, float]:
    """Where on the page the middle of a pixel of the picture is."""
    width, height = size_of(page)
    box = page.locator("canvas").bounding_box()
    assert box
    across = (x + 0.5) * box["width"] / width
    down = (y + 0.5) * box["height"] / height
    return box["x"] + across, box["y"] + down


def tap_move(page: Page, move: str) -> None:
    middle = pointer.middle(Layout(*size_of(page)), MOVES.index(move))
    page.touchscreen.tap(*on_page(page, *middle))
