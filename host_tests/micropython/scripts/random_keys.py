"""Runs main.py under seeded random presses, and prints checksums of all that it shows and saves.

First it names the screens that opened. Arguments: the number of presses, a seed, and the
controls to press, each as many times as it should come up. A control of "tap" is a random pixel.
"""

import os
import sys
from binascii import crc32

from golf_core.progress.settings import CADDIE
from golf_firmware.start import read_profile
from golf_firmware.ui.navigator import Navigator
from golf_tools.sim.chip import Chip
from golf_tools.sim.inputs import wire_inputs

PRESSES, SEED = map(int, sys.argv[1:3])
CONTROLS = sys.argv[3:]
_HOLDS_MS = (60,) * 14 + (480, 1200)
_PAUSES_MS = (60, 150, 350, 350, 1100)
_REPEATS = (0, 0, 0, 0, 1, 2, 4, 9)


class SeededOs:
    mkdir, rename, stat = os.mkdir, os.rename, os.stat
    listdir, remove, rmdir = os.listdir, os.remove, os.rmdir

    def urandom(size):
        return SEED.to_bytes(size, "big")


class Fingers:
    def __init__(self):
        self._seed = SEED
        self._control = None
        self._repeats = 0
        self._checksum = 0
        self.checksums = []  # of every byte sent to the panel before each press

    def hear(self, data):
        self._checksum = crc32(data, self._checksum)

    def _pick(self, choices):
        self._seed = (self._seed * 1103515245 + 12345) % (1 << 31)
        return choices[(self._seed >> 12) % len(choices)]

    def press(self):
        self.checksums.append(self._checksum)
        if len(self.checksums) > PRESSES:
            raise KeyboardInterrupt
        if self._repeats:
            self._repeats -= 1
        else:
            self._repeats = self._pick(_REPEATS)
            self._control = self._pick(CONTROLS)
            if self._control == "tap":
                self._control = tuple(self._pick(range(side)) for side in profile["size"])
        inputs.set(self._control, down=True)
        chip.clock.after(self._pick(_HOLDS_MS), self._release)

    def _release(self):
        inputs.set(self._control, down=False)
        chip.clock.after(self._pick(_PAUSES_MS), self.press)


def noting(open_screen):
    def open_and_note(nav, *arguments, **options):
        open_screen(nav, *arguments, **options)
        if not opened and SEED % 2:  # random presses seldom change it, and leave it so
            nav.stack[-1].services.player.choose(CADDIE, 1)
        opened.add(nav.stack[-1].name)

    return open_and_note


def print_files(folder):
    for entry in sorted(os.ilistdir(folder)):
        path = folder + "/" + entry[0]
        if entry[1] == 0x4000:
            print_files(path)
        else:
            with open(path, "rb") as file:
                print(path, crc32(file.read()))


opened = set()
Navigator.open = noting(Navigator.open)
profile = read_profile()
chip = Chip()
inputs = wire_inputs(profile, chip)
fingers = Fingers()
chip.on_spi = fingers.hear
if SEED % 3 == 0 and CONTROLS[0] != "tap":  # a button held at power-on opens the self-test
    inputs.set(CONTROLS[0], down=True)
    chip.clock.after(1400, lambda: inputs.set(CONTROLS[0], down=False))
chip.clock.after(1500, fingers.press)
sys.modules.update(machine=chip, time=chip.clock)
sys.modules["golf_firmware.start"].os = SeededOs
try:
    import main  # noqa: F401
except KeyboardInterrupt:
    print(*sorted(opened))
    print_files("golf_save")
    print(*fingers.checksums, sep="\n")
