"""A theme's endings, as a grid of tiles over a button for the theme's page.

It keeps the ending that is being played, so that leaving its table by a slip loses nothing.
"""

from golf_core.deals.endings import COUNT, PER_THEME, THEMES, ending
from golf_core.game.position import Game, replay
from golf_core.progress.settings import ANIMATION
from golf_core.progress.ticks import count_ticks, is_ticked, numbers_in
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box, moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.pages import PagesScreen
from golf_firmware.screens.practice_table import PracticeTableScreen
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_ACROSS = 5  # tiles
_BUTTON = PER_THEME  # its place, after the tiles
_FINALE = (0, 13, 4, 11, 7)  # the tiles that a finished theme's fireworks burst over
_STAGE_MS = 75  # of a firework's burst


class EndingsScreen(Screen):
    name = "Endings"
    mode = "row"

    def __init__(self, services: Services, index: int, title: str) -> None:
        """`index` is the theme's place in `THEMES`."""
        super().__init__(services)
        self.title = title
        self._index = index
        self._numbers = numbers_in(index)
        self._records = services.player.records
        self._spots = self.layout.spots("endings")
        self._solved = count_ticks(self._records, index)
        self.chosen = self._unsolved_from(0)  # the place under the cursor
        self._game: Game | None = None
        self._played = 0  # the place of that game's tile
        self._news = ""  # of a clear, until the next press
        self._is_finished = False  # that clear has finished the theme
        self._tiles: list[bytes] = []
        self._bursts: list[bytes] = []  # the stages of a firework
        self._began_at = 0  # the fireworks
        self._stage = 0  # how far they have come

    def _is_solved(self, place: int) -> bool:
        return is_ticked(self._records, self._numbers[place])

    def _unsolved_from(self, start: int) -> int:
        """The first unsolved ending from this place on, going round. With none, that place."""
        for ahead in range(PER_THEME):
            place = (start + ahead) % PER_THEME
            if not self._is_solved(place):
                return place
        return start % PER_THEME

    def enter(self) -> None:
        if self._game and not self._game.cards_left:
            self._game = None
            self._celebrate()
        self._tiles = [self._draw_tile(place) for place in range(_BUTTON + 1)]

    def cover(self) -> None:
        self._tiles = []
        self._is_finished = False
        self._stop_fireworks()

    def _celebrate(self) -> None:
        solved = count_ticks(self._records, self._index)
        self._is_finished = self._solved < solved == PER_THEME
        self._solved = solved
        if not self._is_finished:
            self._news = f"Ending {self._numbers[self._played]} solved!"
        elif count_ticks(self._records) == COUNT:
            self._news = f"All {COUNT} solved!"
        else:
            self._news = "Theme finished!"
        self.chosen = _BUTTON if self._is_finished else self._unsolved_from(self._played + 1)
        if self.services.player.settings[ANIMATION]:
            self._bursts = self.layout.spots("celebration").bursts
            self._began_at = self.services.clock.ticks_ms()
            self._stage = 0
            self.animating = True

    def _firework_places(self) -> tuple[int, ...]:
        return _FINALE if self._is_finished else (self._played,)

    def _stop_fireworks(self) -> None:
        self.animating = False
        self._bursts = []

    def tick(self, now: int) -> bool:
        if not self.animating:
            return False
        self._stage = self.services.clock.ticks_diff(now, self._began_at) // _STAGE_MS
        if self._stage >= len(self._bursts) * len(self._firework_places()):
            self._stop_fireworks()
        return True

    def prompts(self) -> Prompts:
        return (("ok", "Next" if self._news else "Select"), ("back", "Back"), ("right", "Move"))

    def tap(self, x: int, y: int) -> Action:
        for place in range(_BUTTON + 1):
            left, top, width, height = self._cell(place)
            if 0 <= x - left < width and 0 <= y - top < height:
                self.chosen = place
                return "ok"
        return ""

    def act(self, action: Action) -> None:
        if not action:
            return
        self._news = ""
        self._stop_fireworks()
        if action == "ok":
            self._open_chosen()
        elif action in ("left", "right"):
            self.chosen = (self.chosen + (1 if action == "right" else -1)) % (_BUTTON + 1)
        elif action == "down":
            self.chosen = 0 if self.chosen == _BUTTON else min(self.chosen + _ACROSS, _BUTTON)
        elif action == "up":
            self.chosen = self.chosen - _ACROSS if self.chosen >= _ACROSS else _BUTTON
        else:
            super().act(action)

    def _open_chosen(self) -> None:
        if self.chosen != _BUTTON:
            chosen = ending(self._numbers[self.chosen])
            if not self._game or self._played != self.chosen:
                self._game = replay(chosen.deal, chosen.rules, chosen.moves)
                self._played = self.chosen
            self.nav.open(PracticeTableScreen, chosen, self._game)
        elif self._is_finished:
            self.nav.close()
        else:
            self.nav.open(PagesScreen, self.title, "theme-" + THEMES[self._index])

    def _cell(self, place: int) -> tuple[int, int, int, int]:
        x, y, width, height = self._spots.tile
        down, across = divmod(place, _ACROSS)
        if place == _BUTTON:
            return x, y + down * height, _ACROSS * width, self._spots.button
        return x + across * width, y + down * height, width, height

    def _label(self, place: int) -> str:
        if place != _BUTTON:
            return str(self._numbers[place])
        return "Back to the themes" if self._is_finished else "How it works"

    def _draw_tile(self, place: int, *, is_chosen: bool = False) -> bytes:
        """A solved ending is gold, as a cleared day is in the calendar, and has a tick."""
        font, rim = self.layout.body, self._spots.rim
        x, y, width, height = self._cell(place)
        label, fill, ink = self._label(place), theme.SHADE, theme.WHITE
        if place != _BUTTON and self._is_solved(place):
            label, fill, ink = label + theme.TICK, theme.GOLD, theme.INK
        if is_chosen:
            rim, fill, ink = 0, theme.WHITE, theme.INK
        item = box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, fill, 3)
        return item + font.text(x + width // 2, y + (height - font.cap) // 2, label, ink, CENTRE)

    def _status(self) -> str:
        return self._news or f"{self._solved} of {PER_THEME} solved"

    def items(self) -> list[bytes]:
        tiles = list(self._tiles)
        tiles[self.chosen] = self._draw_tile(self.chosen, is_chosen=True)
        colour = theme.GOLD if self._news else theme.PALE
        status = self.layout.label(self._spots.status, self._status(), colour)
        return tiles + [status, self._draw_firework()]

    def _draw_firework(self) -> bytes:
        if not self.animating:
            return b""
        number, stage = divmod(self._stage, len(self._bursts))
        x, y, width, height = self._cell(self._firework_places()[number])
        return moved(self._bursts[stage], x + width // 2, y + height // 2, ink=theme.RED)

    def _spoken(self, place: int) -> str:
        if place == _BUTTON:
            return self._label(place)
        return f"Ending {self._label(place)}, " + (
            "solved" if self._is_solved(place) else "unsolved"
        )

    def describe(self) -> Description:
        tiles = [self._spoken(place) for place in range(_BUTTON + 1)]
        return Description([self._status(), tiles[self.chosen]], tiles)
