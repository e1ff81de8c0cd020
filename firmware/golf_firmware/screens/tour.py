"""The Tour's map: a trail through the courses, in the landscape of the one that is chosen."""

from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import COURSES, PLACES, course_name
from golf_core.progress.attempt import TOUR
from golf_core.progress.player import Player
from golf_core.progress.records import Records
from golf_core.progress.stars import (
    MOST_STARS,
    TO_OPEN,
    all_stars,
    last_open,
    starred_in,
    stars_in,
)
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import MOST_RADIUS, box, moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.course import CourseScreen
from golf_firmware.table import tunes
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_RING = 2  # pixels round the chosen badge
# A course's states, in the order of the layout's rows of badges.
_CLOSED = 0
_OPEN = 1
_FINISHED = 2


def _states_of(records: Records) -> list[int]:
    reached = range(last_open(records) + 1)
    states = [_FINISHED if starred_in(records, course) == HOLES else _OPEN for course in reached]
    return states + [_CLOSED] * (COURSES - len(states))


def _current_course(player: Player) -> int:
    """The one that was last played, unless there is nothing left to do there."""
    if last := player.slots[TOUR]:
        course = last.occasion // HOLES
        if last.in_progress() or starred_in(player.records, course) < HOLES:
            return course
    return last_open(player.records)


class TourScreen(Screen):
    name = "Tour"
    mode = "row"

    def __init__(self, services: Services, course: int | None = None) -> None:
        """The map and a course take each other's place, so that only one is in the heap."""
        super().__init__(services)
        self._records = records = services.player.records
        self.chosen = _current_course(services.player) if course is None else course
        self._states = _states_of(records)
        name = "Tour won" if min(self._states) == _FINISHED else "Tour"
        self.title = dotted(name, f"{all_stars(records)} of {PLACES * MOST_STARS} stars")
        self._spots = self.layout.spots("tour")
        self._badges = self._draw_badges()
        self._about: list[str] = []  # the lines about the chosen course's rules
        self._words: list[bytes] = []  # all the words about that course, as items

    def _draw_badges(self) -> bytes:
        rows = self._spots.badges
        size = len(rows[0]) // COURSES
        return b"".join(
            [rows[state][n * size : (n + 1) * size] for n, state in enumerate(self._states)]
        )

    def _choose(self, course: int) -> None:
        self.chosen = course
        self._words = []

    def _status(self) -> tuple[str, str]:
        """In full, and briefly."""
        course = self.chosen
        if self._states[course] == _CLOSED:
            need = f"{TO_OPEN} holes of course {course}"
            return f"Needs stars on {need}", f"Needs {need}"
        going = self.services.player.slots[TOUR]
        stars = f"{sum(stars_in(self._records, course))} of {HOLES * MOST_STARS} stars"
        if going and going.in_progress() and going.occasion // HOLES == course:
            hole = f"Hole {going.occasion % HOLES + 1} unfinished"
            return dotted(stars, hole), hole
        line = dotted(stars, "Finished" if self._states[course] == _FINISHED else "")
        return line, line

    def _visit(self) -> None:
        """Draw the chosen course's landscape and words."""
        layout, spots = self.layout, self._spots
        look = layout.spots(f"look-{self.chosen}", f"course-{self.chosen}")
        self.felt = look.felt
        self._about = look.about
        self.ground = look.day + moved(look.hills, 0, spots.horizon, look.far)
        status = layout.fitting(spots.status, *self._status())
        rules = b""
        for n, line in enumerate(look.about):
            rules += layout.label(spots.note, line, theme.WHITE, n * spots.line)
        name = layout.label(spots.name, course_name(self.chosen), theme.INK)
        self._words = [name + layout.label(spots.status, status, theme.INK), rules]

    def items(self) -> list[bytes]:
        if not self._words:
            self._visit()
        x, y = self._spots.stops[self.chosen]
        reach = self._spots.badge // 2 + _RING
        ring = box(x - reach, y - reach, 2 * reach, 2 * reach, theme.WHITE, MOST_RADIUS)
        return [self._spots.path, ring, self._badges] + self._words

    def prompts(self) -> Prompts:
        return (("ok", "Open"), ("back", "Back"), ("right", "Move"))

    def tap(self, x: int, y: int) -> Action:
        """The first tap on a course shows it, and the next opens it, as does one on its name."""
        if y < self._spots.horizon:
            return "ok"
        miss, nearest = min(
            [((x - a) ** 2 + (y - b) ** 2, n) for n, (a, b) in enumerate(self._spots.stops)]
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
        elif self._states[self.chosen] == _CLOSED:
            self.services.beep(tunes.REFUSED)
            self._choose(last_open(self._records))
        else:
            self.nav.swap(CourseScreen, self.chosen)

    def _stop_name(self, course: int) -> str:
        state = {_CLOSED: ", closed", _FINISHED: ", finished"}.get(self._states[course], "")
        return f"Course {course + 1}, {course_name(course)}{state}"

    def describe(self) -> Description:
        status, _ = self._status()
        chosen = "The cursor is on " + self._stop_name(self.chosen)
        return Description([chosen, status, " ".join(self._about)])

    def pressables(self) -> list[Pressable]:
        size = self._spots.badge
        found = []
        for course, (x, y) in enumerate(self._spots.stops):
            badge = (x - size // 2, y - size // 2, size, size)
            found.append(Pressable(self._stop_name(course), badge, is_chosen=course == self.chosen))
        return found
