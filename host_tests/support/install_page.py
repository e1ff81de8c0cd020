"""The install page in a tab, with a mock Pico on its serial port."""

import re

from playwright.sync_api import expect

from golf_tools.profiles import find_profile
from golf_tools.web.web_serial import WebSerial
from support.tab import Tab

_WHOLE_INSTALL_MS = 180_000
OFFERED = ("picopad", "picosystem")  # the boards that the tests' site has builds for


class InstallPage(Tab):
    def __init__(self, tab, board):
        super().__init__(tab.page, tab.url)
        self.board = board
        self.port = None
        self.serial = WebSerial(self.page, lambda: self.port)
        self.page.goto(self.url + "install.html")

    def plug_in(self, **options):
        self.port = self.board.plug_in(**options)

    def pick(self, name):
        self.page.get_by_role("radio", name=find_profile(name)["title"]).check()

    def outcome(self):
        """All that the page says once the job has ended. It must have closed the port."""
        ending = self.page.locator(".report :is(.done, .trouble):not(:empty)")
        expect(ending).to_have_count(1, timeout=_WHOLE_INSTALL_MS)
        assert not self.serial.is_open
        said = " ".join(self.page.locator(".report").all_inner_texts())
        assert not re.search("undefined|pico-golf|--|run this", said)
        return said

    def install(self, board="picopad", **options):
        self.plug_in(**options)
        self.pick(board)
        self.press("Install")
        return self.outcome()

    def cards(self, where="dialog"):
        """The title and the lines of each save that is described."""
        cards = self.page.locator(f"{where} article").all()
        return [card.locator("h3, li").all_inner_texts() for card in cards]

    def choose_zip(self, name, data):
        with self.page.expect_file_chooser() as chooser:
            self.press("Choose a file")
        chooser.value.set_files({"name": name, "mimeType": "application/zip", "buffer": data})

    def shows_how_to_get_micropython(self):
        return self.page.get_by_role("link", name="Pico 2 W").is_visible()
