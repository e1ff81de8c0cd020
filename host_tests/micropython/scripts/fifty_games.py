"""Wins 50 games by hints, and prints the live heap after each.

Arguments: the bytes of heap to leave the game, its code included; and then, for each bundle in the
pack, the bytes that this interpreter keeps for ever on loading it. Those are not counted.
"""

import gc
import sys
from array import array
from collections import deque

gc.threshold(4096)  # so that compiling the rig's source, which a board never does, leaves no holes

# ruff: noqa: E402

from ballast import leave, take_pool_for_names

take_pool_for_names()
gc.collect()
before = gc.mem_alloc()

from golf_core.loader import _Pack

import golf_firmware.start  # noqa: F401
from golf_firmware.heap import Heap
from golf_firmware.storage.folder import FlashFolder

gc.collect()
code = gc.mem_alloc() - before

from board import CHRISTMAS, power_on

from golf_tools.sim.pilot import Pilot

KEPT_BY_BUNDLE = [int(size) for size in sys.argv[2:]]
MOST_KEPT = 5500  # in the 50 games. A board keeps none, so it does not come out of the game's heap.
kept = [0]


def counting(make_pack):
    def count_and_make(pack, number):
        kept[0] += KEPT_BY_BUNDLE[number]
        make_pack(pack, number)

    return count_and_make


_Pack.__init__ = counting(_Pack.__init__)
ballast = leave(int(sys.argv[1]) - code + MOST_KEPT)
handheld = power_on(FlashFolder("golf_save"), 1, CHRISTMAS, Heap)
pilot = Pilot(handheld)
pilot.presses = deque((), 1)  # the rig's log of a game's presses is no part of the game's heap


def tour():
    pilot.do("menu")
    for label in ("Today's deal", "Round of nine", "Tour", "Records", "Settings", "How to play"):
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
    gc.collect()
    heap[game] = gc.mem_alloc() - kept[0]
assert handheld.services.player.records.tallies[0].clears == 50
assert MOST_KEPT - 1000 < kept[0] <= MOST_KEPT, kept
print(*heap)
