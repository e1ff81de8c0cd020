"""Fills real littlefs to the brim, and plays on."""

import os

from nor_flash import formatted

from golf_firmware.boards import BOARDS
from golf_firmware.flash import Folder
from golf_firmware.store import Store
from golf_tools.sim.chip import Chip
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.pilot import Pilot

formatted()
try:
    for n in range(1000):
        with open("/flash/junk%d" % n, "wb") as file:
            file.write(bytes(4000))
except OSError:
    pass
folder = Folder("/flash/golf_save")
handheld = Handheld(BOARDS["waveshare-1.3"], Chip(), folder, 1)
app = handheld.app
app.start()
Pilot(handheld).play("dd")
assert b"Not saved: flash full" in b"".join(app.scene.items)
for n in range(10):
    os.remove("/flash/junk%d" % n)
handheld.run(6000)
assert b"Not saved" not in b"".join(app.scene.items)
print(Store(folder).load().attempt.game.moves)
