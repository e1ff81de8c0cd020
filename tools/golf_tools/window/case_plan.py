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
_CLUSTER_ROOM, _CORNER_ROOM = (54, 88), (25, 40)
# A button's place in its cluster and its width, as shares of that room.
_PAD = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0), "press": (0, 0)}
_PAD_STEP = 0.27
_FOUR = {"x": (0, -0.27), "a": (0.27, 0), "b": (0, 0.27), "y": (-0.27, 0)}
_TWO = {"a": (0.17, -0.2), "b": (-0.17, 0.2)}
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
    if not button_names(profile):
        return _RIM - BEZEL, _RIM - BEZEL
    return _CORNER_ROOM if scheme(profile) == "corners" else _CLUSTER_ROOM


def _extent(profile: Profile, upright: bool, room: float) -> tuple[float, float]:
    """Of the case and its margin. Upright, the buttons are not beside the glass but below it,
    or on a four-corner board above and below."""
    width, height = _glass_size(profile)
    width, height = width + 2 * _MARGIN, height + 2 * _MARGIN + BEZEL + _LEGEND
    if not upright:
        return width + 2 * (BEZEL + room), height + _RIM
    above = BEZEL + room if scheme(profile) == "corners" else _RIM
    return width + 2 * _RIM, height + above + room


def first_size(profile: Profile, desktop: tuple[int, int]) -> tuple[int, int]:
    """A window that the case fills, with the glass at a whole scale if there is room for one."""
    width, height = _extent(profile, False, _rooms(profile)[0] * 1.15)
    units_a_dot = _glass_size(profile)[0] / profile["size"][0]
    scale = min(0.9 * desktop[0] / width, 0.85 * desktop[1] / height) * units_a_dot
    scale = min(int(scale), max(3, desktop[1] // 400)) if scale >= 2 else scale
    return round(width * scale / units_a_dot), round(height * scale / units_a_dot)


def plan_for(profile: Profile, size: tuple[int, int]) -> Plan:
    least, most = _rooms(profile)
    corners = scheme(profile) == "corners"

    def unit_if(upright: bool) -> float:
        width, height = _extent(profile, upright, least)
        return min(size[0] / width, size[1] / height)

    upright = unit_if(True) > 1.1 * unit_if(False)  # only for a glass that is plainly larger
    unit = unit_if(upright) or 1e-3
    spare = size[upright] / unit - _extent(profile, upright, least)[upright]
    room = min(most, least + spare / (1 if upright and not corners else 2))
    width, height = (length - 2 * _MARGIN for length in _extent(profile, upright, room))
    left, top = (size[0] / unit - width) / 2, (size[1] / unit - height) / 2

    def rect(x: float, y: float, across: float, down: float) -> pygame.Rect:
        """About a centre, which is measured from the case's top left."""
        w, h = max(1, round(across * unit)), max(1, round(down * unit))
        return pygame.Rect(round((left + x) * unit - w / 2), round((top + y) * unit - h / 2), w, h)

    glass_w, glass_h = _glass_size(profile)
    middle = (BEZEL + room if upright and corners else _RIM) + glass_h / 2
    out_x, out_y = glass_w / 2 + BEZEL + room / 2, glass_h / 2 + BEZEL + room / 2
    buttons, fitted = {}, button_names(profile)
    if corners:
        side = room * 0.7
        dx, dy = ((glass_w - side) / 2 - 4, out_y) if upright else (out_x, (glass_h - side) / 2 - 4)
        for name, (x, y) in _CORNERS.items():
            buttons[name] = rect(width / 2 + x * dx, middle + y * dy, side, side)
    else:
        dx, cy = (glass_w * 0.3, middle + out_y + 2) if upright else (out_x, middle)
        step = max(1, round(room * _PAD_STEP * unit))  # whole pixels, so that the arms meet
        hub = rect(width / 2 - dx, cy, step / unit, step / unit)
        for name, (x, y) in _PAD.items():
            if name in fitted:
                buttons[name] = hub.move(x * step, y * step)
        four = "x" in fitted
        side = room * (0.3 if four else 0.38)
        places: dict[str, tuple[float, float]] = dict(
            _FOUR if four else _TWO if "a" in fitted else {}
        )
        if profile.get("name") in _IN_A_COLUMN and places and not upright:
            order, pitch = sorted(places), min(0.6, 0.7 * glass_h / room / len(places))
            places = {name: (0, (n - (len(order) - 1) / 2) * pitch) for n, name in enumerate(order)}
            side = room * 0.42
        for name, (across, down) in places.items():
            buttons[name] = rect(width / 2 + dx + across * room, cy + down * room, side, side)
    return Plan(
        unit,
        rect(width / 2, height / 2, width, height),
        rect(width / 2, middle, glass_w, glass_h),
        rect(width / 2, height - _LEGEND / 2 - 0.5, width - 2 * _RIM - 6, 11),
        buttons,
    )
