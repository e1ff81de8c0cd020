"""A course of the Tour: its nine holes and their stars, over a button for what comes next."""

from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import COURSES, course_name, course_rules
from golf_core.progress.attempt import TOUR
from golf_core.progress.settings import ANIMATION
from golf_core.progress.stars import (
    FINISHED,
    MOST_STARS,
    TO_OPEN,
    has_finished_tour,
    is_struggling,
    score_at,
    stars_in,
    take_milestone,
)
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.screens.practice import PracticeScreen
from golf_firmware.table import tunes
from golf_firmware.text.score_words import counted
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services
from golf_firmware.ui.tiles import Tiles

_BUTTON = HOLES  # its place, after the tiles
_FINALE = (0, 8, 2, 6, 1, 7, 3, 5, 4)  # the tiles that a finished course's fireworks burst over
_FIRST_LOOK_MS = 400
_INKS = (theme.GOLD, theme.WHITE, theme.WARNING)  # of the fireworks
_TOUR_WON = "You have won the Tour!"
_TOUR_FINALES = 3  # times as many, for the whole Tour


class CourseScreen(Screen):
    name = "Course"
    mode = "row"

    def __init__(self, services: Services, course: int, left: int | None = None) -> None:
        """`left` is the place of the hole that the player has just come from, if any."""
        super().__init__(services)
        player = services.player
        self.title = dotted(f"Course {course + 1}", course_rules(course).title)
        self._course = course
        self._first = course * HOLES  # the place of its first hole
        self._stars = stars_in(player.records, course)
        is_held_up = self._next_course() == course
        self._needs_practice = left is not None and is_held_up and is_struggling(player.recent)
        if left is not None:  # or a second press of Next would deal another hole
            services.controls.hush("ok", _FIRST_LOOK_MS)
        going = player.slots[TOUR]
        self._unfinished = going.occasion - self._first if going and going.in_progress() else -1
        if left is None and 0 <= self._unfinished < HOLES:
            self.chosen = self._unfinished
        else:
            self.chosen = self._weakest_from(0 if left is None else left - self._first + 1)
        self._news = ""  # of a milestone, until the next press
        self._fireworks: tuple[int, ...] = ()  # the tiles that they burst over
        self._sky_words = b""
        self._tiles: Tiles
        self._picture: list[bytes] = []
        if milestone := take_milestone(player.records, course):
            self._celebrate(milestone)

    def _weakest_from(self, start: int) -> int:
        """The first of the holes with fewest stars, going round from this one."""
        holes = [(start + ahead) % HOLES for ahead in range(HOLES)]
        return min(holes, key=lambda hole: self._stars[hole])

    def _celebrate(self, milestone: int) -> None:
        services = self.services
        if has_finished_tour(services.player.records):
            self._news = _TOUR_WON
            self._fireworks = _FINALE * _TOUR_FINALES
        elif milestone == FINISHED:
            self._news = "Course finished!"
            self._fireworks = _FINALE
        else:
            self._news = course_name(self._course + 1) + " is open!"
            self._fireworks = (_BUTTON,) * 2
        if milestone == FINISHED:
            self.chosen = _BUTTON
        services.beep(tunes.CLEARED)
        services.controls.hush("ok")
        self.animating = bool(services.player.settings[ANIMATION])

    def enter(self) -> None:
        layout = self.layout
        self._spots = spots = layout.spots(
            "holes", f"look-{self._course}", f"course-{self._course}"
        )
        self.felt = spots.felt
        self.ground = spots.day + moved(spots.hills, 0, spots.horizon, spots.far)
        self._tiles = tiles = Tiles(layout, spots, HOLES)
        button = tiles.label(_BUTTON, self._button_label(), theme.WHITE)
        self._picture = [moved(spots.grid, 0, 0, spots.shade), self._draw_stars(), button]

    def cover(self) -> None:
        self._tiles = self._spots = None  # type: ignore[assignment]  # `enter` makes them again
        self._picture = []
        self.ground = b""
        self.animating = False

    def _draw_stars(self) -> bytes:
        """The layout has every star twice over: as it is until it has been won, and after."""
        dim, gold = self._spots.stars
        dim = moved(dim, 0, 0, self.felt)
        star_bytes = len(gold) // (HOLES * MOST_STARS)
        parts = []
        for hole, won in enumerate(self._stars):
            first = hole * MOST_STARS * star_bytes
            first_dim = first + won * star_bytes
            parts += [gold[first:first_dim], dim[first_dim : first + MOST_STARS * star_bytes]]
        return b"".join(parts)

    def _next_course(self) -> int:
        """This one, if no other has been opened by it."""
        has_opened = HOLES - self._stars.count(0) >= TO_OPEN
        return min(self._course + 1, COURSES - 1) if has_opened else self._course

    def _button_label(self) -> str:
        if self._needs_practice:
            return "Stuck? Try Practice"
        course = self._next_course()
        return "Back to the map" if course == self._course else "On to " + course_name(course)

    def _status(self) -> str:
        hole = self.chosen
        if self._news:
            return self._news
        if hole == _BUTTON:
            short = self._stars.count(0) - (HOLES - TO_OPEN)
            if short > 0 and self._course < COURSES - 1:
                return f"Win a star on {counted(short, 'more hole')}"
            return f"{sum(self._stars)} of {HOLES * MOST_STARS} stars"
        par = self._spots.pars[hole]
        score = score_at(self.services.player.records, self._first + hole)
        yours = "" if score is None else f"You {score}"
        return dotted(
            f"Hole {hole + 1}", f"Par {par}", "Unfinished" if hole == self._unfinished else yours
        )

    def _draw_sky_words(self) -> bytes:
        layout, spots = self.layout, self._spots
        if self._news == _TOUR_WON:
            return layout.baked("champion")
        name = layout.label(spots.name, course_name(self._course), theme.INK)
        return name + layout.label(spots.status, self._status(), theme.INK)

    def items(self) -> list[bytes]:
        if not self._sky_words:
            self._sky_words = self._draw_sky_words()
        cursor = self._tiles.plate(self.chosen, theme.WHITE, is_chosen=True)
        return [cursor] + self._picture + [self._sky_words] + self._tiles.fireworks

    def tick(self, now: int) -> bool:
        if not self.animating:
            return False
        self.animating = self._tiles.show_fireworks(self._fireworks, _INKS, self.services.clock)
        return True

    def prompts(self) -> Prompts:
        verb = "Go" if self.chosen == _BUTTON else "Play"
        return (("ok", verb), ("back", "Back"), ("right", "Move"))

    def tap(self, x: int, y: int) -> Action:
        place = self._tiles.place_at(x, y)
        if place < 0:
            return ""
        if not self.services.controls.ignores("ok"):
            self.chosen = place
        return "ok"

    def act(self, action: Action) -> None:
        if not action:
            return
        self._news = ""
        self._sky_words = b""
        self.animating = False
        self._tiles.stop_fireworks()
        if action == "ok":
            self._open_chosen()
        elif action in ("left", "right", "up", "down"):
            self.chosen = self._tiles.place_beside(self.chosen, action)
        elif action == "back":
            self.services.flow.back_to_map(self._course)

    def _open_chosen(self) -> None:
        if self.chosen != _BUTTON:
            self.services.flow.tour_hole(self._first + self.chosen)
        elif self._needs_practice:
            self.nav.swap(PracticeScreen)
        else:
            self.services.flow.back_to_map(self._next_course())

    def _tile_names(self) -> list[str]:
        names = [f"Hole {n}, {counted(stars, 'star')}" for n, stars in enumerate(self._stars, 1)]
        return names + [self._button_label()]

    def describe(self) -> Description:
        status = self._status().replace(theme.DOT + "You ", theme.DOT + "you scored ")
        chosen = "The cursor is on " + self._tile_names()[self.chosen]
        return Description(["This is " + course_name(self._course), status, chosen])

    def pressables(self) -> list[Pressable]:
        return self._tiles.as_pressables(self._tile_names(), self.chosen)
