"""Draws the handheld round the picture: its case, its buttons and the legend of the keys."""

import numpy as np
from numpy.typing import NDArray

from golf_tools.profiles import Profile
from golf_tools.profiles.inputs import button_names
from golf_tools.sim.pictures import pygame
from golf_tools.window import keys, smooth
from golf_tools.window.case_plan import BEZEL, Plan, first_size, plan_for
from golf_tools.window.legend import Legend, draw_legend
from golf_tools.window.magnifier import Magnifier

GOLD = (255, 196, 32)
_GOLD_SIDE = (176, 128, 10)
_DESK = (14, 18, 17)
_EDGE = (72, 84, 80)
_BODY = (44, 53, 51)
_WELL = (27, 33, 32)  # the hollow that a button sits in
_SURROUND = (8, 11, 10)  # of the glass
_CAP = (230, 228, 216)
_CAP_SIDE = (150, 152, 142)
_INK = (10, 46, 28)
_GAP = 0.1  # the gap round a button, as a share of its width
_ARROWS = {
    "up": [(0, -0.42), (0.44, 0.26), (-0.44, 0.26)],
    "down": [(0, 0.42), (0.44, -0.26), (-0.44, -0.26)],
    "left": [(-0.42, 0), (0.26, 0.44), (0.26, -0.44)],
    "right": [(0.42, 0), (-0.26, 0.44), (-0.26, -0.44)],
}
_RETURN = [
    *[(-0.5, 0.14), (-0.12, -0.18), (-0.12, 0.05), (0.24, 0.05), (0.24, -0.4)],
    *[(0.42, -0.4), (0.42, 0.23), (-0.12, 0.23), (-0.12, 0.46)],
]
_SIGNS = _ARROWS | {"press": _RETURN}


def _grown(rect: pygame.Rect, by: float) -> pygame.Rect:
    return rect.inflate(2 * round(by), 2 * round(by))


class Case:
    """It is made for one size of window, and draws again only what has changed."""

    def __init__(self, profile: Profile, onto: pygame.Surface) -> None:
        self.size = onto.get_size()
        self.plan = plan_for(profile, self.size)
        self._letters = {name: key for key, name in keys.button_keys(button_names(profile)).items()}
        self._magnifier = Magnifier(self.plan.glass)
        self._lit: frozenset[str] | None = None
        self._legend: Legend = ()
        _draw_body(onto, self.plan)

    def label(self, onto: pygame.Surface, legend: Legend) -> list[pygame.Rect]:
        if legend == self._legend:
            return []
        self._legend = legend
        smooth.box(onto, _BODY, self.plan.legend, 0)
        draw_legend(onto, self.plan.legend, legend)
        return [self.plan.legend]

    def show(self, onto: pygame.Surface, picture: NDArray[np.uint8]) -> list[pygame.Rect]:
        return self._magnifier.draw(onto, picture)

    def light(self, onto: pygame.Surface, lit: frozenset[str]) -> list[pygame.Rect]:
        """Draws the buttons, with these down. Like `show`, it says where it drew."""
        if lit == self._lit:
            return []
        self._lit = lit
        # All are cleared before any is drawn, since the squares round them overlap.
        areas = [_grown(rect, rect.w * _GAP) for rect in self.plan.buttons.values()]
        for area in areas:
            smooth.box(onto, _BODY, area, 0)
        for name in self._letters:
            self._draw_button(onto, name, down=name in lit)
        if "up" in self.plan.buttons:
            self._draw_stick(onto, lit)
        return areas

    def _draw_button(self, onto: pygame.Surface, name: str, *, down: bool) -> None:
        rect = self.plan.buttons[name]
        travel = round(rect.w * 0.04)
        cap = rect if down else rect.move(0, -travel)
        smooth.box(onto, _WELL, _grown(rect, rect.w * _GAP), rect.w)
        smooth.box(onto, _GOLD_SIDE if down else _CAP_SIDE, rect.move(0, travel), rect.w)
        smooth.box(onto, GOLD if down else _CAP, cap, rect.w)
        smooth.text(onto, _INK, cap, self._letters[name].upper(), round(rect.w * 0.6), "Bold")

    def _draw_stick(self, onto: pygame.Surface, lit: frozenset[str]) -> None:
        arms = self.plan.buttons
        bars = (arms["up"].union(arms["down"]), arms["left"].union(arms["right"]))
        step = arms["up"].w
        gap = step * _GAP
        travel = round(step * 0.04)
        radius = step * 0.22
        for bar in bars:
            smooth.box(onto, _WELL, _grown(bar, gap), radius + gap)
        for colour, drop in ((_CAP_SIDE, travel), (_CAP, -travel)):
            for bar in bars:
                smooth.box(onto, colour, bar.move(0, drop), radius)
        for name, sign in _SIGNS.items():
            if name in arms:
                cap = arms[name].move(0, -travel)
                if name in lit:
                    smooth.box(onto, GOLD, cap, radius)
                smooth.polygon(onto, _INK, cap, sign)


def _draw_body(onto: pygame.Surface, plan: Plan) -> None:
    unit = plan.unit
    onto.fill(_DESK)
    smooth.box(onto, _EDGE, plan.body, 14 * unit)
    smooth.box(onto, _BODY, _grown(plan.body, -max(1, 0.6 * unit)), 13.4 * unit)
    bezel = _grown(plan.glass, BEZEL * unit)
    smooth.box(onto, _EDGE, bezel.move(0, round(0.5 * unit)), 5 * unit)
    smooth.box(onto, _SURROUND, bezel, 5 * unit)


def portrait(
    profile: Profile, picture: NDArray[np.uint8], legend: Legend = ()
) -> NDArray[np.uint8]:
    """The window as it opens on a small desktop, for the manual. It needs no display."""
    onto = pygame.Surface(first_size(profile, (1366, 768)), depth=32)
    case = Case(profile, onto)
    case.light(onto, frozenset())
    case.show(onto, picture)
    case.label(onto, legend)
    return pygame.surfarray.array3d(onto).swapaxes(0, 1)
