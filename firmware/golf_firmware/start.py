"""Starts the game on a board."""

import gc
import json

from golf_firmware import HOME, SAVE_FOLDER
from golf_firmware.st7789 import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def run() -> None:
    import os
    import time

    import machine

    clock: Any = time  # MicroPython's, which has ticks
    with open(HOME + "board.json") as file:
        board = json.load(file)
    display = Display(board, machine, clock)  # the panel resets while the rest loads

    # Loading code leaves garbage between the things that stay. Collect often while it loads,
    # and take the big blocks first, or a Pico W's heap is soon too broken up to give them.
    collector: Any = gc
    collector.threshold(10_000)

    from golf_core import Search
    from golf_firmware.scene import Scene

    search, scene = Search(), Scene(display)

    from golf_firmware.app import App
    from golf_firmware.flash import Folder

    seed = int.from_bytes(os.urandom(3), "big") ^ clock.ticks_us()
    # Reading the save makes more garbage than a Pico W has room for, with lasting things among it.
    free = collector.mem_free()
    collector.threshold(free // 2 if free < 80_000 else -1)
    App(board, machine, clock, scene, search, Folder(SAVE_FOLDER), seed).run()
