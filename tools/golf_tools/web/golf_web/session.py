"""The game in one tab: what the page calls, and what it is told."""

import json
from array import array

from golf_core.deals.dates import day_number
from golf_core.errors import GolfError
from golf_core.progress.attempt import DAILY
from golf_firmware.app import App
from golf_firmware.gfx.scene import Scene

from .holdings import describe_save, is_worth_keeping
from .links import follow, link_to, read_link, write_link
from .parts import (
    SIZES,
    Canvas,
    EagerCoach,
    NoButtons,
    PageClock,
    PageFolder,
    Tab,
    files_from,
    size_for,
)
from .share import share, share_day
from .speech import Speech, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .parts import Page

_REPEATING = ("up", "down", "left", "right", "u", "backspace")


class Session:
    def __init__(self, page: "Page", write: "Callable[[memoryview], object]", seed: int) -> None:
        """`write` takes the pixels. Call `fit` next."""
        self._page, self._seed = page, seed
        self._canvas, self._clock = Canvas(page, write), PageClock(page)
        self._band = memoryview(array("I", bytes(2 * max([w * h for w, h in SIZES]))))
        self._speech = Speech()
        self._link: tuple[str, ...] = ()  # the query and fragment of one yet to be followed
        self._question: object = None  # the screen that asks whether to follow the last link
        self._asked: tuple[str, ...] = ()  # that link
        self._address = ""
        self._drawn: object = None  # the picture that was last put in words
        self._pressed_on: object = None  # the screen where the last key went down
        self._worth_keeping = False  # as the page has been told
        self.app: App

    def fit(self, width: int, height: int) -> None:
        """Start, or start again from the save, if this space suits another layout."""
        canvas, size = self._canvas, size_for(width, height)
        if size == (canvas.width, canvas.height):
            return
        if canvas.width:
            self.save()
            self._seed = self.app.random()
            if self._asking() and not self._link:
                self._link = self._asked
        canvas.width, canvas.height = size
        self._page.show("size", json.dumps(size))
        self.restart()

    def restart(self) -> None:
        """From the save as the page has it."""
        canvas = self._canvas
        # Each has just those methods of its part that the loop calls when there is no board.
        parts: Any = (canvas, NoButtons(), [], PageFolder(self._page), self._clock) + (Tab(),) * 3
        self.app = app = App(*parts + (None, self._seed))
        app.scene = Scene(parts[0], app.layout.font_file, lambda: self._band)
        app.coach = EagerCoach(app.coach)  # type: ignore[assignment]  # screens keep the real one
        app.start()

    def open(self, address: str) -> None:
        """What follows the ? and the # of the page's address, as JSON."""
        self._link, self._address = tuple(json.loads(address)), ""

    def tap(self, x: int, y: int) -> None:
        self.app.direct.post((x, y))

    def key(self, name: str, repeated: bool) -> None:
        """A held key stops at another screen: Backspace would leave the menu, then undo."""
        screen = self.app.nav.stack[-1]
        if not repeated:
            self._pressed_on = screen
        if not repeated or name in _REPEATING and screen is self._pressed_on:
            self.app.direct.post(name)

    def scrolls(self) -> bool:
        return self.app.nav.stack[-1].mode != "table"

    def turn_page(self, down: bool) -> None:
        action = self.app.nav.stack[-1].tap_prompt("down" if down else "up")
        self.app.direct.post(action)

    def step(self) -> int:
        """As `App.step`."""
        app = self.app
        notice = getattr(app.nav.stack[-1], "text", "").startswith("save-")
        if self._link and app.loaded and not notice:
            self._follow()
            return 0
        return app.step()

    def _asking(self) -> bool:
        """Until the player answers, the link keeps the address, and outlasts a change of layout."""
        return self.app.nav.stack[-1] is self._question

    def _follow(self) -> None:
        app, address, now = self.app, self._link, self._clock.localtime()
        self._link = ()
        try:
            if link := read_link(address[0], address[1], now):
                if link[0] == DAILY:  # the loop looks at the date only twice a minute
                    app.player.set_day(day_number(*now[:3]), True)
                follow(link, app.player, app.dealer)
                if kind_of(app.nav.stack[-1]) == "Dialog":
                    self._question, self._asked = app.nav.stack[-1], address
        except GolfError as error:
            self._page.show("refusal", f"This link cannot be opened: {error}.")
        app.draw()

    def report(self, working: bool) -> None:
        """Bring the address and the words up to date with the picture."""
        app, show = self.app, self._page.show
        screen: Any = app.nav.stack[-1]
        if kind_of(screen) == "Table" and (working or screen.thinking):
            return  # the search comes first, and "Thinking" would be over before it was spoken
        if app.scene.items is self._drawn and (self._address or self._asking()):
            return
        if app.loaded and not self._worth_keeping and is_worth_keeping(app.player):
            self._worth_keeping = True
            show("keep", "")
        if app.loaded and not self._link and not self._asking():
            link = link_to(app.player, app.player.active)
            address = write_link(link, app.player.last_day) if link else ""
            if address != self._address:
                self._address = address
                show("address", address)
        if not screen.animating:
            self._drawn = app.scene.items
            show("words", json.dumps(self._speech.describe(app)))

    def share(self) -> str:
        """The line and the link, as JSON."""
        player = self.app.player
        screen: Any = self.app.nav.stack[-1]
        if kind_of(screen) == "Calendar":
            return json.dumps(share_day(player, screen.day, screen.rule_set()))
        return json.dumps(share(player, kind_of(screen) == "Scorecard"))

    def describe(self, files: str) -> str:
        """A save, as JSON both ways."""
        return json.dumps(describe_save(files_from(files)))

    def save(self) -> None:
        if self.app.loaded:
            self.app.autosave.save()
