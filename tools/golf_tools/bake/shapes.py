"""The glyphs that no font has at the right size: suits, arrows, an ace and a one-cell ten.

A shape says whether a point is inked, with x and y from -1 to 1 and y downward.
"""

from collections.abc import Callable

from golf_firmware.ui import theme

Shape = Callable[[float, float], bool]
Picture = list[list[bool]]


def _disc(x: float, y: float, cx: float, cy: float, radius: float) -> bool:
    return (x - cx) * (x - cx) + (y - cy) * (y - cy) <= radius * radius


def _stem(x: float, y: float) -> bool:
    return y > 0 and abs(x) <= max(0.09, (y - 0.5) * 0.95)


def _club(x: float, y: float) -> bool:
    leaves = _disc(x, y, 0, -0.57, 0.44) or _disc(abs(x), y, 0.58, 0.2, 0.43)
    return leaves or _disc(x, y, 0, 0.04, 0.2) or _stem(x, y)


def _diamond(x: float, y: float) -> bool:
    return abs(x) * 1.17 + abs(y) <= 1.07


def _heart(x: float, y: float) -> bool:
    return _disc(abs(x), y, 0.5, -0.42, 0.52) or (y > -0.2 and abs(x) <= (1.06 - y) * 0.78)


def _spade(x: float, y: float) -> bool:
    point = y < 0.05 and abs(x) <= (y + 1.07) * 0.85
    return point or _disc(abs(x), y, 0.5, 0.22, 0.46) or _stem(x, y)


def _up(x: float, y: float) -> bool:
    return y < 0.7 and abs(x) <= (y + 0.9) * 0.62


def _top_left(x: float, y: float) -> bool:
    return x + y <= -0.1 and min(x, y) > -0.85


def _tick(x: float, y: float) -> bool:
    return abs(y - 0.65 + abs(x + 0.3) * 1.15) < 0.42


SUITS: tuple[Shape, ...] = (_club, _diamond, _heart, _spade)
SYMBOLS: dict[str, Shape] = {
    theme.ARROWS["up"]: _up,
    theme.ARROWS["down"]: lambda x, y: _up(x, -y),
    theme.ARROWS["left"]: lambda x, y: _up(y, x),
    theme.ARROWS["right"]: lambda x, y: _up(y, -x),
    theme.CORNERS["a"]: _top_left,
    theme.CORNERS["b"]: lambda x, y: _top_left(x, -y),
    theme.CORNERS["x"]: lambda x, y: _top_left(-x, y),
    theme.CORNERS["y"]: lambda x, y: _top_left(-x, -y),
    theme.DOT: lambda x, y: max(abs(x), abs(y)) < 0.32,
    theme.TICK: _tick,
    theme.CROSS: lambda x, y: abs(abs(x) - abs(y)) < 0.32,
}


# At these sizes the sampled shape is too close to a cross or a spade.
_SMALL_CLUBS = {
    9: "...###... ..#####.. ...###... .#..#..#. ######### ######### .##.#.##. ....#.... ...###...",
    11: "....###.... ...#####... ...#####... ....###.... .##..#..##. ########### "
    "########### ####.#.#### .##..#..##. ....###.... ...#####...",
}


def draw(shape: Shape, size: int) -> Picture:
    """Ink each pixel that the shape covers at least half of."""
    if shape is _club and size in _SMALL_CLUBS:
        return [[cell == "#" for cell in row] for row in _SMALL_CLUBS[size].split()]
    points = [[(2 * p + (2 * s + 1) / 4) / size - 1 for s in range(4)] for p in range(size)]
    return [[sum(shape(x, y) for x in xs for y in ys) >= 8 for xs in points] for ys in points]


def ace(width: int, height: int) -> Picture:
    """A pointed A: a square one is too like an 8 at this size."""
    rows = []
    for y in range(height):
        outer = 1.6 + (width / 2 - 1.6) * y / (height - 1)
        inner = 0 if height * 2 // 3 <= y < height * 2 // 3 + 2 else outer - 2.9
        rows.append([inner <= abs(x + 0.5 - width / 2) <= outer for x in range(width)])
    return rows


def ten(width: int, height: int, stroke: int) -> Picture:
    """A bar and a narrow nought."""
    gap = 2 if width > 11 else 1
    nought = width - stroke - gap
    side = "#" * stroke + "." * (nought - 2 * stroke) + "#" * stroke
    end = ["." + "#" * (nought - 2) + ".", "#" * nought]
    rows = [*end, *[side] * (height - 4), *end[::-1]]
    return [[cell == "#" for cell in "#" * stroke + "." * gap + row] for row in rows]
