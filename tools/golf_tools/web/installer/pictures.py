"""A picture of each board, by which its owner can pick it."""

import io
import tempfile
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from golf_core.game.rules import RULE_SETS
from golf_tools.profiles import Profile
from golf_tools.profiles.inputs import scheme
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pictures import pygame
from golf_tools.window import smooth
from golf_tools.window.case import Case

SIZE = (400, 270)  # twice what the page shows, for a fine screen
_DEAL = 2


def _table(profile: Profile) -> NDArray[np.uint8]:
    with tempfile.TemporaryDirectory() as folder:
        sim = Simulator(profile, Path(folder), 1, lambda: UNSET_CLOCK)
        sim.app.start(lambda services: services.player.deal(_DEAL, RULE_SETS[0]))
        sim.settle()
        return sim.picture()


def _blank(image: pygame.Surface, button: pygame.Rect) -> None:
    """Paint over its letter, in the colour of the spot just above that."""
    middle = button.scale_by(0.74)
    red, green, blue, _ = image.get_at((middle.centerx, middle.top - 1))
    smooth.box(image, (red, green, blue), middle, middle.w)


def board_picture(profile: Profile) -> bytes:
    """A PNG of the window's case."""
    image = pygame.Surface((2 * SIZE[0], 2 * SIZE[1]), depth=32)
    case = Case(profile, image)
    case.light(image, frozenset())
    case.show(image, _table(profile))
    if scheme(profile) == "corners":  # these are lettered with the computer's keys
        for button in case.plan.buttons.values():
            _blank(image, button)
    data = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(image, SIZE), data, "board.png")
    return data.getvalue()
