"""Practice: the five themes, and how many of each one's endings are solved."""

from golf_core.deals.endings import COUNT, PER_THEME, THEMES
from golf_core.progress.ticks import count_ticks
from golf_firmware.gfx import theme
from golf_firmware.screens.endings import EndingsScreen
from golf_firmware.screens.pages import PagesScreen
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

    def refresh(self) -> None:
        """The cursor starts on the first unfinished theme, and moves on as one is finished."""
        records = self.services.player.records
        solved = [count_ticks(records, index) for index in range(len(_TITLES))]
        unfinished = [index for index, count in enumerate(solved) if count < PER_THEME]
        if solved != self._solved and unfinished and self.chosen not in unfinished:
            later = [index for index in unfinished if index > self.chosen]
            self.chosen = (later or unfinished)[0]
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

    def _open_endings(self) -> None:
        self.nav.open(EndingsScreen, self.chosen, _TITLES[self.chosen])

    def items(self) -> list[bytes]:
        return super().items() + [self._about]

    def describe(self) -> Description:
        return super().describe().adding(_ABOUT)
