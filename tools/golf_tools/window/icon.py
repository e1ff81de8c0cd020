"""The window's icon: a golf flag on a playing card."""

from math import cos, sin, tau

from golf_tools.sim.pictures import pygame
from golf_tools.window import smooth

_FELT = (21, 105, 63)
_DARK = (10, 46, 28)
_CARD = (252, 250, 242)
_RED = (214, 40, 40)


def _oval(x: float, y: float, across: float, down: float) -> list[tuple[float, float]]:
    return [(x + across * cos(tau * n / 48), y + down * sin(tau * n / 48)) for n in range(48)]


def icon(side: int = 128) -> pygame.Surface:
    image = pygame.Surface((side, side), pygame.SRCALPHA)
    image.fill((*_DARK, 0))
    whole = image.get_rect()

    def box(colour: tuple[int, int, int], *in_128ths: int) -> None:
        """The numbers are its x, y, width, height and radius."""
        *place, radius = (number * side // 128 for number in in_128ths)
        smooth.box(image, colour, pygame.Rect(place), radius)

    box(_DARK, 14, 2, 100, 124, 16)
    box(_CARD, 18, 6, 92, 116, 12)
    smooth.polygon(image, _FELT, whole, _oval(0, 0.54, 0.58, 0.23))
    smooth.polygon(image, _DARK, whole, _oval(-0.2, 0.54, 0.18, 0.07))
    smooth.polygon(image, _RED, whole, [(-0.18, -0.74), (0.56, -0.4), (-0.18, -0.06)])
    box(_DARK, 48, 14, 7, 86, 3)
    box(_CARD, 76, 91, 12, 12, 6)
    return image
