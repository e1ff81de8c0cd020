"""Starts the game on a board."""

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

    from golf_core import Search

    search = Search()  # the big block, before the heap is in pieces

    from golf_firmware.app import App
    from golf_firmware.flash import Folder

    seed = int.from_bytes(os.urandom(3), "big") ^ clock.ticks_us()
    App(board, machine, clock, display, search, Folder(SAVE_FOLDER), seed).run()
