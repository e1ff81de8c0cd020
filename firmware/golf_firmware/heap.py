"""Keeping MicroPython's heap roomy and quick. None of this is for CPython."""

import gc
import sys

_SCREENS = "golf_firmware.screens"
_RESIDENT = ("table", "menu", "choices", "deals")


def unload_rare_screens() -> None:
    """Give back what their code takes, once they have closed. Opening one imports it again."""
    for name in [name for name in sys.modules if name.startswith(_SCREENS + ".")]:
        short = name[len(_SCREENS) + 1 :]
        if short not in _RESIDENT:
            del sys.modules[name]
            delattr(sys.modules[_SCREENS], short)


def tidy() -> None:
    """Collect now, rather than in the middle of a move.

    The allocator searches from its lowest free block, and only one-block objects move that
    mark. So plug the small holes with such objects, up to the first open stretch: otherwise
    every larger allocation scans the whole heap, which adds 6 ms to a move.
    """
    gc.collect()
    last = stretch = 0
    for _ in range(1500):
        at = id((stretch,))
        stretch = stretch + 1 if 0 < at - last <= 32 else 0
        last = at
        if stretch > 150:
            return
