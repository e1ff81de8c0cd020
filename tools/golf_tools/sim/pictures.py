"""Pictures as pygame surfaces and PNG files."""

import io
import os
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from golf_tools.files import write_whole

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame  # noqa: E402  (the line above keeps its greeting off standard output)


def surface(picture: NDArray[np.uint8]) -> pygame.Surface:
    return pygame.surfarray.make_surface(picture.swapaxes(0, 1))


def is_png(data: bytes) -> bool:
    return data.startswith(b"\x89PNG\r\n\x1a\n")


def save_png(picture: NDArray[np.uint8], path: Path) -> None:
    data = io.BytesIO()
    pygame.image.save(surface(picture), data, "picture.png")
    write_whole(path, data.getvalue())
