"""A tab of a real browser, read as a screen reader and an eye would read it."""

import base64
import json
import re
import time

import numpy as np
from playwright.sync_api import expect

from golf_core.game.cards import rank_of, suit_of
from golf_tools.web.chromium import SAVE_KEY, on_page, tap_move

PATIENCE_S = 30
_RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
_SUITS = ("clubs", "diamonds", "hearts", "spades")
_PIXELS = """canvas => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => Object.assign(new FileReader(), {
    onload() { resolve(this.result.split(",")[1]); },
  }).readAsDataURL(new Blob([data])));
}"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; size >>= 1) {
    try { localStorage["other" + n++] = "x".repeat(size); } catch {}
  }
}"""
expect.set_options(timeout=PATIENCE_S * 1000)


def spoken(card):
    return f"the {_RANKS[rank_of(card)]} of {_SUITS[suit_of(card)]}"


class Tab:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, link=""):
        self.page.goto(self.url + link)
        return self.ready()

    def ready(self):
        expect(self.page.locator("#position li").first).to_be_attached()
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def until(self, holds):
        end = time.monotonic() + PATIENCE_S
        while not holds():
            assert time.monotonic() < end, self.lines()
            self.page.wait_for_timeout(20)

    def lines(self):
        return self.page.locator("#position li").all_text_contents()

    def says(self, words, where="#position"):
        expect(self.page.locator(where)).to_contain_text(words)

    def is_at(self, link):
        expect(self.page).to_have_url(re.compile(f"^{re.escape(self.url + link)}$"))

    def shows(self, game):
        left = "1 card" if game.cards_left == 1 else f"{game.cards_left} cards"
        wanted = {
            f"The pile has {spoken(game.pile)}.",
            f"The table has {left}, and the stock {len(game.stock)}.",
        }
        for n, cards in enumerate(game.columns, 1):
            names = ", over ".join(map(spoken, cards[::-1]))
            wanted.add(f"Column {n} has {names}." if cards else f"Column {n} is empty.")
        self.until(lambda: wanted <= set(self.lines()))

    def play(self, moves):
        for move in moves:
            tap_move(self.page, move)

    def tap(self, x, y):
        self.page.touchscreen.tap(*on_page(self.page, x, y))

    def swipe_up(self):
        touch = self.page.context.new_cdp_session(self.page)
        for kind, y in (("Start", 300), ("Move", 200), ("Move", 100), ("End", 0)):
            points = [{"x": 400, "y": y}] * bool(y)
            touch.send("Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points})

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).first.click()

    def download(self, label):
        with self.page.expect_download() as started:
            self.press(label)
        assert started.value.suggested_filename.endswith(".zip")
        return started.value.path()

    def choose_file(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Load a save")
        chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": data})

    def picture(self):
        """The canvas's own pixels."""
        canvas = self.page.locator("canvas")
        width, height = canvas.evaluate("canvas => [canvas.width, canvas.height]")
        data = base64.b64decode(canvas.evaluate(_PIXELS))
        return np.frombuffer(data, np.uint8).reshape(height, width, 4)[:, :, :3]

    def stored(self):
        return self.page.evaluate("key => localStorage.getItem(key)", SAVE_KEY)

    def saved_files(self):
        return {name: bytes.fromhex(text) for name, text in json.loads(self.stored()).items()}
