"""Runs main.py for a tap of B."""

import os
import sys

from golf_tools.sim.chip import Chip

os.chdir(sys.argv[1])
chip = sys.modules["machine"] = Chip()
sys.modules["time"] = chip.clock
chip.clock.after(1000, lambda: chip.ground(int(sys.argv[2]), grounded=True))
chip.clock.after(1100, lambda: chip.ground(int(sys.argv[2]), grounded=False))
chip.clock.after(2000, sys.exit)
import main  # noqa: E402, F401
