"""The signs that the typeface lacks: suits, arrows, a star and so on.

An outline says whether a point is inked, with x and y from -1 to 1 and y downward.
"""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from golf_firmware.gfx import theme
from golf_tools.bake.ink import Figure, Ink
from golf_tools.bake.tracing import SIDE, trace

Outline = Callable[[float, float], bool]
_SAMPLES = 6  # across a pixel


def _disc(x: float, y: float, cx: float = 0, cy: float = 0, radius: float = 1) -> bool:
    return (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius


def _stem(x: float, y: float) -> bool:
    return y > 0 and abs(x) <= max(0.09, (y - 0.5) * 0.8)


def _club(x: float, y: float) -> bool:
    leaves = _disc(x, y, 0, -0.56, 0.44) or _disc(abs(x), y, 0.56, 0.2, 0.44)
    return leaves or _disc(x, y, 0, 0.04, 0.24) or _stem(x, y)


def _diamond(x: float, y: float) -> bool:
    return abs(x) * 1.2 + abs(y) <= 1.05


def _heart(x: float, y: float) -> bool:
    point = y > -0.15 and abs(x) <= (1.02 - y) * 0.78
    return point or _disc(abs(x), y, 0.48, -0.42, 0.51) or _disc(x, y, 0, -0.2, 0.1)


def _spade(x: float, y: float) -> bool:
    point = y < -0.05 and abs(x) <= (y + 1.05) * 0.84
    return point or _disc(abs(x), y, 0.48, 0.22, 0.46) or _disc(x, y, 0, 0, 0.3) or _stem(x, y)


def _up(x: float, y: float) -> bool:
    return y < 0.5 and abs(x) <= (y + 0.85) * 0.62


def _top_left(x: float, y: float) -> bool:
    return x + y <= -0.1 and min(x, y) > -0.8


def _tick(x: float, y: float) -> bool:
    return abs(y - 0.65 + abs(x + 0.3) * 1.15) < 0.36


def _star(x: float, y: float) -> bool:
    """Its ten half arms are alike, so the point is turned into the first of them."""
    y -= 0.1
    angle = abs((math.atan2(x, -y) + math.pi / 5) % (2 * math.pi / 5) - math.pi / 5)
    return math.hypot(x, y) * (math.cos(angle) + 2.2 * math.sin(angle)) <= 1.12


SUITS: tuple[Outline, ...] = (_club, _diamond, _heart, _spade)
SYMBOLS: dict[str, Outline] = {
    theme.ARROWS["up"]: _up,
    theme.ARROWS["down"]: lambda x, y: _up(x, -y),
    theme.ARROWS["left"]: lambda x, y: _up(y, x),
    theme.ARROWS["right"]: lambda x, y: _up(y, -x),
    theme.CORNERS["a"]: _top_left,
    theme.CORNERS["b"]: lambda x, y: _top_left(x, -y),
    theme.CORNERS["x"]: lambda x, y: _top_left(-x, y),
    theme.CORNERS["y"]: lambda x, y: _top_left(-x, -y),
    theme.DOT: lambda x, y: _disc(x, y, 0, 0.1, 0.3),
    theme.TICK: _tick,
    theme.CROSS: lambda x, y: abs(abs(x) - abs(y)) < 0.3 and abs(x) + abs(y) < 1.7,
    theme.STAR: _star,
}


@cache
def draw(outline: Outline, width: int, height: int | None = None) -> Ink:
    """Each pixel's ink is the share of a grid of points in it that are inside the outline."""
    height = height or width
    xs, ys = ((np.arange(n * _SAMPLES) + 0.5) * 2 / (n * _SAMPLES) - 1 for n in (width, height))
    inked = np.array([[outline(x, y) for x in xs.tolist()] for y in ys.tolist()])
    pixels = inked.reshape(height, _SAMPLES, width, _SAMPLES).mean(axis=(1, 3))
    return Ink(pixels, (Figure(partial(trace, outline), width / SIDE, height / SIDE),))


def oval(width: int, height: int) -> Ink:
    return draw(_disc, width, height)


def rounded(width: int, height: int, radius: int) -> Ink:
    disc = oval(2 * radius, 2 * radius).pixels
    across = np.hstack([disc[:, :radius], np.ones((2 * radius, width - 2 * radius))])
    across = np.hstack([across, disc[:, radius:]])
    pixels = np.vstack([across[:radius], np.ones((height - 2 * radius, width)), across[radius:]])
    turn = f"A{radius} {radius} 0 0 1"
    path = (
        f"M0 {radius}{turn} {radius} 0H{width - radius}{turn} {width} {radius}"
        f"V{height - radius}{turn} {width - radius} {height}H{radius}{turn} 0 {height - radius}z"
    )
    return Ink(pixels, (Figure(lambda: path, 1, 1),))
