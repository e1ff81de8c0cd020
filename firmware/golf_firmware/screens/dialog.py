"""A notice, or a question asked before progress is lost."""

from golf_firmware import theme
from golf_firmware.layout import MARGIN, Layout
from golf_firmware.screens import Prompts, Screen
from golf_firmware.shapes import CENTRE, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_firmware.app import App


def paragraph(layout: Layout, lines: list[str], heading: str = "") -> list[bytes]:
    """Lines on a panel in the middle of the screen."""
    lines = [heading] + lines if heading else lines
    height = len(lines) * layout.line
    y = (layout.top + layout.bottom - height) // 2 + 2
    items = [box(MARGIN // 2, y - 8, layout.width - MARGIN, height + 12, theme.SHADE, 5)]
    for n, line in enumerate(lines):
        colour = theme.GOLD if heading and not n else theme.WHITE
        items.append(layout.body.text(layout.width // 2, y + n * layout.line, line, colour, CENTRE))
    return items


class Dialog(Screen):
    def __init__(
        self, app: "App", heading: str, text: str, then: "Callable[[], object] | None" = None
    ) -> None:
        super().__init__(app)
        self.title = "Pico Golf"
        self.text = text
        self._items = paragraph(self.layout, self.layout.lines(text), heading)
        self._then = then

    def prompts(self) -> Prompts:
        return (("ok", "Yes"), ("back", "No")) if self._then else (("ok", "OK"),)

    def items(self) -> list[bytes]:
        return self._items

    def act(self, action: str) -> None:
        if action in ("ok", "back"):
            self.app.pop()
            if action == "ok" and self._then:
                self._then()
