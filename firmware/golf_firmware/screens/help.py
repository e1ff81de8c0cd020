"""Help topics and their pages."""

from golf_firmware import theme, words
from golf_firmware.layout import MARGIN
from golf_firmware.screens import Prompts, Screen
from golf_firmware.screens.choices import Choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App
    from golf_firmware.screens.choices import Row

_TOPICS = (
    ("Rules", "rules"),
    ("Scoring", "scoring"),
    ("Variants", "variants"),
    ("Hints", "hints"),
    ("Unwinnable deals", "unwinnable"),
    ("Tips", "tips"),
)


class Help(Choices):
    title = "Help"
    verb = "Read"

    def make_rows(self) -> "list[Row]":
        self._topics = (("Controls", "controls-" + self.app.controls.scheme),) + _TOPICS
        return [(title, "", self._read) for title, _ in self._topics]

    def _read(self) -> None:
        self.app.push(Pages(self.app, *self._topics[self.chosen]))


class Pages(Screen):
    def __init__(self, app: "App", topic: str, key: str) -> None:
        super().__init__(app)
        layout = self.layout
        self._topic = topic
        self._page = 0
        # A page breaks between paragraphs where it can.
        room = layout.bottom - layout.top - 5
        self._pages: list[list[tuple[int, str]]] = [[]]
        y = 0
        for paragraph in "\n".join(layout.lines(key)).split("\n\n"):
            lines = paragraph.split("\n")
            if y + len(lines) * layout.line > room >= len(lines) * layout.line:
                y = room
            for line in lines:
                if y + layout.line > room:
                    self._pages.append([])
                    y = 0
                self._pages[-1].append((layout.top + 6 + y, line))
                y += layout.line
            y += layout.line // 3

    def heading(self) -> tuple[str, int]:
        return words.dotted(self._topic, f"{self._page + 1}/{len(self._pages)}"), theme.WHITE

    def prompts(self) -> Prompts:
        last = self._page == len(self._pages) - 1
        return (
            ("ok", "Done" if last else "More"),
            ("back", "Back"),
            ("up", "Up"),
            ("down", "Down"),
        )

    def act(self, action: str) -> None:
        last = len(self._pages) - 1
        if action == "back" or action == "ok" and self._page == last:
            self.app.pop()
        elif action in ("ok", "down", "right"):
            self._page = min(self._page + 1, last)
        elif action in ("up", "left"):
            self._page = max(self._page - 1, 0)

    def items(self) -> list[bytes]:
        font = self.layout.body
        return [font.text(MARGIN, y, line, theme.WHITE) for y, line in self._pages[self._page]]
