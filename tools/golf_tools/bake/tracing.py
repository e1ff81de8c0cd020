"""Traces the art's formulas as SVG paths, which stay smooth at any size."""

from collections.abc import Callable
from functools import cache

import numpy as np
from contourpy import contour_generator
from numpy.typing import NDArray
from shapely import LineString

Points = NDArray[np.float64]  # a row of x and y for each

SIDE = 2000  # of the square that a sign's path fills
_CELLS = 200  # across the grid on which a sign's edge is looked for
_HALVINGS = 8
_TOLERANCE = 0.8  # how far a path may stray from the true edge, in its own units


def path_through(points: Points) -> str:
    """A closed path in whole numbers, with no more of the points than its shape needs."""
    line = LineString(points).simplify(_TOLERANCE, preserve_topology=False)
    kept = np.array(line.coords).round().astype(int)
    x, y = kept[0]
    steps = " ".join(map(str, np.diff(kept, axis=0).ravel()))
    return f"M{x} {y}l{steps}z".replace(" -", "-")


@cache
def trace(is_inked: Callable[[float, float], bool]) -> str:
    """The edge of all that is inked, where x and y go from -1 to 1."""

    def is_inside(x: float, y: float) -> bool:
        return max(abs(x), abs(y)) <= 1 and is_inked(x, y)

    def point_at(column: float, row: float) -> tuple[float, float]:
        """The grid starts half a cell outside the square, so that every edge closes."""
        return (2 * column - 1) / _CELLS - 1, (2 * row - 1) / _CELLS - 1

    def on_the_edge(cell: Points) -> tuple[float, float]:
        """A contour passes midway between two points of the grid. The edge is somewhere there."""
        near, far = np.floor(cell), np.ceil(cell)
        near_is_inside = is_inside(*point_at(*near))
        for _ in range(_HALVINGS):
            middle = (near + far) / 2
            if is_inside(*point_at(*middle)) == near_is_inside:
                near = middle
            else:
                far = middle
        return point_at(*(near + far) / 2)

    places = range(_CELLS + 2)
    grid = [[float(is_inside(*point_at(column, row))) for column in places] for row in places]
    edges = [
        np.array([on_the_edge(cell) for cell in np.asarray(contour)])
        for contour in contour_generator(z=grid, line_type="Separate").lines(0.5)
    ]
    return "".join(path_through((edge + 1) * SIDE / 2) for edge in edges)
