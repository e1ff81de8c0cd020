"""A theme's endings, as a grid of tiles over a button for the theme's page."""

from golf_core.deals.endings import COUNT, PER_THEME, THEMES
from golf_core.progress.settings import ANIMATION
from golf_core.progress.ticks import count_ticks, is_ticked, numbers_in
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.pages import PagesScreen
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services
from golf_firmware.ui.tiles import Tiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BUTTON = PER_THEME  # its place, after the tiles
_FINALE = (0, 13, 4, 11, 7)  # the tiles that a finished theme's fireworks burst over
_INKS = (theme.RED,)  # of the fireworks


class EndingsScreen(Screen):
    name = "Endings"
    mode = "row"

    def __init__(
        self,
        services: Services,
        index: int,
        title: str,
        play: "Callable[[int], None]",
        left: int = 0,
        *,
        cleared: bool = False,
        finished: bool = False,
    ) -> None:
        """`index` is the theme's place in `THEMES`, and `play` takes the number of an ending.

        `left` is the ending that the player has just come from, if any. They may have `cleared`
        it, and that may have `finished` the theme.
        """
        super().__init__(services)
        self.title = title
        self._index = index
        self._play = play
        self._numbers = numbers_in(index)
        self._records = services.player.records
        self._solved = count_ticks(self._records, index)
        self.chosen = left - self._numbers[0] if left else self._unsolved_from(0)  # a place
        self._is_finished = finished
        self._news = ""  # of the clear, until the next press
        self._fireworks: tuple[int, ...] = ()  # the tiles that they burst over
        self._tiles: Tiles
        self._drawn: list[bytes] = []
        if cleared:
            self._celebrate()

    def _is_solved(self, place: int) -> bool:
        return is_ticked(self._records, self._numbers[place])

    def _unsolved_from(self, start: int) -> int:
        """The first unsolved ending from this place on, going round. With none, that place."""
        for ahead in range(PER_THEME):
            place = (start + ahead) % PER_THEME
            if not self._is_solved(place):
                return place
        return start % PER_THEME

    def _button_label(self) -> str:
        return "Back to the themes" if self._is_finished else "How it works"

    def enter(self) -> None:
        self._spots = self.layout.spots("tiles")
        self._tiles = Tiles(self.layout, self._spots, PER_THEME)
        self._drawn = [self._draw_tile(place, is_chosen=False) for place in range(_BUTTON + 1)]

    def _draw_tile(self, place: int, *, is_chosen: bool) -> bytes:
        label = self._button_label() if place == _BUTTON else str(self._numbers[place])
        fill, ink = theme.SHADE, theme.WHITE
        if place != _BUTTON and self._is_solved(place):
            label += theme.TICK
            fill, ink = theme.GOLD, theme.INK
        if is_chosen:
            fill, ink = theme.WHITE, theme.INK
        tiles = self._tiles
        return tiles.plate(place, fill, is_chosen=is_chosen) + tiles.label(place, label, ink)

    def cover(self) -> None:
        self._tiles = None  # type: ignore[assignment]  # `enter` makes them again
        self._drawn = []
        self.animating = False

    def _celebrate(self) -> None:
        """The cursor is on the ending that has been cleared, and goes on from there."""
        if self._is_finished:
            is_last = count_ticks(self._records) == COUNT
            self._news = f"All {COUNT} solved!" if is_last else "Theme finished!"
            self._fireworks = _FINALE
            self.chosen = _BUTTON
        else:
            self._news = f"Ending {self._numbers[self.chosen]} solved!"
            self._fireworks = (self.chosen,)
            self.chosen = self._unsolved_from(self.chosen + 1)
        self.animating = bool(self.services.player.settings[ANIMATION])

    def tick(self, now: int) -> bool:
        if not self.animating:
            return False
        self.animating = self._tiles.show_fireworks(self._fireworks, _INKS, self.services.clock)
        return True

    def prompts(self) -> Prompts:
        return (("ok", "Next" if self._news else "Select"), ("back", "Back"), ("right", "Move"))

    def tap(self, x: int, y: int) -> Action:
        place = self._tiles.place_at(x, y)
        if place < 0:
            return ""
        if not self.services.controls.ignores("ok"):  # or a stray tap would change what Next opens
            self.chosen = place
        return "ok"

    def act(self, action: Action) -> None:
        if not action:
            return
        self._news = ""
        self.animating = False
        self._tiles.stop_fireworks()
        if action == "ok":
            self._open_chosen()
        elif action in ("left", "right", "up", "down"):
            self.chosen = self._tiles.place_beside(self.chosen, action)
        else:
            super().act(action)

    def _open_chosen(self) -> None:
        if self.chosen != _BUTTON:
            self._play(self._numbers[self.chosen])
        elif self._is_finished:
            self.nav.close()
        else:
            self.nav.open(PagesScreen, self.title, "theme-" + THEMES[self._index])

    def _status(self) -> str:
        return self._news or f"{self._solved} of {PER_THEME} solved"

    def items(self) -> list[bytes]:
        colour = theme.GOLD if self._news else theme.PALE
        caption = self.layout.label(self._spots.caption, self._status(), colour)
        items = self._drawn + [caption] + self._tiles.fireworks
        items[self.chosen] = self._draw_tile(self.chosen, is_chosen=True)
        return items

    def _tile_names(self) -> list[str]:
        names = [
            f"Ending {number}, " + ("solved" if self._is_solved(place) else "unsolved")
            for place, number in enumerate(self._numbers)
        ]
        return names + [self._button_label()]

    def describe(self) -> Description:
        return Description([self._status(), "The cursor is on " + self._tile_names()[self.chosen]])

    def pressables(self) -> list[Pressable]:
        return self._tiles.as_pressables(self._tile_names(), self.chosen)
