"""Daily deals: a month of results, the streak, and the way to today's deal or an earlier one."""

from golf_core import dates
from golf_core.records import DAILY
from golf_core.rules import Rules
from golf_firmware import theme, words
from golf_firmware.screens import Prompts, Screen, deals
from golf_firmware.shapes import CENTRE, RIGHT, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}


def open_calendar(app: "App") -> None:
    """Open at today, after asking for the date if it is not known."""
    depth, player = len(app.screens), app.player

    def show(today: int) -> None:
        del app.screens[depth:]
        going = player.slots[DAILY]
        rules = going.game.rule_set if going and going.tag == today else player.rules
        app.push(Calendar(app, today, today, rules))

    def told(today: int) -> None:
        app.today.tell(today)
        show(today)

    today = app.today.day()
    if today is not None:
        show(today)
        return
    from golf_firmware.screens.date import Date, WhichDay

    last = player.last_day
    app.push(Date(app, None, told) if last is None else WhichDay(app, last, told))


class Calendar(Screen):
    mode = "row"

    def __init__(self, app: "App", today: int, day: int, rules: Rules) -> None:
        super().__init__(app)
        self._today, self.day, self._rules = max(today, day), day, rules
        self.streak = app.player.diary.streak(self._today, rules.index)
        self._month = -1  # its first day
        self._cells: list[bytes] = []
        layout = self.layout
        self._cell = (22, 15) if layout.short else (layout.width // 7 - 1, 23)
        self._left = 2 if layout.short else (layout.width - 7 * self._cell[0]) // 2
        self._top = layout.top + (15 if layout.short else 19)

    def heading(self) -> tuple[str, int]:
        year, month, _ = dates.date_of(self.day)
        return words.dotted(f"{words.month(month)} {year}", self._rules.title), theme.WHITE

    def prompts(self) -> Prompts:
        return (
            ("ok", "Play"),
            ("back", "Back"),
            ("left", "Day" if self._stick() else "Earlier"),
        ) + ((("up", "Week"),) if self._stick() else (("right", "Later"),))

    def _stick(self) -> bool:
        return self.app.controls.scheme != "corners"

    def act(self, action: str) -> None:
        if action in _STEPS:
            self.day = max(0, min(self._today, self.day + _STEPS[action]))
        elif action == "ok":
            deals.daily(self.app, self.day, self._rules)
        else:
            super().act(action)

    def _place(self, day: int) -> tuple[int, int]:
        cell = day - self._month + dates.weekday(self._month)
        return self._left + cell % 7 * self._cell[0], self._top + cell // 7 * self._cell[1]

    def _draw_day(self, day: int) -> bytes:
        """Cleared days are filled in; days played but not cleared are struck under."""
        font = self.layout.small if self.layout.short else self.layout.body
        x, y = self._place(day)
        width, height = self._cell
        result = self.app.player.diary.result(day, self._rules.index)
        item, ink = b"", theme.WHITE if day <= self._today else theme.FADED
        if result and result[1] <= 0:
            item, ink = box(x + 2, y + 2, width - 4, height - 4, theme.GOLD, 2), theme.INK
        elif result:
            item, ink = box(x + 4, y + height - 3, width - 8, 2, theme.WARNING), theme.WARNING
        label = str(day - self._month + 1)
        return item + font.text(x + width // 2, y + (height - font.cap) // 2, label, ink, CENTRE)

    def items(self) -> list[bytes]:
        layout = self.layout
        year, month, date = dates.date_of(self.day)
        width, height = self._cell
        if self._month != self.day - date + 1:
            self._month = first = self.day - date + 1
            self._cells = [
                self._draw_day(first + n) for n in range(dates.month_length(year, month))
            ]
            for n, letter in enumerate("MTWTFSS"):
                x = self._left + n * width + width // 2
                self._cells.append(layout.small.text(x, layout.top + 4, letter, theme.PALE, CENTRE))
        x, y = self._place(self.day)
        cursor = box(x, y, width, height, theme.WHITE, 3)
        cursor += box(x + 1, y + 1, width - 2, height - 2, theme.BAR, 2)
        return [cursor, self._draw_facts()] + self._cells

    def _draw_facts(self) -> bytes:
        layout, player = self.layout, self.app.player
        result = player.diary.result(self.day, self._rules.index)
        going = player.slots[DAILY]
        first, best = (
            ("Not played", "") if not result else (f"First {result[0]}", f"Best {result[1]}")
        )
        if not result and going and going.tag == self.day and going.game.rule_set is self._rules:
            first = "Started"
        name = "Today" if self.day == self._today else words.day(self.day)
        streak, font = f"Streak {self.streak}", layout.body
        if layout.short:
            lines = (
                (name, theme.WHITE),
                (first, theme.PALE),
                (best, theme.PALE),
                (streak, theme.GOLD),
            )
            return b"".join([font.text(161, 26 + n * 22, *line) for n, line in enumerate(lines)])
        left, right = self._left + 4, layout.width - self._left - 4
        return (
            font.text(left, 180, name, theme.WHITE)
            + font.text(right, 180, streak, theme.GOLD, RIGHT)
            + font.text(left, 201, first, theme.PALE)
            + font.text(right, 201, best, theme.PALE, RIGHT)
        )
