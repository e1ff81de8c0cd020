"""Scales the panel's picture by any factor, so that its dots stay sharp and all of one size.

Each pixel takes the mean of the dots that it covers. Most cover one, and are copies.
"""

import math

import numpy as np
from numpy.typing import NDArray

from golf_tools.sim.pictures import pygame, surface


def _stretch(
    rows: NDArray[np.uint32], first: int, dots: int, pixels: int, span: range
) -> NDArray[np.uint32]:
    """Stretch a picture of `dots` rows to one of `pixels` rows, and give that `span` of them.

    `rows` is the part of the picture that the span needs. It starts at row `first`.
    """
    dot, into = np.divmod(np.arange(span.start, span.stop) * dots, pixels)
    dot -= first
    result = rows[dot]
    # A seam is a row of pixels that covers two rows of dots. The second's share is in 256ths.
    seams = np.flatnonzero(into + dots > pixels)
    share = ((into[seams] + dots - pixels) * 256 // dots).astype(np.uint16)[:, None]
    before = rows[dot[seams]].view(np.uint8)
    after = rows[dot[seams] + 1].view(np.uint8)
    mean = (before * (256 - share) + after * share) >> 8
    result[seams] = mean.astype(np.uint8).view(np.uint32)
    return result


def _span(changed: NDArray[np.bool_], axis: int, pixels: int) -> tuple[slice, range]:
    """Along one axis: the dots to read, and the pixels that the changed dots reach."""
    dots = changed.shape[axis]
    first, last = np.flatnonzero(changed.any(axis=1 - axis))[[0, -1]].tolist()
    reached = range(first * pixels // dots, math.ceil((last + 1) * pixels / dots))
    return slice(max(0, first - 1), last + 2), reached


class Magnifier:
    def __init__(self, glass: pygame.Rect) -> None:
        self._glass = glass
        self._shown: NDArray[np.uint32] | None = None

    def draw(self, onto: pygame.Surface, picture: NDArray[np.uint8]) -> list[pygame.Rect]:
        """Draws what differs from the last picture, and says where."""
        glass = self._glass
        height, width, _ = picture.shape
        if glass.w < width or glass.h < height:
            return [onto.blit(pygame.transform.smoothscale(surface(picture), glass.size), glass)]
        # Each dot becomes one word, of blue, green, red and alpha.
        channels = np.full((height, width, 4), 255, np.uint8)
        channels[..., :3] = picture[..., ::-1]
        dots = channels.view(np.uint32)[..., 0]
        changed = np.ones(dots.shape, np.bool_) if self._shown is None else dots != self._shown
        self._shown = dots
        if not changed.any():
            return []
        rows, ys = _span(changed, 0, glass.h)
        columns, xs = _span(changed, 1, glass.w)
        wide = _stretch(dots[rows, columns].T.copy(), columns.start, width, glass.w, xs)
        whole = _stretch(wide.T.copy(), rows.start, height, glass.h, ys)
        image = pygame.image.frombuffer(whole.data, (len(xs), len(ys)), "BGRA")
        image.set_alpha(None)  # a plain copy, where blending would cost several times as much
        return [onto.blit(image, (glass.x + xs.start, glass.y + ys.start))]
