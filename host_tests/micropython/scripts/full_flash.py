"""Fills real littlefs to the brim, and plays on."""

import os

from board import power_on
from nor_flash import formatted

from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store
from golf_tools.sim.pilot import Pilot

formatted()
try:
    for n in range(1000):
        with open("/flash/junk%d" % n, "wb") as file:
            file.write(bytes(4000))
except OSError:
    pass
folder = FlashFolder("/flash/golf_save")
handheld = power_on(folder)
app = handheld.app
Pilot(handheld).play("dd")
assert b"Not saved: flash full" in b"".join(app.scene.items)
for n in range(10):
    os.remove("/flash/junk%d" % n)
handheld.run(6000)
assert b"Not saved" not in b"".join(app.scene.items)
print(Store(folder).load().attempt.game.moves)
