"""A topic of the help, a page at a time, with its diagrams of cards."""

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

# A diagram is the last line of its paragraph. This sign comes before each of its parts: its height,
# its stamps, and the words of each row. `golf_tools.bake.diagrams` makes it.
DIAGRAM = "|"
_GAPS_A_LINE = 3  # the gap between paragraphs is a third of a line


def _height(line: str, line_height: int) -> int:
    if line.startswith(DIAGRAM):
        return int(line.split(DIAGRAM, 2)[1])
    return line_height if line else line_height // _GAPS_A_LINE


def _paginate(paragraphs: list[str], page_height: int, line_height: int) -> list[list[str]]:
    """The lines of each page. An empty line parts paragraphs, and a page breaks there if it can.

    The baker sees to it that a paragraph with a diagram fits on one page.
    """
    pages: list[list[str]] = [[]]
    y = 0
    for paragraph in paragraphs:
        lines = paragraph.split("\n")
        height = sum([_height(line, line_height) for line in lines])
        if y + height > page_height >= height:  # it fits only on a page of its own
            y = page_height
        for line in lines:
            if y + _height(line, line_height) > page_height:
                pages.append([])
                y = 0
            pages[-1].append(line)
            y += _height(line, line_height)
        pages[-1].append("")
        y += _height("", line_height)
    return pages


class PagesScreen(Screen):
    name = "Pages"

    def __init__(
        self, services: Services, topic: str, *keys: str, then: "Callable[[], None] | None" = None
    ) -> None:
        """It shows the baked texts with these keys, one after another.

        With `then`, the last page offers Start, which closes this screen and calls it.
        """
        super().__init__(services)
        self._then = then
        self._topic = topic
        self._spots = self.layout.spots("pages")
        self._faces = CardFaces(self.layout, bool(services.player.settings[FOUR_COLOURS]))
        paragraphs = []
        for key in keys:  # a text at a time, for a heap in pieces
            paragraphs += self.layout.baked(key).decode().split("\n\n")
        self._pages = _paginate(paragraphs, self._spots.height, self.layout.line)
        self._page = 0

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
            self._page = min(self._page + 1, last)
        elif action in ("up", "left"):
            self._page = max(self._page - 1, 0)

    def _diagram(self, line: str, top: int) -> bytes:
        templates = self._spots.templates
        stamps = json.loads(line.split(DIAGRAM, 3)[2])
        return b"".join(
            [
                self._faces.small(templates[number], card, x, top + y)
                for number, card, x, y in stamps
            ]
        )

    def items(self) -> list[bytes]:
        layout = self.layout
        spot = self._spots.text
        items = []
        y = 0
        for line in self._pages[self._page]:
            if line.startswith(DIAGRAM):
                items.append(self._diagram(line, spot[2] + y))
            elif line:
                items.append(layout.label(spot, line, theme.WHITE, y))
            y += _height(line, layout.line)
        return items

    def describe(self) -> Description:
        spoken = []
        for paragraph in "\n".join(self._pages[self._page]).split("\n\n"):
            parts = paragraph.replace("\n", " ").split(DIAGRAM)
            spoken += parts[:1] + parts[3:]  # its sentences, and any diagram's rows
        return Description(spoken)
