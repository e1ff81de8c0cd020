"""Daily deals: a month of results, the streak, and the way to today's deal or an earlier one."""

from golf_core.deals import dates
from golf_core.game.rules import RuleSet
from golf_core.progress import diary
from golf_core.progress.attempt import DAILY, Attempt
from golf_core.progress.player import Player
from golf_core.progress.today import Today
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.text import words
from golf_firmware.text.score_words import AID_WORDS
from golf_firmware.ui.dealer import Dealer
from golf_firmware.ui.screen import Nav, Screen

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}
_STANDINGS = ("Not played", "Played", "Par or better", "Cleared")


class CalendarScreen(Screen):
    needs = ("player", "dealer", "today")
    mode = "row"

    def __init__(
        self,
        nav: Nav,
        player: Player,
        dealer: Dealer,
        today: Today,
        day: int,
        rule_set: RuleSet,
    ) -> None:
        super().__init__(nav)
        self._player, self._dealer, self._today = player, dealer, today
        self.day, self._rule_set = day, rule_set
        self._last = self._streak = -1  # the last day that can be played, and the streak up to it
        self._spots = self.layout.spots("calendar")
        self._month = -1  # its first day
        self._days = 0
        self._cells = b""
        self._drawn_rules = rule_set  # that the cells are for

    def _follow_date(self) -> None:
        self._known = self._today.day()
        last = max(self._player.last_day or 0, self.day)
        if last != self._last:
            if self.day == self._last:  # it has been left open overnight
                self.day = last
            self._last, self._month = last, -1
            self._streak = self._player.diary.streak(last)

    def _unfinished(self, day: int) -> Attempt | None:
        going = self._player.slots[DAILY]
        return going if going and going.occasion == day and going.in_progress() else None

    def rule_set(self) -> RuleSet:
        """The one on show. A daily in progress keeps its own, whatever was chosen since."""
        going = self._unfinished(self.day)
        return going.game.rule_set if going else self._rule_set

    def _go_to(self, day: int) -> None:
        self.day = day

    def heading(self) -> tuple[str, int]:
        year, month, _ = dates.date_of(self.day)
        title = self.rule_set().title
        return words.dotted(f"{words.month_word(month)} {year}", title), theme.WHITE

    def prompts(self) -> Prompts:
        return (("ok", "Play"), ("back", "Back"), ("left", "Earlier"), ("right", "Later"))

    def act(self, action: Action) -> None:
        self._follow_date()
        if action in ("ok", "right", "down") and self.day == self._last and self._known is None:
            self._dealer.ask_date(self._go_to)
        elif action in _STEPS:
            self.day = max(0, min(self._last, self.day + _STEPS[action]))
        elif action == "ok":
            self._dealer.daily(self.day, self.rule_set())
        else:
            super().act(action)

    def tap(self, x: int, y: int) -> Action:
        """One tap chooses a day, and another plays it."""
        left, top, width, height = self._spots.cell
        across, down = (x - left) // width, (y - top) // height
        day = self._month - dates.weekday(self._month) + down * 7 + across
        if not (0 <= across < 7 and self._month <= day < self._month + self._days):
            return ""
        if day == self.day:
            return "ok"
        self.day = min(day, self._last)
        return "right" if day > self._last else ""

    def tap_prompt(self, action: Action) -> Action:
        """Days can be tapped, so Earlier and Later turn the month."""
        if action == "left":
            self.day = self._month
        elif action == "right" and self.day < self._last:
            self.day = min(self._month + self._days, self._last) - 1
        return action

    def cover(self) -> None:
        self._month, self._cells = -1, b""

    def _cell(self, day: int) -> tuple[int, int, int, int]:
        x, y, width, height = self._spots.cell
        cell = day - self._month + dates.weekday(self._month)
        return x + cell % 7 * width, y + cell // 7 * height, width, height

    def _draw_day(self, day: int) -> bytes:
        """Played days are struck under, par or better is dark, and clears are gold. A dot in the
        corner is for no help, and a daily in progress is pink."""
        font = self.layout.fonts[self._spots.font]
        x, y, width, height = self._cell(day)
        standing, aid = self._player.diary.standing(day, self._drawn_rules.index)
        item, ink = b"", theme.WHITE if day <= self._last else theme.FADED
        if self._unfinished(day):
            item, ink = box(x + 1, y + 1, width - 2, height - 2, theme.WARNING, 2), theme.INK
        elif standing == diary.PLAYED or aid == diary.WATCHED:
            item = box(x + 4, y + height - 3, width - 8, 2, theme.PALE)
        elif standing:
            fill, ink = (theme.GOLD, theme.INK) if standing == diary.CLEARED else (theme.BACK, ink)
            item = box(x + 1, y + 1, width - 2, height - 2, fill, 2)
        if aid >= diary.UNAIDED:
            size = self._spots.dot
            item += box(x + width - size - 1, y + 1, size, size, ink, 1)
        label = str(day - self._month + 1)
        return item + font.text(x + width // 2, y + (height - font.cap) // 2, label, ink, CENTRE)

    def _draw_month(self) -> bytes:
        shapes = [self._draw_day(self._month + n) for n in range(self._days)]
        (x, _, width, _), y = self._spots.cell, self._spots.letters_y
        for letter in "MTWTFSS":
            shapes.append(self.layout.small.text(x + width // 2, y, letter, theme.PALE, CENTRE))
            x += width
        return b"".join(shapes)

    def items(self) -> list[bytes]:
        self._follow_date()
        year, month, date = dates.date_of(self.day)
        if self._month != self.day - date + 1 or self._drawn_rules is not self.rule_set():
            self._drawn_rules = self.rule_set()
            self._month, self._days = self.day - date + 1, dates.month_length(year, month)
            self._cells = self._draw_month()
        x, y, width, height = self._cell(self.day)
        cursor = box(x, y, width, height, theme.WHITE, 3)
        cursor += box(x + 1, y + 1, width - 2, height - 2, theme.BAR, 2)
        return [cursor, self._draw_facts(), self._cells]

    def _draw_facts(self) -> bytes:
        label, spots, player = self.layout.label, self._spots, self._player
        rule_set = self.rule_set()
        scores = player.diary.scores(self.day, rule_set.index)
        standing, aid = player.diary.standing(self.day, rule_set.index)
        first, lowest = (f"First {scores[0]}", f"Lowest {scores[1]}") if scores else ("", "")
        how_far = "Watched" if aid == diary.WATCHED else _STANDINGS[standing]
        if self._unfinished(self.day):
            how_far = "Unfinished"
        name = "Today" if self.day == self._known else words.day_word(self.day)
        return (
            label(spots.day, name, theme.WHITE)
            + label(spots.streak, f"Streak {self._streak}", theme.GOLD)
            + label(spots.standing, how_far, theme.WHITE)
            + label(spots.aid, AID_WORDS[aid], theme.WHITE)
            + label(spots.first, first, theme.PALE)
            + label(spots.lowest, lowest, theme.PALE)
        )
