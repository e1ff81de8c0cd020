"""A finished game: its score against the best, and all that a friend needs to play the deal."""

from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.progress.attempt import DAILY, HOLE
from golf_core.progress.player import Player
from golf_core.progress.settings import ANIMATION
from golf_firmware.gfx.shapes import box
from golf_firmware.parts import Clock
from golf_firmware.ui import theme, words
from golf_firmware.ui.actions import Action, Prompts
from golf_firmware.ui.controls import Controls
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.facts import fact_rows
from golf_firmware.ui.layout import MARGIN
from golf_firmware.ui.screen import Nav, Screen

_SHOWER_MS = 1600
_GUARD_MS = 600
_SHOWER_COLOURS = (theme.GOLD, theme.WARNING, theme.WHITE)


def _standing(score: int, best: int | None) -> str:
    if best is None:
        return ""
    return "Par: perfect" if score == best else f"{score - best} over par"


class ResultScreen(Screen):
    """It lies over the table, which it hands undo, hint and menu to."""

    needs = ("player", "dealer", "controls", "clock")
    mode = "table"

    def __init__(
        self,
        nav: Nav,
        player: Player,
        dealer: Dealer,
        controls: Controls,
        clock: Clock,
        just_finished: bool,
    ) -> None:
        super().__init__(nav)
        self._attempt, self._dealer, self._clock = player.attempt, dealer, clock
        self._look: Action = "draw" if controls.offers(self.mode, "draw") else "right"
        self.title = words.game_title(player.attempt)
        self._cleared = not player.attempt.game.cards_left
        self.animating = just_finished and self._cleared and bool(player.settings[ANIMATION])
        # Most moves are the same button, and one tap too many must not make a loss final.
        self._guarded = just_finished and not self._cleared
        self._since = self._now = clock.ticks_ms()
        self._summary = self._draw_summary()

    def prompts(self) -> Prompts:
        onward = {HOLE: "Next", DAILY: "Done"}.get(self._attempt.slot, "New")
        prompts: Prompts = () if self._guarded else (("ok", onward),)
        prompts += ((self._look, "Table"), ("undo", "Undo"))
        if not self._cleared:
            prompts += (("hint", "Why"),)
        return prompts + (("menu", "Menu"),)

    def busy(self) -> bool:
        return self.animating or self._guarded

    def _draw_summary(self) -> list[bytes]:
        layout, attempt = self.layout, self._attempt
        spots, game, best = layout.spots("result"), attempt.game, attempt.best
        facts = (
            ("Deal", game.deal),
            ("Rules", game.rule_set.title),
            (
                "Par",
                words.dotted("none" if best is None else str(best), LEVEL_NAMES[attempt.level]),
            ),
            ("Hints", attempt.hints),
            ("Undos", attempt.undos),
            ("Help", "yes" if attempt.helped else "none"),
        )
        x, y, width, height = spots.panel
        return [
            layout.label(spots.verdict, "Cleared!" if self._cleared else "No moves", theme.GOLD),
            layout.label(spots.score, str(game.score()), theme.WHITE),
            layout.label(spots.standing, _standing(game.score(), best), theme.WHITE),
            box(x, y, width, height, theme.SHADE, 4),
        ] + fact_rows(layout, spots, facts)

    def items(self) -> list[bytes]:
        if not self.animating:
            return self._summary
        layout = self.layout
        ms = self._clock.ticks_diff(self._now, self._since)
        room = layout.bottom - layout.top - layout.body.height
        shower = []
        for n in range(10):  # suits that rain down, each with its own lane, delay and speed
            fallen = (ms - n * 370 % 700) * (20 + n * 7 % 11) * room // 18000
            x = (2 * n + 1) * (layout.width - 2 * MARGIN) // 20
            sign, colour = theme.SUIT_SIGNS[n & 3], _SHOWER_COLOURS[n % 3]
            inside = 0 <= fallen <= room
            shower.append(layout.body.text(x, layout.top + fallen, sign, colour) if inside else b"")
        return self._summary + shower

    def tick(self, now: int) -> bool:
        self._now = now
        shown = self._clock.ticks_diff(now, self._since)
        if self.animating:
            self.animating = shown < _SHOWER_MS
        elif self._guarded and shown >= _GUARD_MS:
            self._guarded = False
        else:
            return False
        return True

    def act(self, action: Action) -> None:
        self.animating = False
        if action == "ok" and self._guarded:
            self._since = self._clock.ticks_ms()
        elif action == "ok":
            self._dealer.carry_on()
        elif action in ("draw", "right"):
            self.nav.close()
        elif action in ("undo", "menu") or action == "hint" and not self._cleared:
            self.nav.close()
            self.nav.stack[-1].act(action)
