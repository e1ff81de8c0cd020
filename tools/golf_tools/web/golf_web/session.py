"""The game in one tab: what the page calls, and what it is told."""

import json

from golf_core.deals.dates import day_number
from golf_core.errors import GolfError
from golf_core.progress.attempt import DAILY
from golf_firmware.app import App
from golf_firmware.ui.screen import Screen
from golf_firmware.wiring import wire_game

from .challenges import take_challenge
from .holdings import describe_save, is_worth_keeping
from .link_text import link_fields
from .links import follow, link_to, read_link, write_link
from .parts import (
    Canvas,
    NoButtons,
    PageClock,
    PageCoach,
    PageFolder,
    PageScene,
    PageSpeaker,
    Tab,
    files_from,
    size_for,
)
from .rival_screens import RivalNavigator
from .rivals import Rivals
from .share import share
from .speech import Speech, as_control

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .links import Link
    from .parts import Page

_REPEATING = ("up", "down", "left", "right", "u", "backspace")


class Session:
    def __init__(self, page: "Page", write: "Callable[[bytes], object]", seed: int) -> None:
        """`write` takes a picture's shapes. Call `fit` next."""
        self._page = page
        self._seed = seed
        self._canvas = Canvas(write)
        self._clock = PageClock(page)
        self._speech = Speech()
        self._link: tuple[str, ...] = ()  # the query and fragment of one yet to be followed
        self._question: object = None  # the screen that asks whether to follow the last link
        self._asked: tuple[str, ...] = ()  # that link
        self._address: str | None = None  # until the page has been given one
        self._drawn: object = None  # the picture that was last put in words
        self._offered: object = None  # the screen and prompts that the page has buttons for
        self._pressed_on: object = None  # the screen where the last key went down
        self._worth_keeping = False  # as the page has been told
        self._rivals: Rivals
        self.app: App

    def fit(self, width: int, height: int) -> None:
        """Start, or start again from the save, if this space suits another layout."""
        canvas, size = self._canvas, size_for(width, height)
        if size == (canvas.width, canvas.height):
            return
        if canvas.width:
            self.save()
            self._seed = self.app.services.random()
            if self._asking() and not self._link:
                self._link = self._asked
        canvas.width, canvas.height = size
        self._page.show("size", json.dumps(size))
        self.restart()

    def restart(self) -> None:
        """From the save as the page has it."""
        # Each of these has only some of its part's methods.
        canvas: Any = self._canvas
        clock: Any = self._clock
        buttons: Any = NoButtons()
        speaker: Any = PageSpeaker(self._page)
        tab: Any = Tab()
        folder = PageFolder(self._page)
        self._rivals = Rivals(folder)
        self.app = wire_game(
            clock=clock,
            display=canvas,
            buttons=buttons,
            sources=[],
            keyboard=None,
            touch=None,
            speaker=speaker,
            power=tab,
            folder=folder,
            processor=tab,
            memory=tab,
            coach=PageCoach(),
            seed=self._seed,
            site=self._page.site(),
            make_navigator=lambda services: RivalNavigator(services, self._rivals, self._reply),
            scene_class=PageScene,
        )
        self.app.services.on_a_computer = self._page.has_keys()
        self.app.start()

    def _reply(self) -> None:
        self._page.show("reply", "")

    def _screen(self) -> Screen:
        return self.app.nav.stack[-1]

    def open(self, address: str) -> None:
        """What follows the ? and the # of the page's address, as JSON."""
        self._link, self._address = tuple(json.loads(address)), None

    def tap(self, x: int, y: int) -> None:
        self._speech.note_press()
        self.app.services.direct.post((x, y))

    def key(self, name: str, repeated: bool) -> None:
        """A held key stops at another screen: Backspace would leave the menu, then undo."""
        screen = self._screen()
        self.app.services.on_a_computer = True
        if not repeated:
            self._speech.note_press()
            self._pressed_on = screen
        if not repeated or (name in _REPEATING and screen is self._pressed_on):
            self.app.services.direct.post(name)

    def scrolls(self) -> bool:
        return self._screen().mode != "table"

    def turn_page(self, down: bool) -> None:
        action = self._screen().tap_prompt("down" if down else "up")
        self.app.services.direct.post(action)

    def step(self) -> int:
        """As `App.step`."""
        app = self.app
        notice = self._screen().subject.startswith("save-")
        if self._link and app.services.loaded and not notice:
            self._follow()
            return 0
        return app.step()

    def _asking(self) -> bool:
        """Until the player answers, the link keeps the address, and outlasts a change of layout."""
        return self._screen() is self._question

    def _follow(self) -> None:
        services = self.app.services
        address = self._link
        now = self._clock.localtime()
        self._link = ()
        try:
            fields = link_fields(address[0], address[1])
            if link := read_link(fields, now):
                if link[0] == DAILY:  # the loop looks at the date only twice a minute
                    services.player.set_day(day_number(*now[:3]), from_clock=True)
                if not ("vs" in fields and self._take_challenge(link, fields["vs"])):
                    follow(link, services.player, services.flow)
                if self._screen().name == "Dialog":
                    self._question, self._asked = self._screen(), address
        except GolfError as error:
            self._page.show("refusal", f"This link cannot be opened: {error}.")
        self.app.draw()

    def _take_challenge(self, link: "Link", vs: str) -> bool:
        try:
            take_challenge(link, vs, self.app.services, self._rivals)
        except GolfError as error:
            self._page.show("refusal", f"The rival's game in this link {error}, so it is left out.")
            return False
        return True

    def _link_to_table(self) -> str:
        """Once the player has a score it has no `vs`, which would pass for their own game."""
        player = self.app.services.player
        link, game = link_to(player, player.active), player.attempt.game
        rival = self._rivals.of(game.deal, game.rules) if player.attempt.counted is None else None
        return write_link(link, player.last_day, rival.vs if rival else "") if link else ""

    def report(self, working: bool) -> None:
        """Bring the address, the words and the buttons up to date with the picture."""
        app = self.app
        show = self._page.show
        screen = self._screen()
        if self._prompts_of(screen) != self._offered:
            self._offer_controls(screen)
        if screen.name == "Table" and (working or screen.thinking):
            return  # the search comes first, and "Thinking" would be over before it was spoken
        if app.scene.items is self._drawn and (self._address is not None or self._asking()):
            return
        if (
            app.services.loaded
            and not self._worth_keeping
            and is_worth_keeping(app.services.player)
        ):
            self._worth_keeping = True
            show("keep", "")
        if app.services.loaded and not self._link and not self._asking():
            address = self._link_to_table()
            if address != self._address:
                self._address = address
                show("address", address)
        if not screen.animating:
            self._drawn = app.scene.items
            show("words", json.dumps(self._speech.describe(screen)))
            self._offer_controls(screen)

    def _prompts_of(self, screen: Screen) -> object:
        return screen, screen.prompts(), self.app.services.controls.hushed

    def _offer_controls(self, screen: Screen) -> None:
        self._offered = self._prompts_of(screen)
        pressables = screen.pressables() + self.app.bars.prompts_as_pressables(screen)
        self._page.show("controls", json.dumps([as_control(each) for each in pressables]))

    def share(self) -> str:
        """The line and the link, as JSON."""
        return json.dumps(share(self.app.services.player, self.app.nav.stack, self._rivals))

    def describe(self, files: str) -> str:
        """A save, as JSON both ways."""
        return json.dumps(describe_save(files_from(files)))

    def save(self) -> None:
        if self.app.services.loaded:
            self.app.services.autosave.save()
