"""A scrolling list of things to choose: the base of the menus."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import RIGHT, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    # A label, a value, and what to call when it is chosen. With nothing to call, it is faded.
    Row = tuple[str, str, Callable[[], object] | None]
else:
    Row = tuple

WAITING = "!"  # A value that starts with this is of something that waits, and is shown in gold.
_SCROLL_BAR = 10  # how wide it is to a finger
_PADDING = 2  # above the first row, and below the last


class ListScreen(Screen):
    stand_in: StandIn | None
    verb = "Select"  # what OK is called
    header = 0  # pixels kept free over the list
    footer = 0  # pixels kept free under the list
    # These can set the first row apart from the rest.
    gap = 0  # pixels
    first_fill = theme.SHADE

    def __init__(self, services: Services, stand_in: StandIn | None = None, start: int = 0) -> None:
        """The cursor is on row `start`, or where the `stand_in` says that it was left."""
        super().__init__(services)
        self.rows: list[Row] = []
        self.pitch = self.layout.row  # from one row to the next
        self.stand_in = stand_in
        # The cursor's row, and the top row on show.
        self.chosen, self._first = (stand_in and stand_in.rows_at) or (start, 0)
        self._drawn: dict[object, bytes] = {}  # the pictures of those on show

    def make_rows(self) -> list[Row]:
        """There must be at least one."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Make the rows again, after a change to what they show."""
        self.rows = self.make_rows()
        self.chosen = min(self.chosen, len(self.rows) - 1)

    def enter(self) -> None:
        self.refresh()

    def cover(self) -> None:
        self._drawn = {}
        self.rows = []
        if self.stand_in:
            self.stand_in.rows_at = (self.chosen, self._first)

    def prompts(self) -> Prompts:
        return (("ok", self.verb), ("back", "Back"), ("up", "Up"), ("down", "Down"))

    def act(self, action: Action) -> None:
        if action == "ok":
            _, _, call = self.rows[self.chosen]
            if call:
                call()
        elif action in ("up", "down"):
            self.chosen = (self.chosen + (1 if action == "down" else -1)) % len(self.rows)
        else:
            super().act(action)

    def _top(self) -> int:
        return self.layout.top + self.header + _PADDING

    def _height(self) -> int:
        return self.layout.bottom - self._top() - self.footer - self.gap - _PADDING

    def _rows_shown(self) -> int:
        return min(len(self.rows), self._height() // self.pitch)

    def tap(self, x: int, y: int) -> Action:
        layout = self.layout
        shown = self._rows_shown()
        if x >= layout.width - _SCROLL_BAR and shown < len(self.rows):
            return self.tap_prompt("down" if y > self._top() + self._height() // 2 else "up")
        row = max(0, y - self._top() - self.gap) // self.pitch
        if row >= shown or y < layout.top + self.header:
            return ""
        self.chosen = self._first + row
        return "ok"

    def tap_prompt(self, action: Action) -> Action:
        """Rows can be tapped, so in a long list Up and Down turn the page."""
        shown = self._rows_shown()
        first = self._first
        last_page = len(self.rows) - shown
        if not last_page or action not in ("up", "down"):
            return action
        if action == "down":
            first = min(first + shown, last_page) if first < last_page else 0
        else:
            first = max(first - shown, 0) if first else last_page
        self.chosen = self._first = first
        return ""

    def items(self) -> list[bytes]:
        layout = self.layout
        shown = self._rows_shown()
        self._first = first = min(self.chosen, max(self._first, self.chosen - shown + 1))
        drawn_before = self._drawn
        self._drawn = {}
        items = []
        top = self._top()
        for number in range(first, first + shown):
            label, value, call = self.rows[number]
            y = top + (number - first) * self.pitch + (self.gap if number else 0)
            chosen = number == self.chosen
            looks = (y, label, value, chosen, not call)
            self._drawn[looks] = item = drawn_before.get(looks) or self._draw_row(number, y, chosen)
            items.append(item)
        count = len(self.rows)
        if shown < count:
            height = self._height()
            y = top + height * first // count
            items.append(box(layout.width - 4, y, 3, height * shown // count, theme.PALE, 1))
        return items

    def _draw_row(self, number: int, y: int, chosen: bool) -> bytes:
        label, value, call = self.rows[number]
        layout = self.layout
        font = layout.body
        margin = layout.margin + 2
        fill = theme.SHADE if number else self.first_fill
        if not call:
            fill, ink = (theme.FADED, theme.SHADE) if chosen else (fill, theme.FADED)
        else:
            fill, ink = (theme.GOLD, theme.INK) if chosen else (fill, theme.WHITE)
        item = box(margin // 3, y + 1, layout.width - 5 - margin // 3, self.pitch - 2, fill, 4)
        y += (self.pitch - font.cap - 1) // 2
        item += font.text(margin, y, label, ink)
        return item + self.draw_value(number, y, chosen) if value else item

    def draw_value(self, number: int, y: int, chosen: bool) -> bytes:
        """`y` is the top of the label's capitals."""
        label, value, _ = self.rows[number]
        layout = self.layout
        font = layout.body
        margin = layout.margin + 2
        colour = theme.GOLD if value[0] == WAITING else theme.PALE
        value = value.lstrip(WAITING)
        if font.width(label + value) > layout.width - 3 * margin - 2:
            y += font.cap - layout.small.cap
            font = layout.small
        return font.text(
            layout.width - margin - 3, y, value, theme.INK if chosen else colour, RIGHT
        )

    def describe(self) -> Description:
        rows = [_row_in_words(row) for row in self.rows]
        _, _, call = self.rows[self.chosen]
        chosen = f"{rows[self.chosen]}. This is row {self.chosen + 1} of {len(rows)}"
        lines = [chosen if call else chosen + ", and it is not available"]
        shown = self._rows_shown()
        if shown < len(rows):
            lines.append(f"Rows {self._first + 1} to {self._first + shown} are on show")
        return Description(lines, ["The rows are: " + "; ".join(rows)])

    def pressables(self) -> list[Pressable]:
        found = []
        for place in range(self._rows_shown()):
            number = self._first + place
            _, _, call = row = self.rows[number]
            y = self._top() + place * self.pitch + (self.gap if number else 0)
            rectangle = (0, y, self.layout.width - _SCROLL_BAR, self.pitch)
            label = _row_in_words(row)
            is_chosen = number == self.chosen
            found.append(Pressable(label, rectangle, is_chosen=is_chosen, is_faded=not call))
        return found


def _row_in_words(row: Row) -> str:
    label, value, _ = row
    value = value.lstrip(WAITING).replace(theme.TICK, "ticked").replace(theme.STAR, "stars:")
    return f"{label}, {value}" if value else label
