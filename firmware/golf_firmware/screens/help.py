"""The topics of the help."""

from golf_firmware.ui.controls import Controls
from golf_firmware.ui.lists import ListScreen, Row
from golf_firmware.ui.screen import Nav

_TOPICS = (
    ("Rules", "rules"),
    ("Scoring", "scoring"),
    ("Variants", "variants"),
    ("Hints", "hints"),
    ("Unwinnable deals", "unwinnable"),
    ("Tips", "tips"),
)


class HelpScreen(ListScreen):
    needs = ("controls",)
    title = "Help"
    verb = "Read"

    def __init__(self, nav: Nav, controls: Controls) -> None:
        self._topics = (("Controls", "controls-" + controls.scheme),) + _TOPICS
        super().__init__(nav)

    def make_rows(self) -> list[Row]:
        return [(title, "", self._read) for title, _ in self._topics]

    def _read(self) -> None:
        self.nav.open("pages", *self._topics[self.chosen])
