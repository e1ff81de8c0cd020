"""A topic of the help, a page at a time, with its diagrams of cards.

The baker has broken each text into pages, so that only one need be read from flash at a time.
"""

import json

from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table.card_faces import CardFaces
from golf_firmware.text import words
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NEW_PAGE = "\f"
# A diagram is the last line of its paragraph. This sign comes before each of its parts: its height,
# its stamps, and the words of each row. `golf_tools.bake.diagrams` makes it.
DIAGRAM = "|"
_GAPS_A_LINE = 3  # the gap between paragraphs is a third of a line


def height_of(line: str, line_height: int) -> int:
    """Of a line of text, a diagram, or the empty line between paragraphs."""
    if line.startswith(DIAGRAM):
        return int(line.split(DIAGRAM, 2)[1])
    return line_height if line else line_height // _GAPS_A_LINE


class PagesScreen(Screen):
    name = "Pages"

    def __init__(
        self, services: Services, topic: str, *keys: str, then: "Callable[[], None] | None" = None
    ) -> None:
        """It shows the baked texts with these keys. Each starts a new page.

        With `then`, the last page offers Start, which closes this screen and calls it.
        """
        super().__init__(services)
        self._then = then
        self._topic = topic
        self._spots = self.layout.spots("pages")
        self._faces = CardFaces(self.layout, bool(services.player.settings[FOUR_COLOURS]))
        counts = self._spots.counts  # of the texts that have more than one page
        self._pages = [(key, part) for key in keys for part in range(counts.get(key, 1))]
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        self._page = page
        key, part = self._pages[page]
        self._text = self.layout.baked(key).decode().split(NEW_PAGE)[part]

    def heading(self) -> tuple[str, int]:
        count = len(self._pages)
        place = f"{self._page + 1}/{count}" if count > 1 else ""
        return words.dotted(self._topic, place), theme.WHITE

    def prompts(self) -> Prompts:
        onward = "More"
        if self._page == len(self._pages) - 1:
            onward = "Start" if self._then else "Done"
        prompts: Prompts = (("ok", onward), ("back", "Back"))
        return prompts + (("up", "Up"), ("down", "Down")) if len(self._pages) > 1 else prompts

    def tap(self, x: int, y: int) -> Action:
        return "ok"

    def act(self, action: Action) -> None:
        last = len(self._pages) - 1
        if action == "back":
            self.nav.close()
        elif action == "ok" and self._page == last:
            self.nav.close()
            if self._then:
                self._then()
        elif action in ("ok", "down", "right"):
            self._turn_to(min(self._page + 1, last))
        elif action in ("up", "left"):
            self._turn_to(max(self._page - 1, 0))

    def _diagram(self, line: str, y: int) -> bytes:
        templates = self._spots.templates
        parts = []
        x = 0
        for number, card, across, down in json.loads(line.split(DIAGRAM, 3)[2]):
            x += across
            y += down
            parts.append(self._faces.small(templates[number], card, x, y))
        return b"".join(parts)

    def items(self) -> list[bytes]:
        layout = self.layout
        spot = self._spots.text
        items = []
        y = 0
        for line in self._text.split("\n"):
            if line.startswith(DIAGRAM):
                items.append(self._diagram(line, spot[2] + y))
            elif line:
                items.append(layout.label(spot, line, theme.WHITE, y))
            y += height_of(line, layout.line)
        return items

    def describe(self) -> Description:
        spoken = []
        for paragraph in self._text.split("\n\n"):
            parts = paragraph.replace("\n", " ").split(DIAGRAM)
            spoken += parts[:1] + parts[3:]  # its sentences, and any diagram's rows
        return Description(spoken)
