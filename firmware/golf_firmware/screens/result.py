"""A finished game: a word for it over a golf hole, its score, par and best, and the ways on."""

from golf_core.deals.schedule import HOLES
from golf_core.progress.attempt import DAILY, TOUR
from golf_core.progress.settings import ANIMATION
from golf_core.progress.stars import MOST_STARS
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Spots
from golf_firmware.gfx.shapes import box, moved
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table.celebration import CELEBRATION_MS, celebration
from golf_firmware.text import words
from golf_firmware.text.result_notes import notes_on
from golf_firmware.text.result_words import ResultWords
from golf_firmware.text.score_words import counted
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services
from golf_firmware.ui.stand_in import StandIn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FIRST_LOOK_MS = 600  # in which even a slow run of presses does nothing
_FARTHEST = 17  # cards left, beyond which the ball lies no further from the cup


class ResultScreen(Screen):
    """It lies over the table, and hands Undo and Menu down to it."""

    name = "Result"
    mode = "table"

    def __init__(self, services: Services, stand_in: StandIn, just_finished: bool = False) -> None:
        """A review opens over it, and needs the room that its code takes."""
        super().__init__(services)
        self.stand_in = stand_in
        player = services.player
        game = player.attempt.game
        self.title = words.game_title(player.attempt)
        self._spots = Spots()
        self._picture: list[bytes] = []
        self._behind = 0  # how many of its items lie behind the celebration
        self._notes_wait = False
        self._celebration: Callable[[int], list[bytes]] | None = None
        self._began_at: int | None = None  # the celebration
        self._ms = 0  # how far it has come
        if just_finished:
            services.controls.hush("", _FIRST_LOOK_MS)
            counts = game.score() == player.attempt.counted
            self.animating = bool(player.settings[ANIMATION]) and counts and not game.cards_left

    def enter(self) -> None:
        attempt = self.services.player.attempt
        self._shade = theme.SHADE
        if attempt.slot == TOUR:
            self._take_look(attempt.occasion // HOLES)
        else:
            self._spots = self.layout.spots("result", "home")
        self._notes_wait = True  # they take a while, so the rest of the picture goes first
        self._picture = self._draw(self.result_words())
        self._spots.skies.clear()  # to free the one that is not on show

    def _take_look(self, course: int) -> None:
        """Put a course's own sky, hills and felt in place of the usual."""
        self._spots = spots = self.layout.spots("result", f"look-{course}", f"hole-{course}")
        self.felt, self._shade = spots.felt, spots.shade
        self.ground = spots.ground
        spots.distance[0] = moved(spots.hills, 0, spots.horizon, spots.far)

    def cover(self) -> None:
        self.ground = b""
        self._stop_celebrating()
        self._spots = Spots()
        self._picture = []

    def prompts(self) -> Prompts:
        return self.services.controls.ending_prompts("Next")

    def result_words(self) -> ResultWords:
        return ResultWords(self.services.player)

    def _draw(self, result: ResultWords) -> list[bytes]:
        layout, spots = self.layout, self._spots
        picture = [spots.skies[result.is_good], spots.clouds] + spots.distance + spots.scenery
        self._behind = len(picture)
        picture.append(layout.baked(result.headline.replace(" ", "-")))
        verdict = layout.label(spots.verdict, result.verdict, theme.BAR)
        picture.append(self._draw_ball(result.score) + self._draw_stars(result.stars) + verdict)
        for n, (name, number) in enumerate(result.numbers):
            picture.append(self._draw_tile(n, name, number))
        return picture

    def _draw_notes(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        notes = notes_on(self.services.player)
        first_note = notes[0][0]
        items = []
        for n, note in enumerate(notes):
            down = n * spots.line if first_note else spots.line // 2
            line = layout.fitting(spots.note, *note)
            items.append(layout.label(spots.note, line, theme.PALE, down))
        return items

    def _draw_ball(self, cards_left: int) -> bytes:
        """The more cards are left, the further it lies from the cup. After a clear, it is in."""
        if cards_left <= 0:
            return b""
        x, y = self._spots.cup
        nearest, four_cards = self._spots.short
        distance = nearest + min(cards_left, _FARTHEST) * four_cards // 4
        return moved(self._spots.ball, x - distance, y + 3)

    def _draw_stars(self, won: int) -> bytes:
        if not won:
            return b""
        _, _, _, pitch = self._spots.stars
        inks = [theme.GOLD] * won + [theme.SHADE] * (MOST_STARS - won)
        return b"".join([moved(self._spots.star, n * pitch, 0, ink) for n, ink in enumerate(inks)])

    def _draw_tile(self, n: int, name: str, number: str) -> bytes:
        """The first is the player's own, and is white."""
        label, spots = self.layout.label, self._spots
        x, y, width, height = spots.tile
        item = box(x, y, width, height, self._shade if n else theme.WHITE, 5)
        item += label(spots.name, name, theme.PALE if n else self._shade)
        item += label(spots.value, number, theme.WHITE if n else theme.INK)
        across, down = spots.step
        return moved(item, n * across, n * down)

    def items(self) -> list[bytes]:
        if not self._celebration:
            return self._picture
        behind = self._behind
        return self._picture[:behind] + self._celebration(self._ms) + self._picture[behind:]

    def describe(self) -> Description:
        result = self.result_words()
        lines = [result.headline, result.verdict]
        if result.stars:
            lines.append("This earns " + counted(result.stars, "star"))
        leads = {
            "You": "You scored",
            "Rival": "Your rival scored",
            "Par": "Par is",
            "Best": "The best possible is",
        }
        lines += [f"{leads[name]} {number}" for name, number in result.numbers if number != "-"]
        return Description(lines + [note[0] for note in notes_on(self.services.player)])

    def _stop_celebrating(self) -> None:
        self._celebration = None
        self.animating = False

    def busy(self) -> bool:
        return self.animating or self._notes_wait

    def tick(self, now: int) -> bool:
        if self._notes_wait:
            self._notes_wait = False
            self._picture += self._draw_notes()
            return True
        if not self.animating:
            return False
        if self._began_at is None:  # its code loads only now that the notes' has gone
            self._celebration = celebration(self.layout, self._spots)
            self._began_at = now
        self._ms = self.services.clock.ticks_diff(now, self._began_at)
        if self._ms >= CELEBRATION_MS:
            self._stop_celebrating()
        return True

    def key(self, name: str) -> Action:
        return "ok" if name == "n" else super().key(name)

    def tap(self, x: int, y: int) -> Action:
        return "" if self.animating else "draw"

    def act(self, action: Action) -> None:
        services = self.services
        if action:
            self._stop_celebrating()
        if action == "ok":
            if services.player.active == DAILY:  # on the calendar, OK would deal that day again
                services.controls.hush("ok")
            services.flow.carry_on()
        elif action == "draw":
            self.nav.close()
        elif action in ("undo", "menu"):
            self.nav.hand_down(action)
        else:
            services.flow.act_at_end(action)
