"""Statistics for each rule set, with a chart of the latest scores."""

from golf_core.records import CHART_GAMES
from golf_core.rules import RULES
from golf_firmware import theme, words
from golf_firmware.screens import Prompts, Screen
from golf_firmware.screens.dialog import Dialog
from golf_firmware.shapes import RIGHT, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App


def _mean(total: int, games: int) -> str:
    tenths = (abs(total) * 20 + games) // (games * 2)
    return f"{'-' if total < 0 and tenths else ''}{tenths // 10}.{tenths % 10}"


class Records(Screen):
    mode = "row"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._rules = app.player.rules.index

    def heading(self) -> tuple[str, int]:
        return words.dotted(RULES[self._rules].title, "Records"), theme.WHITE

    def prompts(self) -> Prompts:
        return (("ok", "Reset"), ("back", "Back"), ("right", "Other rules"))

    def act(self, action: str) -> None:
        app = self.app
        if action in ("left", "right"):
            self._rules = (self._rules + (1 if action == "right" else -1)) % len(RULES)
        elif action == "ok":
            question = f"Reset {RULES[self._rules].title}?"
            app.push(Dialog(app, question, "reset", lambda: app.player.records.reset(self._rules)))
        else:
            super().act(action)

    def facts(self) -> tuple[tuple[str, object], ...]:
        t = self.app.player.records.tallies[self._rules]
        return (
            ("Games", t.games),
            ("Clears", t.clears),
            ("Without help", t.unaided),
            ("Best score", t.best if t.games else "-"),
            ("Mean score", _mean(t.total, t.games) if t.games else "-"),
            ("Streak, best", f"{t.streak}, {t.best_streak}"),
            ("Longest run", t.longest_run),
            ("Best round", t.best_round if t.rounds else "-"),
        )

    def items(self) -> list[bytes]:
        layout = self.layout
        if layout.short:
            font, step, right, chart = layout.small, 13, 126, (134, layout.top + 4, 102, 99)
        else:
            font, step, right = layout.body, 19, layout.width - 8
            chart = (8, layout.top + 157, layout.width - 16, 43)
        items, y = [], layout.top + 4
        for label, value in self.facts():
            row = font.text(8 - 4 * layout.short, y, label, theme.PALE)
            items.append(row + font.text(right, y, str(value), theme.WHITE, RIGHT))
            y += step
        return items + [self._chart(*chart)]

    def _chart(self, x: int, y: int, width: int, height: int) -> bytes:
        """Cards left hang below the line; clears stand above it."""
        scores = self.app.player.records.tallies[self._rules].chart
        item = box(x, y, width, height, theme.SHADE, 3)
        if not scores:
            return item
        up, down = 1 - min(min(scores), -2), max(max(scores), 3)
        unit = (height - 7) * 16 // (up + down)  # in sixteenths of a pixel
        zero, pitch = y + 3 + (up * unit >> 4), (width - 2) // CHART_GAMES
        x += (width - pitch * CHART_GAMES) // 2
        item += box(x, zero, pitch * CHART_GAMES, 1, theme.PALE)
        for score in scores:
            size = max(1, (score if score > 0 else 1 - score) * unit >> 4)
            top, colour = (zero + 1, theme.WARNING) if score > 0 else (zero - size, theme.GOLD)
            item += box(x + 1, top, pitch - 1 - pitch // 8, size, colour)
            x += pitch
        return item
