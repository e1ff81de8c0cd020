"""The topics of the help."""

from golf_core.progress.player import Player
from golf_firmware.gfx import theme
from golf_firmware.input.controls import Controls
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav

_TOPICS = (
    ("Scoring", "scoring"),
    ("Variants", "variants"),
    ("Hints", "hints"),
    ("Unwinnable deals", "unwinnable"),
    ("Tips", "tips"),
)


class HelpScreen(ListScreen):
    needs = ("controls", "player")
    title = "Help"
    verb = "Read"

    def __init__(self, nav: Nav, controls: Controls, player: Player) -> None:
        layout, rules = nav.layout, player.attempt.game.rules
        self._topics = (
            ("How to play", "rules", rules, "rules-more"),
            ("Controls", "controls-" + controls.scheme),
        ) + _TOPICS
        spots = layout.spots("settings")
        self.footer = spots.footer
        self._kings_and_aces = [
            layout.label(spots.about, line, theme.PALE, n * spots.line)
            for n, line in enumerate(layout.lines("about-" + rules))
        ]
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        return [(topic[0], "", self._read) for topic in self._topics]

    def _read(self) -> None:
        self.nav.open("pages", *self._topics[self.chosen])

    def items(self) -> list[bytes]:
        return super().items() + self._kings_and_aces
