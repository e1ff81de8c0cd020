"""The Tour's map: a trail through the courses, in the landscape of the one that is chosen."""

from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import COURSES, PLACES, course_name, course_rules
from golf_core.progress.attempt import TOUR
from golf_core.progress.player import Player
from golf_core.progress.stars import (
    MOST_STARS,
    TO_OPEN,
    all_stars,
    last_open,
    starred_in,
    stars_in,
)
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.course import CourseScreen
from golf_firmware.table import tunes
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services


def _current_course(player: Player) -> int:
    """The one that was last played, unless that is finished."""
    played = [result.occasion for result in player.recent if result.slot == TOUR]
    going = player.slots[TOUR]
    if going:
        return going.occasion // HOLES
    if played and starred_in(player.records, played[-1] // HOLES) < HOLES:
        return int(played[-1] // HOLES)
    return last_open(player.records)


class TourScreen(Screen):
    name = "Tour"
    mode = "row"

    def __init__(self, services: Services, left: int | None = None) -> None:
        """If the player has just `left` the hole at some place, its course opens at once."""
        super().__init__(services)
        self._records = services.player.records
        self._left = left
        self.chosen = _current_course(services.player) if left is None else left // HOLES
        self._last_open = 0
        self._badges: list[bytes] = []
        self._words: list[bytes] = []  # of the chosen course

    def enter(self) -> None:
        left, self._left = self._left, None
        if left is not None:
            self.nav.open(CourseScreen, self.chosen, self._choose, left)
            return
        self._last_open = last_open(self._records)
        self.title = dotted("Tour", f"{all_stars(self._records)} of {PLACES * MOST_STARS} stars")
        self._spots = self.layout.spots("tour")
        self._map = self.layout.spots("map")
        self._badges = [self._draw_badge(course) for course in range(COURSES)]

    def cover(self) -> None:
        self._spots = self._map = None  # type: ignore[assignment]  # `enter` reads them again
        self._badges = self._words = []
        self.ground = b""

    def _choose(self, course: int) -> None:
        self.chosen = course
        self._words = []

    def _is_finished(self, course: int) -> bool:
        return course <= self._last_open and starred_in(self._records, course) == HOLES

    def _draw_badge(self, course: int) -> bytes:
        fill, ink = self._map.inks[course], theme.INK
        if course > self._last_open:
            fill, ink = theme.BAR, theme.FADED
        elif self._is_finished(course):
            fill = theme.GOLD
        x, y = self._map.stops[course]
        font = self.layout.body
        number = font.text(x, y - font.cap // 2, str(course + 1), ink, CENTRE)
        return moved(self._map.disc, x, y, fill) + number

    def _status(self) -> tuple[str, str]:
        """In full, and briefly."""
        course = self.chosen
        if course > self._last_open:
            need = f"{TO_OPEN} holes of course {course}"
            return f"To open, star {need}", f"Star {need}"
        going = self.services.player.slots[TOUR]
        stars = f"{sum(stars_in(self._records, course))} of {HOLES * MOST_STARS} stars"
        if going and going.in_progress() and going.occasion // HOLES == course:
            hole = f"Hole {going.occasion % HOLES + 1} unfinished"
            return dotted(stars, hole), hole
        line = dotted(stars, "Finished" if self._is_finished(course) else "")
        return line, line

    def _rules_lines(self) -> list[str]:
        return self.layout.lines("about-" + course_rules(self.chosen).name)

    def _visit(self) -> None:
        """Draw the chosen course's landscape and words."""
        layout, spots = self.layout, self._spots
        look = layout.spots(f"course-{self.chosen}")
        self.felt = look.felt
        self.ground = look.day + moved(look.hills, 0, spots.horizon, look.far)
        status = layout.fitting(spots.status, *self._status())
        rules = b""
        for n, line in enumerate(self._rules_lines()):
            rules += layout.label(spots.about, line, theme.WHITE, n * spots.line)
        name = layout.label(spots.name, course_name(self.chosen), theme.INK)
        self._words = [name + layout.label(spots.status, status, theme.INK), rules]

    def items(self) -> list[bytes]:
        if not self._words:
            self._visit()
        x, y = self._map.stops[self.chosen]
        ring = moved(self._map.ring, x, y, theme.WHITE)
        return [self._map.path, ring] + self._badges + self._words

    def prompts(self) -> Prompts:
        return (("ok", "Open"), ("back", "Back"), ("right", "Move"))

    def tap(self, x: int, y: int) -> Action:
        """The first tap on a course shows it, and the next opens it, as does one on its name."""
        if y < self._spots.horizon:
            return "ok"
        miss, nearest = min(
            [((x - a) ** 2 + (y - b) ** 2, n) for n, (a, b) in enumerate(self._map.stops)]
        )
        if miss > self._spots.badge**2:
            return ""
        if nearest == self.chosen:
            return "ok"
        self._choose(nearest)
        return ""

    def act(self, action: Action) -> None:
        if action in ("left", "up", "right", "down"):
            self._choose((self.chosen + (1 if action in ("right", "down") else -1)) % COURSES)
        elif action != "ok":
            super().act(action)
        elif self.chosen > self._last_open:
            self.services.beep(tunes.REFUSED)
            self._choose(self._last_open)
        else:
            self.nav.open(CourseScreen, self.chosen, self._choose)

    def describe(self) -> Description:
        courses = [
            f"Course {course + 1}, {course_name(course)}"
            + (", closed" if course > self._last_open else "")
            for course in range(COURSES)
        ]
        status, _ = self._status()
        return Description([courses[self.chosen], status, " ".join(self._rules_lines())], courses)
