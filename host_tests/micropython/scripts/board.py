"""Powers on the build that the script was given, on a simulated chip."""

from golf_firmware.start import read_profile
from golf_tools.sim.chip import Chip
from golf_tools.sim.handheld import Handheld, Roomy

CHRISTMAS = (2026, 12, 25)


def power_on(folder, seed=1, date=None, memory=Roomy):
    chip = Chip()
    if date:
        chip.clock.calendar = lambda: date + (12, 0, 0)
    handheld = Handheld(read_profile(), chip, folder, seed, memory)
    handheld.app.start()
    return handheld
