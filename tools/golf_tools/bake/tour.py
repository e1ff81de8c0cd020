"""The Tour's art: the map's trail, and each course's sky, hills and felt."""

from itertools import pairwise
from math import dist
from types import SimpleNamespace
from typing import Any

from golf_core.deals.deal_table import pars_of
from golf_core.deals.schedule import HOLES
from golf_core.deals.tour import COURSES, course_rules, deal_at, places_in
from golf_core.progress.stars import MOST_STARS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, MOST_RADIUS, Font, box
from golf_firmware.gfx.stamps import CARDS_INK
from golf_tools.bake import course
from golf_tools.bake.cards import Art
from golf_tools.bake.glyphs import picture
from golf_tools.bake.looks import LOOKS, Look, Skyline
from golf_tools.bake.typeface import lettering
from golf_tools.layouts import Sections, Size

_SHADE = 0.74  # of the felt's light
_DUSK_BANDS = 4  # few, since each is painted under every card that moves
_BANNER_BANDS = 6

Section = tuple[dict[str, Any], Art]


def _shade(felt: int) -> int:
    return int.from_bytes(bytes(int(part * _SHADE) for part in felt.to_bytes(3, "big")), "big")


class TourArt:
    def __init__(self, layout: Sections, art: SimpleNamespace, size: Size, font: Font) -> None:
        """The font is for the numbers of courses and holes."""
        self._font = font
        self._art = art
        self._width, self._height = size
        self._bar = layout["page"]["bar"]
        self._table_horizon = layout["table"]["horizon"]
        self._tour = SimpleNamespace(**layout["tour"])
        self._course = layout["result"]["course"]

    def _land(self, skyline: Skyline, width: int, horizon: int, colour: int) -> bytes:
        rise = self._art.hills
        land = course.below(lambda along: rise * (1 - skyline(along, width / rise)), width, rise)
        return picture(0, horizon - rise, land, colour)

    def _felt_and_bars(self, horizon: int, felt: int) -> bytes:
        width, bar = self._width, self._bar
        bottom = self._height - bar
        return (
            box(0, horizon, width, bottom - horizon, theme.rgb(felt))
            + box(0, 0, width, bar, theme.BAR)
            + box(0, bottom, width, bar, theme.BAR)
        )

    def _ground(self, sky: tuple[int, int], bands: int, horizon: int, felt: int) -> bytes:
        """All of the screen but its hills. No pixel is painted twice."""
        item = course.sky(0, self._bar, self._width, horizon - self._bar, sky, bands)
        return item + self._felt_and_bars(horizon, felt)

    def _at_the_table(self, look: Look) -> Section:
        """The hills stand on the top edge of the screen, and take whatever ink they are given."""
        colours = {"felt": look.felt, "shade": _shade(look.felt), "far": look.far}
        art: Art = {
            "dusk": self._ground(look.dusk, _DUSK_BANDS, self._table_horizon, look.felt),
            "hills": self._land(look.far_skyline, self._width, 0, CARDS_INK),
        }
        return {name: theme.rgb(colour) for name, colour in colours.items()}, art

    def _on_the_result(self, look: Look) -> Section:
        """On some panels the hole is narrower than the hills, which felt then cuts short.

        The firmware puts the hills in the distance's first place.
        """
        _, top, width, _ = self._course
        horizon, rise = self._art.horizon, self._art.hills
        near = theme.rgb(look.near)
        land = self._land(look.near_skyline, width, horizon, near)
        land += box(0, horizon, width, rise // 2, near)
        if width < self._width:
            land += box(width, horizon - rise, self._width - width, rise, theme.rgb(look.felt))
        ground = self._felt_and_bars(self._bar, look.felt)
        sky = course.sky(0, top, width, horizon - top, look.sky)
        return {"horizon": horizon}, {
            "ground": ground,
            "skies": [sky, sky],
            "distance": [b"", land],
        }

    def _as_a_course(self, number: int, texts: dict[str, str]) -> Section:
        """Its line about the rules and its pars are here too, which saves opening other files."""
        look, rule_set = LOOKS[number], course_rules(number)
        about = texts["about-" + rule_set.name].split("\n")
        pars = pars_of([deal_at(place) for place in places_in(number)], rule_set)
        day = self._ground(look.sky, _BANNER_BANDS, self._tour.horizon, look.felt)
        return {"about": about, "pars": pars}, {"day": day}

    def courses(self, texts: dict[str, str]) -> dict[str, Section]:
        """By the name of the section that each becomes. `texts` are wrapped for this panel."""
        sections = {f"look-{n}": self._at_the_table(look) for n, look in enumerate(LOOKS)}
        sections |= {f"course-{n}": self._as_a_course(n, texts) for n in range(COURSES)}
        return sections | {f"hole-{n}": self._on_the_result(look) for n, look in enumerate(LOOKS)}

    def holes(self, spots: SimpleNamespace) -> Art:
        """A course's tiles, in any ink, with their numbers; and all their stars, dim and gold."""
        font, rim = self._font, spots.rim
        left, top, width, height = spots.tile
        star = font.width(theme.STAR)
        button_width = spots.across * width - 2 * rim
        button_y = top + HOLES // spots.across * height + rim
        grid = box(left + rim, button_y, button_width, spots.button - 2 * rim, CARDS_INK, 3)
        dim = gold = b""
        for hole in range(HOLES):
            down, across = divmod(hole, spots.across)
            x, y = left + across * width, top + down * height
            grid += box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, CARDS_INK, 3)
            x += width // 2 - star  # the first star's, after a number as wide as one
            y += (height - font.cap) // 2
            grid += font.text(x - star * 2 // 3, y, str(hole + 1), theme.WHITE, CENTRE)
            for n in range(MOST_STARS):
                dim += font.text(x + n * star, y, theme.STAR, CARDS_INK)
                gold += font.text(x + n * star, y, theme.STAR, theme.GOLD)
        return {"grid": grid, "stars": [dim, gold]}

    def champion(self) -> bytes:
        """It stands in a course's sky, in place of its two lines of words."""
        words = "Champion!"
        size, _, _ = self._art.headline
        glyph = lettering(words, size)
        height, width = glyph.ink.pixels.shape
        y = self._bar + max(
            1, (self._tour.horizon - self._art.hills // 2 - self._bar - height) // 2
        )
        return picture((self._width - width) // 2, y, glyph.ink, theme.INK, words)

    def _stops(self) -> list[tuple[int, int]]:
        """The middle of each course's badge. The trail zigzags from left to right."""
        tour = self._tour
        x, y, width, height = tour.trail
        size, last_row = tour.badge, tour.rows - 1
        stops = []
        for n in range(COURSES):
            row = last_row - abs(n % (2 * last_row) - last_row)
            across = (width - size) * n // (COURSES - 1)
            stops.append(
                (x + size // 2 + across, y + size // 2 + (height - size) * row // last_row)
            )
        return stops

    def _trail(self, stops: list[tuple[int, int]]) -> bytes:
        """Its dots are few, since a board's heap may have no place for a large item."""
        dot = max(2, self._tour.badge // 7)
        item = b""
        for start, end in pairwise(stops):
            length = dist(start, end)
            steps = round(length / (dot * 2.5))
            for step in range(1, steps):
                is_hidden = min(step, steps - step) * length / steps < self._tour.badge / 2 - dot
                if not is_hidden:
                    x, y = (a + (b - a) * step // steps for a, b in zip(start, end, strict=True))
                    item += box(x - dot // 2, y - dot // 2, dot, dot, theme.PALE, dot // 2)
        return item

    def _badge(self, number: int, x: int, y: int, fill: int, ink: int) -> bytes:
        """Every badge is as many bytes long, so that the firmware can pick one from a row."""
        size, font = self._tour.badge, self._font
        plate = box(x - size // 2, y - size // 2, size, size, fill, min(size // 2, MOST_RADIUS))
        return plate + font.text(x, y - font.cap // 2, str(number), ink, CENTRE)

    def map(self) -> Section:
        """It has a row of badges for each state that a course can be in."""
        stops = self._stops()
        closed = open_ = finished = b""
        for number, (look, (x, y)) in enumerate(zip(LOOKS, stops, strict=True), 1):
            closed += self._badge(number, x, y, theme.BAR, theme.FADED)
            open_ += self._badge(number, x, y, theme.rgb(look.sky[0]), theme.INK)
            finished += self._badge(number, x, y, theme.GOLD, theme.INK)
        return {"stops": stops}, {"path": self._trail(stops), "badges": [closed, open_, finished]}
