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


def _wipe(image: pygame.Surface, rect: pygame.Rect, radius: float) -> None:
    """Paint over some lettering, in the colour of the spot just above it."""
    red, green, blue, _ = image.get_at((rect.centerx, rect.top - 1))
    smooth.box(image, (red, green, blue), rect, radius)


def board_picture(profile: Profile) -> bytes:
    """A PNG of the window's case, without the names of the computer's keys."""
    image = pygame.Surface((2 * SIZE[0], 2 * SIZE[1]), depth=32)
    case = Case(profile, image)
    case.light(image, frozenset())
    case.show(image, _table(profile))
    _wipe(image, case.plan.legend.inflate(2, 2), 0)
    if scheme(profile) == "corners":
        for button in case.plan.buttons.values():
            _wipe(image, button.scale_by(0.74), button.w)
    data = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(image, SIZE), data, "board.png")
    return data.getvalue()
