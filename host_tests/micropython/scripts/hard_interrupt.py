"""Prints what becomes of a handler that allocates, as a soft interrupt and as a hard one."""

from golf_tools.sim.chip import Chip

for hard in (False, True):
    chip = Chip()
    chip.lines[2].irq(lambda line: [line], hard=hard)
    try:
        chip.ground(2, grounded=True)
        print("ran")
    except MemoryError:
        print("MemoryError")
