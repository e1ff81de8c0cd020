"""A tab under Selenium, worked by the mouse and keys. `Tab` is its like for Chromium."""

import io
import time

import numpy as np
from PIL import Image
from selenium.webdriver import ActionChains

from golf_core.game.position import MOVES
from golf_firmware.gfx.layout import Layout
from golf_tools.sim.pointer import middle
from support.tab import PATIENCE_S, Tab

# WebKit's driver does not report a page's errors, so the page lists its own. The list is kept in
# sessionStorage, to outlast a reload.
_WATCHER = """
sessionStorage.faults ??= "";
const note = (fault) => { sessionStorage.faults += `${fault}\\n`; };
addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), true);
addEventListener("unhandledrejection", ({ reason }) => note(reason));
addEventListener("securitypolicyviolation", ({ blockedURI }) => note(`blocked: ${blockedURI}`));
console.error = (...parts) => note(parts.join(" "));
"""


def with_watcher(files):
    """A site's files, with a script that runs before the page's own and notes every error."""
    page = files["index.html"].replace(b"<title>", b'<script src="watcher.js"></script><title>')
    return files | {"index.html": page, "watcher.js": _WATCHER.encode()}


class SeleniumTab:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def open(self, link):
        self.driver.get(self.url + link)
        self.until(self.lines)

    def reload(self):
        self.driver.refresh()
        self.until(self.lines)

    def faults(self):
        return self.driver.execute_script("return sessionStorage.faults").splitlines()

    def until(self, holds):
        end = time.monotonic() + PATIENCE_S
        while not holds():
            assert time.monotonic() < end, (self.lines(), self.faults())
            time.sleep(0.02)

    def lines(self):
        return self.driver.execute_script(
            "return [...document.querySelectorAll('#position li')].map((li) => li.textContent)"
        )

    shows = Tab.shows  # which needs only `until` and `lines`

    def says(self, words):
        self.until(lambda: words in " ".join(self.lines()))

    def is_at(self, link):
        self.until(lambda: self.driver.current_url == self.url + link)

    def size(self):
        """Of the layout, in its own pixels."""
        return [int(side) for side in self._of_canvas("canvas.dataset.layout").split("x")]

    def _of_canvas(self, expression):
        script = f"const canvas = document.querySelector('canvas'); return {expression}"
        return self.driver.execute_script(script)

    def _in_viewport(self, x, y):
        """Where the middle of a pixel of the layout is."""
        width, height = self.size()
        box = self._of_canvas("canvas.getBoundingClientRect().toJSON()")
        across = (x + 0.5) * box["width"] / width
        down = (y + 0.5) * box["height"] / height
        return box["x"] + across, box["y"] + down

    def click_move(self, move):
        x, y = self._in_viewport(*middle(Layout(*self.size()), MOVES.index(move)))
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(int(x), int(y)).click()
        actions.perform()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def picture(self):
        """The canvas, in a screenshot."""
        shot = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        ratio = self.driver.execute_script("return devicePixelRatio")
        box = self._of_canvas("canvas.getBoundingClientRect().toJSON()")
        edges = [round(box[edge] * ratio) for edge in ("left", "top", "right", "bottom")]
        return np.asarray(shot.crop(edges))
