"""A piece of art in both of its forms: pixels for a panel, and outlines for a browser."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float64]  # how much of each pixel is inked, from 0 to 1


class Figure(NamedTuple):
    """An outline, placed. A point of its path lies at x + across * its x, and so on, in pixels."""

    trace: Callable[[], str]  # gives an SVG path. It is slow, and only the site's layouts need it.
    across: float
    down: float
    x: float = 0
    y: float = 0


Figures = tuple[Figure, ...]


class Ink(NamedTuple):
    pixels: Pixels
    figures: Figures = ()  # from the top left corner of the pixels

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return len(self.pixels)


def shifted(figures: Figures, x: float, y: float = 0) -> Figures:
    return tuple(figure._replace(x=figure.x + x, y=figure.y + y) for figure in figures)


def squeezed(figures: Figures, share: float) -> Figures:
    """With this share of their width."""
    return tuple(f._replace(x=f.x * share, across=f.across * share) for f in figures)
