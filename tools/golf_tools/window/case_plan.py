"""Where the glass, the buttons and the legend lie in a window of any size.

Lengths are in units, of which a square glass has 240 a side. Any other glass has the same area.
"""

from math import dist, sqrt
from typing import NamedTuple

from golf_tools.profiles import Profile
from golf_tools.profiles.inputs import button_names, scheme
from golf_tools.sim.pictures import pygame

BEZEL = 4
_RIM = 9  # from the glass to the edge of the case, where there are no buttons
_LEGEND = 19
_MARGIN = 2
# The least and the most room for the buttons, which grow only into what the glass cannot use.
_CLUSTER_ROOM = (54, 88)
_CORNER_ROOM = (25, 40)
# The stick's parts, in steps from its hub.
_STICK = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0), "press": (0, 0)}
# That step, and each lettered button's place in its cluster, as shares of the buttons' room.
_STICK_STEP = 0.27
_Places = dict[str, tuple[float, float]]
_FOUR: _Places = {"x": (0, -0.27), "a": (0.27, 0), "b": (0, 0.27), "y": (-0.27, 0)}
_TWO: _Places = {"a": (0.17, -0.2), "b": (-0.17, 0.2)}
_IN_A_COLUMN = ("waveshare-1.3", "waveshare-1.14")  # these have theirs down the glass's side
_CORNERS = {"a": (-1, -1), "x": (1, -1), "b": (-1, 1), "y": (1, 1)}


class Plan(NamedTuple):
    unit: float  # in pixels
    body: pygame.Rect
    glass: pygame.Rect
    legend: pygame.Rect
    buttons: dict[str, pygame.Rect]

    def button_at(self, point: tuple[int, int]) -> str:
        """The nearest button, if the point is on it or only just off."""
        if not self.buttons:
            return ""
        name = min(self.buttons, key=lambda name: dist(point, self.buttons[name].center))
        rect = self.buttons[name]
        return name if dist(point, rect.center) <= rect.w * 0.75 else ""


def _glass_size(profile: Profile) -> tuple[float, float]:
    width, height = profile["size"]
    return 240 * sqrt(width / height), 240 * sqrt(height / width)


def _rooms(profile: Profile) -> tuple[int, int]:
    """The least and the most room that this board's buttons take."""
    if not button_names(profile):
        return _RIM - BEZEL, _RIM - BEZEL
    return _CORNER_ROOM if scheme(profile) == "corners" else _CLUSTER_ROOM


def _above_glass(profile: Profile, room: float, *, upright: bool) -> float:
    return BEZEL + room if upright and scheme(profile) == "corners" else _RIM


def _extent(profile: Profile, room: float, *, upright: bool) -> tuple[float, float]:
    """The size of the case and its margin, with this much room for the buttons.

    On an upright case the buttons are not beside the glass but below it, or on a four-corner
    board, above and below.
    """
    glass_width, glass_height = _glass_size(profile)
    width = glass_width + 2 * _MARGIN
    height = glass_height + 2 * _MARGIN + BEZEL + _LEGEND
    if upright:
        return width + 2 * _RIM, height + _above_glass(profile, room, upright=True) + room
    return width + 2 * (BEZEL + room), height + _RIM


