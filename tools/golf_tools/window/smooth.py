"""Shapes and lettering with smooth edges, which pygame's own shapes lack."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from golf_tools.sim.pictures import pygame

Colour = tuple[int, int, int]

_FONTS = Path(__file__).parent.parent / "bake" / "fonts"
_FINER = 4  # a polygon is drawn this many times too large, and then shrunk
_LEGIBLE = 5  # pixels


def box(onto: pygame.Surface, colour: Colour, rect: pygame.Rect, radius: float) -> None:
    """With round corners. A square whose radius is large enough is a disc."""
    radius = max(0.0, min(radius, rect.w / 2, rect.h / 2))
    reach = int(radius)
    for middle in (rect.inflate(-2 * reach, 0), rect.inflate(0, -2 * reach)):
        onto.fill(colour, middle.clip(onto.get_rect()))
    if not reach:
        return
    corner = pygame.Surface((reach, reach), pygame.SRCALPHA)
    corner.fill(colour)
    away = radius - 0.5 - np.arange(reach)
    cover = np.clip(radius + 0.5 - np.hypot(away[:, None], away), 0, 1)
    pygame.surfarray.pixels_alpha(corner)[:] = cover * 255
    for right in (False, True):
        for low in (False, True):
            at = (rect.right - reach if right else rect.x, rect.bottom - reach if low else rect.y)
            onto.blit(pygame.transform.flip(corner, right, low), at)


def polygon(
    onto: pygame.Surface, colour: Colour, rect: pygame.Rect, points: Sequence[tuple[float, float]]
) -> None:
    """The points run from -1 to 1 across the rectangle, and down it."""
    width, height = rect.w * _FINER, rect.h * _FINER
    fine = pygame.Surface((width, height), pygame.SRCALPHA)
    fine.fill((*colour, 0))
    corners = [((x + 1) * width / 2, (y + 1) * height / 2) for x, y in points]
    pygame.draw.polygon(fine, colour, corners)
    onto.blit(pygame.transform.smoothscale(fine, rect.size), rect)


@lru_cache(maxsize=8)
def font(size: int, weight: str) -> pygame.font.Font:
    pygame.font.init()
    try:
        return pygame.font.Font(_FONTS / f"BarlowSemiCondensed-{weight}.woff", size)
    except (OSError, pygame.error):  # a FreeType built without zlib cannot read WOFF
        return pygame.font.Font(None, round(size * 1.25))


def width_of(words: str, size: int, weight: str) -> int:
    return font(size, weight).size(words)[0] if size >= _LEGIBLE else 0


def text(
    onto: pygame.Surface, colour: Colour, rect: pygame.Rect, words: str, size: int, weight: str
) -> None:
    """Centred by the height of a capital. Too small to read, it is left out."""
    if size < _LEGIBLE:
        return
    face = font(size, weight)
    capital = face.render("H", antialias=True, color=colour).get_bounding_rect(128)
    image = face.render(words, antialias=True, color=colour)
    x = rect.x + (rect.w - image.get_width()) // 2
    y = rect.y + (rect.h - capital.h) // 2
    onto.blit(image, (x, y - capital.y))
