"""Daily deals: a month of results, the streak, and the way to today's deal or an earlier one."""

from golf_core.deals import dates
from golf_core.game.rules import RuleSet
from golf_core.progress import diary
from golf_core.progress.attempt import DAILY, Attempt
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.text import words
from golf_firmware.text.score_words import AID_WORDS, counted
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_STEPS = {"left": -1, "right": 1, "up": -7, "down": 7}
_STANDINGS = ("Not played", "Played", "Par or better", "Cleared")


class CalendarScreen(Screen):
    name = "Calendar"
    mode = "row"

    def __init__(self, services: Services, day: int, rule_set: RuleSet) -> None:
        super().__init__(services)
        self._player = services.player
        self._spots = self.layout.spots("calendar")
        self.day = day  # under the cursor
        self._chosen_rules = rule_set
        self._today: int | None = None  # if the date is known
        self._last = -1  # the last day that can be played
        self._streak = 0  # up to that day
        # The picture of the month's days, and what it was drawn for.
        self._cells = b""
        self._first = -1
        self._length = 0
        self._drawn_rules = rule_set

    def cover(self) -> None:
        self._first = -1
        self._cells = b""

    def _follow_date(self) -> None:
        self._today = self.services.today.day()
        last = max(self._player.last_day or 0, self.day)
        if last != self._last:
            if self.day == self._last:  # it has been left open overnight
                self.day = last
            self._last = last
            self._first = -1
            self._streak = self._player.diary.streak_on(last)

    def _unfinished(self, day: int) -> Attempt | None:
        going = self._player.slots[DAILY]
        return going if going and going.occasion == day and going.in_progress() else None

    def rule_set(self) -> RuleSet:
        """The one on show. A daily in progress keeps its own, whatever was chosen since."""
        going = self._unfinished(self.day)
        return going.game.rule_set if going else self._chosen_rules

    def game_to_share(self) -> tuple[int, int, RuleSet]:
        return DAILY, self.day, self.rule_set()

    def heading(self) -> tuple[str, int]:
        year, month, _ = dates.date_of(self.day)
        title = self.rule_set().title
        return words.dotted(f"{words.month_word(month)} {year}", title), theme.WHITE

    def prompts(self) -> Prompts:
        return (("ok", "Play"), ("back", "Back"), ("left", "Earlier"), ("right", "Later"))

    def act(self, action: Action) -> None:
        self._follow_date()
        if action in ("ok", "right", "down") and self.day == self._last and self._today is None:
            self.services.flow.ask_date(self._go_to)
        elif action in _STEPS:
            self.day = max(0, min(self._last, self.day + _STEPS[action]))
        elif action == "ok":
            self.services.flow.daily(self.day, self.rule_set())
        else:
            super().act(action)

    def _go_to(self, day: int) -> None:
        self.day = day

    def tap(self, x: int, y: int) -> Action:
        """One tap chooses a day, and another plays it."""
        left, top, width, height = self._spots.cell
        across = (x - left) // width
        down = (y - top) // height
        day = self._first - dates.weekday(self._first) + down * 7 + across
        if not (0 <= across < 7 and self._first <= day < self._first + self._length):
            return ""
        if day == self.day:
            return "ok"
        self.day = min(day, self._last)
        return "right" if day > self._last else ""

    def tap_prompt(self, action: Action) -> Action:
        """Days can be tapped, so Earlier and Later turn the month."""
        if action == "left":
            self.day = self._first
        elif action == "right" and self.day < self._last:
            self.day = min(self._first + self._length, self._last) - 1
        return action

    def items(self) -> list[bytes]:
        self._follow_date()
        year, month, date = dates.date_of(self.day)
        first = self.day - date + 1
        if first != self._first or self.rule_set() is not self._drawn_rules:
            self._first = first
            self._length = dates.month_length(year, month)
            self._drawn_rules = self.rule_set()
            self._cells = self._draw_month()
        x, y, width, height = self._cell(self.day)
        cursor = box(x, y, width, height, theme.WHITE, 3)
        cursor += box(x + 1, y + 1, width - 2, height - 2, theme.BAR, 2)
        return [cursor, self._draw_facts(), self._cells]

    def _cell(self, day: int) -> tuple[int, int, int, int]:
        x, y, width, height = self._spots.cell
        down, across = divmod(day - self._first + dates.weekday(self._first), 7)
        return x + across * width, y + down * height, width, height

    def _draw_month(self) -> bytes:
        """A played day is underlined, par or better is dark, and a clear is gold.

        A dot in the corner means no help. A daily in progress is pink.
        """
        spots = self._spots
        font = self.layout.fonts[spots.font]
        standing_of = self._player.diary.standing
        going = self._player.slots[DAILY]
        unfinished = going.occasion if going and going.in_progress() else -1
        left, _, _, _ = spots.cell
        x, y, width, height = self._cell(self._first)
        shapes = []
        for day in range(self._first, self._first + self._length):
            standing, aid = standing_of(day, self._drawn_rules.index)
            ink = theme.WHITE if day <= self._last else theme.FADED
            if day == unfinished:
                shapes.append(box(x + 1, y + 1, width - 2, height - 2, theme.WARNING, 2))
                ink = theme.INK
            elif standing == diary.PLAYED or aid == diary.WATCHED:
                shapes.append(box(x + 4, y + height - 3, width - 8, 2, theme.PALE))
            elif standing == diary.CLEARED:
                shapes.append(box(x + 1, y + 1, width - 2, height - 2, theme.GOLD, 2))
                ink = theme.INK
            elif standing:
                shapes.append(box(x + 1, y + 1, width - 2, height - 2, theme.BACK, 2))
            if aid >= diary.UNAIDED:
                shapes.append(box(x + width - spots.dot - 1, y + 1, spots.dot, spots.dot, ink, 1))
            date = str(day - self._first + 1)
            shapes.append(
                font.text(x + width // 2, y + (height - font.cap) // 2, date, ink, CENTRE)
            )
            x += width
            if x == left + 7 * width:
                x = left
                y += height
        shapes.append(self._draw_letters())
        return b"".join(shapes)

    def _draw_letters(self) -> bytes:
        x, _, width, _ = self._spots.cell
        y = self._spots.letters_y
        item = b""
        for letter in "MTWTFSS":
            item += self.layout.small.text(x + width // 2, y, letter, theme.PALE, CENTRE)
            x += width
        return item

    def _facts(self) -> tuple[str, str, str, str, str, str]:
        """What is said of the day under the cursor."""
        rules = self.rule_set().index
        scores = self._player.diary.scores(self.day, rules)
        standing, aid = self._player.diary.standing(self.day, rules)
        how_far = "Watched" if aid == diary.WATCHED else _STANDINGS[standing]
        return (
            "Today" if self.day == self._today else words.day_word(self.day),
            f"Streak {self._streak}",
            "Unfinished" if self._unfinished(self.day) else how_far,
            AID_WORDS[aid],
            f"First {scores[0]}" if scores else "",
            f"Lowest {scores[1]}" if scores else "",
        )

    def _draw_facts(self) -> bytes:
        label, spots = self.layout.label, self._spots
        day, streak, standing, aid, first, lowest = self._facts()
        return (
            label(spots.day, day, theme.WHITE)
            + label(spots.streak, streak, theme.GOLD)
            + label(spots.standing, standing, theme.WHITE)
            + label(spots.aid, aid, theme.WHITE)
            + label(spots.first, first, theme.PALE)
            + label(spots.lowest, lowest, theme.PALE)
        )

    def describe(self) -> Description:
        day, _, standing, aid, _, _ = self._facts()
        told = words.dotted(f"{day}: {standing.lower()}", aid.lower())
        if scores := self._player.diary.scores(self.day, self.rule_set().index):
            told += f". Your first score was {scores[0]}, and your lowest {scores[1]}"
        return Description([told, "Your streak is " + counted(self._streak, "day")])

    def pressables(self) -> list[Pressable]:
        found = []
        for day in range(self._first, min(self._first + self._length, self._last + 1)):
            standing, aid = self._player.diary.standing(day, self._drawn_rules.index)
            how_far = _STANDINGS[diary.PLAYED if aid == diary.WATCHED else standing]
            how_far = "unfinished" if self._unfinished(day) else how_far.lower()
            label = f"{words.day_word(day)}, {how_far}"
            found.append(Pressable(label, self._cell(day), is_chosen=day == self.day))
        return found
