"""Random presses on the real main.py, never switched off, with little heap and real littlefs.

Opening a file on littlefs needs over a kilobyte in one piece, for a module as for a save.
Like a board's drivers, the rig makes no garbage of its own and leaves no holes.

Arguments: a Picopad's build, the bytes of heap to leave it, the number of presses, and a seed.
"""

import gc
import json
import os
import sys
import time

gc.threshold(2048)

# ruff: noqa: E402
from ballast import leave, take_pool_for_names
from nor_flash import copy, in_a_file

from golf_tools.sim.chip import Chip, Spi
from golf_tools.sim.clock import UNSET_CLOCK

HEAP, PRESSES, SEED = map(int, sys.argv[2:])
with open(sys.argv[1] + "/golf_firmware/profile.json") as file:
    A, B, X, Y, UP, DOWN, LEFT, RIGHT = map(
        json.load(file)["buttons"].get, ["a", "b", "x", "y", "up", "down", "left", "right"]
    )
_PINS = {  # by the screen's mode, each as often as it should be pressed
    "table": bytes([A] * 20 + [B, X, Y, Y, UP, UP, DOWN, DOWN, RIGHT]),  # the screen may be flipped
    "list": bytes([A] * 3 + [B] + [DOWN] * 3 + [UP] * 3),
    "row": bytes([A, A, B, UP, LEFT, RIGHT]),
}


class SeededOs:
    getcwd, mkdir, rename, stat = os.getcwd, os.mkdir, os.rename, os.stat
    listdir, remove, rmdir = os.listdir, os.remove, os.rmdir

    def urandom(size):
        return SEED.to_bytes(size, "big")


class Time:
    ticks_add, ticks_diff = time.ticks_add, time.ticks_diff

    def ticks_ms():
        return fingers.now

    def ticks_us():
        return fingers.now % 1_000_000 * 1000

    def sleep_us(us):
        pass

    def sleep_ms(ms):
        fingers.wait(ms)

    def localtime():
        return UNSET_CLOCK


class Fingers:
    def __init__(self):
        self.now, self._due, self._down = 0, 500, False
        self._seed, self._pressed, self._pin, self._again = SEED, 0, A, 0
        self._screen, self._mode = "Table", "table"
        self._seen = set()
        self._is_watching = False

    def _random(self, below):
        self._seed = (self._seed * 109 + 12345) & 0x7FFFFF  # stays a small int
        return (self._seed >> 10) % below

    def wait(self, ms):
        self.now += ms
        if not self._is_watching:
            self._watch()
        if self.now < self._due:
            return
        self._down = not self._down
        if self._down:
            self._choose()
            self._due = self.now + (1100 if self._screen == "SelfTest" else 60)
        else:
            self._due = self.now + (40, 150, 1000)[self._random(3)]
        chip.ground(self._pin, self._down)

    def _choose(self):
        if self._pressed == PRESSES:
            print(*os.listdir("golf_save"))
            print(*sorted(self._seen))
            sys.exit()
        self._pressed += 1
        if self._again:
            self._again -= 1
            return
        pins = _PINS[self._mode]
        self._pin = pins[self._random(len(pins))]
        if self._mode == "list" and self._pin in (UP, DOWN):
            self._again = self._random(6)

    def _watch(self):
        """The game has loaded. From now on, any sign of trouble ends the run."""
        from golf_firmware.app import App

        self._is_watching = True
        draw = App.draw

        def watched(app):
            self._screen, self._mode = app.nav.stack[-1].name, app.nav.stack[-1].mode
            self._seen.add(self._screen)
            if (
                not app.services.loaded
                or app.services.store.notices
                or app.services.autosave.failure
            ):
                raise OSError(app.services.autosave.failure or "the save was not read")
            draw(app)

        def fail(app, error):
            app.services.loaded = False
            sys.print_exception(error)
            print("on", self._screen, "after", self._pressed, "presses")
            sys.exit(1)

        App.draw, App._fault = watched, fail


in_a_file()
copy(sys.argv[1], "/flash")
os.chdir("/flash")
sys.path[:] = [""]

chip, fingers = Chip(), Fingers()
chip.idle, chip.lightsleep = lambda: fingers.wait(4), Time.sleep_ms
chip.soft_reset = lambda: sys.exit("it ran out of memory, and started again")
Spi.write = lambda spi, buffer: None
sys.modules.update(machine=chip, time=Time, os=SeededOs)
take_pool_for_names()
ballast = leave(HEAP)

import main  # noqa: F401
