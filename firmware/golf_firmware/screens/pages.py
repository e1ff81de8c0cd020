"""A topic of the help, a page at a time."""

from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.text import words
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_GAPS_A_LINE = 3  # the gap between paragraphs is a third of a line


def _paginate(text: str, page_height: int, line_height: int) -> list[str]:
    """A page breaks between paragraphs where it can. An empty line parts paragraphs."""
    pages = [""]
    y = 0
    for paragraph in text.split("\n\n"):
        lines = paragraph.split("\n")
        height = len(lines) * line_height
        if y + height > page_height >= height:  # it fits only on a page of its own
            y = page_height
        for line in lines:
            if y + line_height > page_height:
                pages.append("")
                y = 0
            pages[-1] += line + "\n"
            y += line_height
        pages[-1] += "\n"
        y += line_height // _GAPS_A_LINE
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
        text = b"\n\n".join([self.layout.baked(key) for key in keys]).decode()
        self._pages = _paginate(text, self._spots.height, self.layout.line)
        self._page = 0

    def heading(self) -> tuple[str, int]:
        count = len(self._pages)
        place = f"{self._page + 1}/{count}" if count > 1 else ""
        return words.dotted(self._topic, place), theme.WHITE

    def prompts(self) -> Prompts:
        onward = "More"
        if self._page == len(self._pages) - 1:
            onward = "Start" if self._then else "Done"
        return (("ok", onward), ("back", "Back"), ("up", "Up"), ("down", "Down"))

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

    def items(self) -> list[bytes]:
        layout = self.layout
        items = []
        y = 0
        for line in self._pages[self._page].split("\n"):
            if line:
                items.append(layout.label(self._spots.text, line, theme.WHITE, y))
            y += layout.line if line else layout.line // _GAPS_A_LINE
        return items

    def describe(self) -> Description:
        paragraphs = self._pages[self._page].split("\n\n")
        return Description([paragraph.replace("\n", " ") for paragraph in paragraphs])
