"""A finished game: its score against par, and all that a friend needs to play the deal."""

from golf_core.deals import dates
from golf_core.deals.deal_table import LEVEL_NAMES
from golf_core.progress.attempt import DAILY, HOLE, SHOWN, Attempt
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
from golf_firmware.ui.score_words import counted, golf_word
from golf_firmware.ui.screen import Nav, Screen

_SHOWER_MS = 1600
_GUARD_MS = 600
_SHOWER_COLOURS = (theme.GOLD, theme.WARNING, theme.WHITE)


def _help_word(attempt: Attempt) -> str:
    if not attempt.helped:
        return "none"
    return "Show me" if attempt.marks & SHOWN else "yes"


def _score_word(score: int | None) -> str:
    return "none" if score is None else str(score)


def _daily_facts(player: Player) -> tuple[tuple[str, object], ...]:
    """The streak up to today, and this daily's month as far as it has gone."""
    attempt = player.attempt
    today, index = max(player.last_day or 0, attempt.occasion), attempt.game.rule_set.index
    year, month, date = dates.date_of(attempt.occasion)
    first = attempt.occasion - date + 1
    days = range(first, min(first + dates.month_length(year, month), today + 1))
    played, at_par, cleared = player.diary.sum_up(days, index)
    return (
        ("Par, best", f"{attempt.par}, {attempt.best}"),
        ("Help", _help_word(attempt)),
        ("Streak", player.diary.streak(today, index)),
        (words.month_word(month) + " days", f"{played} of {len(days)}"),
        ("Par or better", at_par),
        ("Cleared", cleared),
    )


class ResultScreen(Screen):
    """It lies over the table, which it hands undo and menu to."""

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
        game = self._attempt.game
        self.title = words.dotted(
            words.occasion_word(self._attempt), game.rule_set.title, f"#{game.deal}"
        )
        self._cleared = not game.cards_left
        self.animating = just_finished and self._cleared and bool(player.settings[ANIMATION])
        # Most moves are the same button, and one tap too many must not make a loss final.
        self._guarded = just_finished and not self._cleared
        self._since = self._now = clock.ticks_ms()
        self._summary = self._draw_summary(player)

    def prompts(self) -> Prompts:
        onward = {HOLE: "Next", DAILY: "OK"}.get(self._attempt.slot, "New")
        prompts: Prompts = () if self._guarded else (("ok", onward),)
        prompts += (("hint", "Review"), (self._look, "Table"), ("undo", "Undo"))
        return prompts + (("menu", "Menu"),)

    def busy(self) -> bool:
        return self.animating or self._guarded

    def _draw_summary(self, player: Player) -> list[bytes]:
        layout, attempt = self.layout, self._attempt
        spots, game, par = layout.spots("result"), attempt.game, attempt.par
        if attempt.slot == DAILY:
            facts = _daily_facts(player)
        else:
            facts = (
                ("Deal", game.deal),
                ("Par", words.dotted(_score_word(par), LEVEL_NAMES[attempt.level])),
                ("Best", _score_word(attempt.best)),
                ("Hints", attempt.hints),
                ("Undos", attempt.undos),
                ("Help", _help_word(attempt)),
            )
        verdict = "Cleared!" if self._cleared else counted(game.cards_left, "card") + " left"
        standing = "" if par is None else golf_word(game.score() - par)
        x, y, width, height = spots.panel
        return [
            layout.label(spots.verdict, verdict, theme.GOLD),
            layout.label(spots.score, str(game.score()), theme.WHITE),
            layout.label(spots.standing, standing, theme.WHITE),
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
        elif action == "new" and not self._guarded:
            self._dealer.new_game()
        elif action == "hint":
            self.nav.open("review")
        elif action in ("undo", "menu"):
            self.nav.close()
            self.nav.stack[-1].act(action)