def first_size(profile: Profile, desktop: tuple[int, int]) -> tuple[int, int]:
    """A window that the case fills, with the glass at a whole scale if there is room for one."""
    desktop_width, desktop_height = desktop
    least_room, _ = _rooms(profile)
    width, height = _extent(profile, least_room * 1.15, upright=False)
    units_a_dot = _glass_size(profile)[0] / profile["size"][0]
    # The scale is the window's pixels for each of the panel's dots.
    scale = min(0.9 * desktop_width / width, 0.85 * desktop_height / height) * units_a_dot
    if scale >= 2:
        scale = min(int(scale), max(3, desktop_height // 400))
    return round(width * scale / units_a_dot), round(height * scale / units_a_dot)


def _largest_unit(profile: Profile, window: tuple[int, int], *, upright: bool) -> float:
    """The pixels in a unit, if the case is as large as this window allows."""
    least_room, _ = _rooms(profile)
    width, height = _extent(profile, least_room, upright=upright)
    return min(window[0] / width, window[1] / height)


class _Planner:
    """Fits a board's case to a window. Places are in units, from the case's top left."""

    def __init__(self, profile: Profile, window: tuple[int, int]) -> None:
        self._profile = profile
        self._names = button_names(profile)
        self._corners = scheme(profile) == "corners"
        upright_unit = _largest_unit(profile, window, upright=True)
        wide_unit = _largest_unit(profile, window, upright=False)
        self._upright = upright_unit > 1.1 * wide_unit  # only if its glass is plainly larger
        self._unit = (upright_unit if self._upright else wide_unit) or 1e-3  # a window may be empty
        self._room = self._room_for_buttons(window)

        width, height = _extent(profile, self._room, upright=self._upright)
        self._width = width - 2 * _MARGIN
        self._height = height - 2 * _MARGIN
        self._left = (window[0] / self._unit - self._width) / 2
        self._top = (window[1] / self._unit - self._height) / 2
        self._glass_width, self._glass_height = _glass_size(profile)
        # The centre of the glass, and how far from that the middle of the buttons' room is.
        self._x = self._width / 2
        self._y = _above_glass(profile, self._room, upright=self._upright) + self._glass_height / 2
        self._to_side = self._glass_width / 2 + BEZEL + self._room / 2
        self._to_foot = self._glass_height / 2 + BEZEL + self._room / 2

    def _room_for_buttons(self, window: tuple[int, int]) -> float:
        least, most = _rooms(self._profile)
        axis = 1 if self._upright else 0
        needed = _extent(self._profile, least, upright=self._upright)[axis]
        spare = window[axis] / self._unit - needed
        sides = 1 if self._upright and not self._corners else 2
        return min(most, least + spare / sides)

    def _rect(self, x: float, y: float, across: float, down: float) -> pygame.Rect:
        """The window's pixels for a rectangle with its centre at x and y."""
        width = max(1, round(across * self._unit))
        height = max(1, round(down * self._unit))
        left = round((self._left + x) * self._unit - width / 2)
        top = round((self._top + y) * self._unit - height / 2)
        return pygame.Rect(left, top, width, height)

    def _corner_buttons(self) -> dict[str, pygame.Rect]:
        side = self._room * 0.7
        if self._upright:
            dx, dy = (self._glass_width - side) / 2 - 4, self._to_foot
        else:
            dx, dy = self._to_side, (self._glass_height - side) / 2 - 4
        return {
            name: self._rect(self._x + x * dx, self._y + y * dy, side, side)
            for name, (x, y) in _CORNERS.items()
        }

    def _stick(self, x: float, y: float) -> dict[str, pygame.Rect]:
        # The step is in whole pixels, so that the arms meet.
        step = max(1, round(self._room * _STICK_STEP * self._unit))
        hub = self._rect(x, y, step / self._unit, step / self._unit)
        return {
            name: hub.move(across * step, down * step)
            for name, (across, down) in _STICK.items()
            if name in self._names
        }

    def _lettered_buttons(self, x: float, y: float) -> dict[str, pygame.Rect]:
        if "a" not in self._names:
            return {}
        room = self._room
        places, width = (_FOUR, 0.3) if "x" in self._names else (_TWO, 0.38)
        if self._profile.get("name") in _IN_A_COLUMN and not self._upright:
            pitch = min(0.6, 0.7 * self._glass_height / room / len(places))
            middle = (len(places) - 1) / 2
            places = {name: (0, (n - middle) * pitch) for n, name in enumerate(sorted(places))}
            width = 0.42
        return {
            name: self._rect(x + across * room, y + down * room, room * width, room * width)
            for name, (across, down) in places.items()
        }

    def _buttons(self) -> dict[str, pygame.Rect]:
        if self._corners:
            return self._corner_buttons()
        if self._upright:
            dx, y = self._glass_width * 0.3, self._y + self._to_foot + 2
        else:
            dx, y = self._to_side, self._y
        return self._stick(self._x - dx, y) | self._lettered_buttons(self._x + dx, y)

    def plan(self) -> Plan:
        legend_y = self._height - _LEGEND / 2 - 0.5
        return Plan(
            unit=self._unit,
            body=self._rect(self._x, self._height / 2, self._width, self._height),
            glass=self._rect(self._x, self._y, self._glass_width, self._glass_height),
            legend=self._rect(self._x, legend_y, self._width - 2 * _RIM - 6, 11),
            buttons=self._buttons(),
        )


def plan_for(profile: Profile, window: tuple[int, int]) -> Plan:
    return _Planner(profile, window).plan()
