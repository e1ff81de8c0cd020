"""A finished game: its score against par, and all that a friend needs to play the same deal."""

from golf_core.records import DAILY, HOLE
from golf_core.settings import ANIMATION
from golf_core.table import LEVEL_NAMES
from golf_firmware import theme, words
from golf_firmware.screens import Prompts, Screen, deals
from golf_firmware.shapes import CENTRE, RIGHT, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App
    from golf_firmware.screens.table import Table

_SHOWER_MS = 1600
_GUARD_MS = 600
_SHOWER_COLOURS = (theme.GOLD, theme.WARNING, theme.WHITE)


def against_par(score: int, par: int | None) -> str:
    if par is None:
        return ""
    return "Par: perfect" if score == par else f"{score - par} over par"


class Result(Screen):
    mode = "table"

    def __init__(self, app: "App", table: "Table", just_finished: bool) -> None:
        super().__init__(app)
        self._table = table
        self.title = table.title
        self._cleared = not table.game.cards_left
        self.animating = just_finished and self._cleared and bool(app.player.settings[ANIMATION])
        # Most moves are the same button, and one tap too many must not make a loss final.
        self._guarded = just_finished and not self._cleared
        self._since = self._now = app.clock.ticks_ms()
        self._card = self._draw_card()

    def prompts(self) -> Prompts:
        onward = {HOLE: "Next", DAILY: "Done"}.get(self._table.attempt.slot, "New")
        look = "right" if self.app.controls.scheme == "corners" else "draw"
        why = () if self._cleared else (("hint", "Why"),)
        prompts = ((look, "Table"), ("undo", "Undo")) + why + (("menu", "Menu"),)
        return prompts if self._guarded else (("ok", onward),) + prompts

    def busy(self) -> bool:
        return self.animating or self._guarded

    def _draw_card(self) -> list[bytes]:
        layout, attempt = self.layout, self._table.attempt
        game, body, par = attempt.game, layout.body, attempt.par
        facts = (
            ("Deal", str(game.deal)),
            ("Rules", game.rule_set.title),
            ("Par", words.dotted("none" if par is None else str(par), LEVEL_NAMES[attempt.level])),
            ("Hints", str(attempt.hints)),
            ("Undos", str(attempt.undos)),
            ("Help", "yes" if attempt.helped else "none"),
        )
        verdict = "Cleared!" if self._cleared else "No moves"
        standing = against_par(game.score(), par)
        if layout.short:
            x, y, width, step = 102, layout.top + 3, 135, 16
            places = ((50, 30), (50, 54), (50, 90))
        else:
            x, y, width, step = layout.width // 2 - 110, 91, 220, 20
            middle = layout.width // 2
            places = ((middle - 42, 34), (middle + 66, 41), (middle - 42, 60))
        items = [
            body.text(places[0][0], places[0][1], verdict, theme.GOLD, CENTRE),
            layout.huge.text(places[1][0], places[1][1], str(game.score()), theme.WHITE, CENTRE),
            body.text(places[2][0], places[2][1], standing, theme.WHITE, CENTRE),
            box(x, y, width, step * len(facts) + 5, theme.SHADE, 4),
        ]
        y += 5
        for label, value in facts:
            row = body.text(x + 5, y, label, theme.PALE)
            items.append(row + body.text(x + width - 5, y, value, theme.WHITE, RIGHT))
            y += step
        return items

    def items(self) -> list[bytes]:
        if not self.animating:
            return self._card
        layout = self.layout
        ms = self.app.clock.ticks_diff(self._now, self._since)
        room = layout.bottom - layout.top - layout.body.height
        shower = []
        for n in range(10):  # suits that rain down, each with its own lane, delay and speed
            fallen = (ms - n * 370 % 700) * (20 + n * 7 % 11) * room // 18000
            x = (2 * n + 1) * (layout.width - 16) // 20
            sign, colour = theme.SUIT_SIGNS[n & 3], _SHOWER_COLOURS[n % 3]
            inside = 0 <= fallen <= room
            shower.append(layout.body.text(x, layout.top + fallen, sign, colour) if inside else b"")
        return self._card + shower

    def tick(self, now: int) -> bool:
        self._now = now
        shown = self.app.clock.ticks_diff(now, self._since)
        if self.animating:
            self.animating = shown < _SHOWER_MS
        elif self._guarded and shown >= _GUARD_MS:
            self._guarded = False
        else:
            return False
        return True

    def act(self, action: str) -> None:
        self.animating = False
        if action == "ok" and self._guarded:
            self._since = self.app.clock.ticks_ms()
        elif action == "ok":
            deals.carry_on(self.app)
        elif action in ("draw", "right"):
            self.app.pop()
        elif action in ("undo", "menu") or action == "hint" and not self._cleared:
            self.app.pop()
            self._table.act(action)
