"""The computer's speaker, which takes the place of a board's buzzer in the window."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from golf_tools.sim.pictures import pygame
from golf_tools.window import tones

_TUNES_AT_ONCE = 4  # any more are dropped, so that a burst of moves is not loud
_STDERR = 2


@contextmanager
def _stderr_hidden() -> Iterator[None]:
    """With no sound card, Linux's sound library prints eight lines of errors by itself."""
    kept = os.dup(_STDERR)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STDERR)
        yield
    finally:
        os.dup2(kept, _STDERR)
        os.close(kept)


class Speaker:
    """The mixer takes a whole tune, and plays it on its own thread. So a tune keeps its time, and
    ends, however busy the game is. With no audio device, this is silent."""

    playing = False  # the game's loop never has to `tick` a tune along

    def __init__(self) -> None:
        with _stderr_hidden(), suppress(pygame.error):
            # Allowing no changes makes SDL convert our samples to whatever the device takes.
            pygame.mixer.init(tones.RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(_TUNES_AT_ONCE)

    def play(self, notes: tuple[int, ...]) -> None:
        """Start a tune, in Hz. Unlike a buzzer, this lets the last tune finish: every tune is
        short, and the mixer clicks when it stops or fades a sound."""
        if notes and pygame.mixer.get_init():
            pygame.mixer.Sound(buffer=tones.samples(notes).tobytes()).play()

    def tick(self, now: int) -> None:
        pass
