"""A scrolling list of things to choose: the base of the menus."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import RIGHT, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.ui.screen import Nav, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # A label, a value, and what choosing it does: a call, a screen to open, or "" for nothing.
    Row = tuple[str, str, Callable[[], object] | str]
else:
    Row = tuple

_SCROLL_BAR = 10  # as wide as this, to a finger


class ListScreen(Screen):
    verb = "Select"
    footer = 0  # pixels kept free under the list

    def __init__(self, nav: Nav) -> None:
        super().__init__(nav)
        self.chosen = self._first = 0
        self.rows: list[Row] = []
        self._drawn: dict[object, bytes] = {}
        self.resume()

    def make_rows(self) -> list[Row]:
        raise NotImplementedError

    def cover(self) -> None:
        self._drawn = {}
        self.rows = []

    def resume(self) -> None:
        self.rows = self.make_rows()
        self.chosen = min(self.chosen, len(self.rows) - 1)

    def prompts(self) -> Prompts:
        return (("ok", self.verb), ("back", "Back"), ("up", "Up"), ("down", "Down"))

    def act(self, action: Action) -> None:
        if action == "ok":
            does = self.rows[self.chosen][2]
            if not isinstance(does, str):
                does()
            elif does:
                self.nav.open(does)
        elif action in ("up", "down"):
            self.chosen = (self.chosen + (1 if action == "down" else -1)) % len(self.rows)
        else:
            super().act(action)

    def _room(self) -> int:
        return self.layout.bottom - self.layout.top - self.footer - 4

    def _shown(self) -> int:
        return min(len(self.rows), self._room() // self.layout.row)

    def tap(self, x: int, y: int) -> Action:
        if x >= self.layout.width - _SCROLL_BAR and self._shown() < len(self.rows):
            return self.tap_prompt("down" if y > self.layout.top + self._room() // 2 else "up")
        row = max(0, y - self.layout.top - 2) // self.layout.row
        if row >= self._shown():
            return ""
        self.chosen = self._first + row
        return "ok"

    def tap_prompt(self, action: Action) -> Action:
        """Rows can be tapped, so in a long list Up and Down turn the page."""
        shown, first = self._shown(), self._first
        last = len(self.rows) - shown
        if not last or action not in ("up", "down"):
            return action
        if action == "down":
            first = min(first + shown, last) if first < last else 0
        else:
            first = max(first - shown, 0) if first else last
        self.chosen = self._first = first
        return ""

    def items(self) -> list[bytes]:
        layout, count, room, shown = self.layout, len(self.rows), self._room(), self._shown()
        self._first = first = min(self.chosen, max(self._first, self.chosen - shown + 1))
        drawn, self._drawn, items = self._drawn, {}, []
        for n, (label, value, does) in enumerate(self.rows[first : first + shown]):
            key = (
                layout.top + 2 + n * layout.row,
                label,
                value,
                first + n == self.chosen,
                not does,
            )
            self._drawn[key] = drawn.get(key) or self._row(*key)
            items.append(self._drawn[key])
        if shown < count:
            y = layout.top + 2 + room * first // count
            items.append(box(layout.width - 4, y, 3, room * shown // count, theme.PALE, 1))
        return items

    def _row(self, y: int, label: str, value: str, chosen: bool, idle: bool) -> bytes:
        layout, font, margin = self.layout, self.layout.body, self.layout.margin + 2
        if idle:
            fill, ink = (theme.FADED, theme.SHADE) if chosen else (theme.SHADE, theme.FADED)
        else:
            fill, ink = (theme.GOLD, theme.INK) if chosen else (theme.SHADE, theme.WHITE)
        item = box(margin // 3, y + 1, layout.width - 5 - margin // 3, layout.row - 2, fill, 4)
        y += (layout.row - font.cap - 1) // 2
        item += font.text(margin, y, label, ink)
        if value:
            if font.width(label + value) > layout.width - 3 * margin - 2:
                y += font.cap - layout.small.cap
                font = layout.small
            colour = theme.INK if chosen else theme.PALE
            item += font.text(layout.width - margin - 3, y, value, colour, RIGHT)
        return item
