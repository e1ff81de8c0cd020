"""Practice: the five themes, and how many of each one's endings are solved.

It stays open under all of Practice, and keeps the ending that is being played, so that leaving its
table by a slip loses nothing. The heap has no room for more than that under a practice table. So
the table takes the place of the theme's endings, which are opened afresh on the way back.
"""

from golf_core.deals.endings import COUNT, PER_THEME, THEMES, ending
from golf_core.game.position import Game, replay
from golf_core.progress.ticks import count_ticks
from golf_firmware.gfx import theme
from golf_firmware.screens.endings import EndingsScreen
from golf_firmware.screens.pages import PagesScreen
from golf_firmware.screens.practice_table import PracticeTableScreen
from golf_firmware.text import words
from golf_firmware.ui.description import Description
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services

_ABOUT = "Short endings, with the stock face up"
# In the order of `endings.THEMES`.
_TITLES = (
    "Plan the whole run",
    "Queens and 2s",
    "Keep columns alive",
    "The shorter run",
    "Hold a card back",
)


class PracticeScreen(ListScreen):
    name = "Practice"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        spots = self.layout.spots("practice")
        self.footer = spots.footer
        about = self.layout.fitting(spots.about, _ABOUT, "The stock is face up")
        self._about = self.layout.label(spots.about, about, theme.PALE)
        self._solved: list[int] = []  # in each theme
        self._moves_on = True  # the cursor, from a finished theme
        self._game: Game | None = None
        self._number = 0  # of that game's ending
        self._is_playing = False  # its table is open

    def enter(self) -> None:
        if not self._is_playing:
            super().enter()
            return
        self._is_playing = False
        if self._game and self._game.cards_left:
            self._open_endings(self._number)
            return
        self._game = None
        solved = count_ticks(self.services.player.records, self.chosen)
        finished = self._solved[self.chosen] < solved == PER_THEME
        self._solved[self.chosen] = solved
        self._moves_on = self._moves_on or finished
        self._open_endings(self._number, cleared=True, finished=finished)

    def refresh(self) -> None:
        """The cursor starts on the first unfinished theme, and moves on as one is finished."""
        records = self.services.player.records
        solved = [count_ticks(records, index) for index in range(len(_TITLES))]
        unfinished = [index for index, count in enumerate(solved) if count < PER_THEME]
        if self._moves_on and unfinished and self.chosen not in unfinished:
            later = [index for index in unfinished if index > self.chosen]
            self.chosen = (later or unfinished)[0]
        self._moves_on = False
        self._solved = solved
        self.title = words.dotted("Practice", f"{sum(solved)} of {COUNT}")
        super().refresh()

    def make_rows(self) -> list[Row]:
        return [
            (title, f"{solved}/{PER_THEME}", self._open_theme)
            for title, solved in zip(_TITLES, self._solved)
        ]

    def _open_theme(self) -> None:
        """Its page comes first, until one of its endings has been solved."""
        index = self.chosen
        if self._solved[index]:
            self._open_endings()
        else:
            key = "theme-" + THEMES[index]
            self.nav.open(PagesScreen, _TITLES[index], key, then=self._open_endings)

    def _open_endings(
        self, left: int = 0, *, cleared: bool = False, finished: bool = False
    ) -> None:
        title = _TITLES[self.chosen]
        self.nav.open(
            EndingsScreen, self.chosen, title, self._play, left, cleared=cleared, finished=finished
        )

    def _play(self, number: int) -> None:
        chosen = ending(number)
        if not self._game or number != self._number:
            self._game = replay(chosen.deal, chosen.rules, chosen.moves)
            self._number = number
        self._is_playing = True
        self.nav.swap(PracticeTableScreen, chosen, self._game)

    def items(self) -> list[bytes]:
        return super().items() + [self._about]

    def describe(self) -> Description:
        return super().describe().adding(_ABOUT)
