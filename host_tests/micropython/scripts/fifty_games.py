"""Wins 50 games by hints on the largest panel, and prints the live heap after each."""

import gc
from array import array

gc.threshold(4096)  # so that compiling the rig's source, which a board never does, leaves no holes

# ruff: noqa: E402
from golf_firmware.boards import BOARDS
from golf_firmware.flash import Folder
from golf_tools.sim.chip import Chip
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.pilot import Pilot

gc.threshold(-1)
handheld = Handheld(BOARDS["picopad"], Chip(), Folder("golf_save"), 1)
handheld.clock.calendar = lambda: (2026, 12, 25)
handheld.app.start()
pilot = Pilot(handheld)


def tour():
    pilot.do("menu")
    for label in ("Today's deal", "Round of nine", "Recent games", "Records", "Settings", "Help"):
        pilot.choose(label)
        pilot.do("back")
    pilot.leave()


heap = array("I", range(50))
for game in range(50):
    if game % 10 == 0:
        tour()
    pilot.follow_hints()
    assert pilot.where == "Result" and pilot.game.score() <= 0, pilot.where
    pilot.do("ok")
    pilot.presses.clear()
    gc.collect()
    heap[game] = gc.mem_alloc()
assert handheld.app.player.records.tallies[0].clears == 50
print(*heap)
