"""The topics of the help, above a reminder of what the game's rules do with Kings and Aces."""

from golf_core.game.rules import RULE_SETS
from golf_firmware.gfx import theme
from golf_firmware.screens.pages import PagesScreen
from golf_firmware.ui.description import Description
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.services import Services

# Most of the tips are the pages that open the themes of Practice.
_TIPS = (
    "theme-whole-run",
    "theme-queens-and-twos",
    "theme-columns",
    "theme-shorter-run",
    "theme-hold-back",
    "tips",
)
_KEYS = "controls-keyboard"


class HelpScreen(ListScreen):
    name = "Help"
    title = "How to play"
    verb = "Read"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        layout = self.layout
        self._rules = services.player.attempt.game.rules
        spots = layout.spots("settings")
        self.footer = spots.footer
        self._reminder = [
            layout.label(spots.about, line, theme.PALE, n * spots.line)
            for n, line in enumerate(self._reminder_lines())
        ]

    def _reminder_lines(self) -> list[str]:
        return self.layout.lines("about-" + self._rules)

    def make_rows(self) -> list[Row]:
        return [
            self._topic("The basics", "rules", self._rules, "drawing", "game-over"),
            self._topic("Controls", *self._controls()),
            self._topic("Scoring", "scoring"),
            self._topic("Tour and handicap", "tour", "handicap"),
            self._topic("Rule sets", *[rule_set.name for rule_set in RULE_SETS]),
            self._topic("Hints", "hints"),
            self._topic("Challenges", "challenges"),
            self._topic("Unwinnable deals", "unwinnable"),
            self._topic("Tips", *_TIPS),
        ]

    def _controls(self) -> list[str]:
        own = "controls-" + self.services.controls.scheme
        return [_KEYS, own] if self.services.on_a_computer and own != _KEYS else [own]

    def _topic(self, title: str, *keys: str) -> Row:
        return title, "", lambda: self.nav.open(PagesScreen, title, *keys)

    def items(self) -> list[bytes]:
        return super().items() + self._reminder

    def describe(self) -> Description:
        return super().describe().adding(" ".join(self._reminder_lines()))
