"""Plays the given moves of deal 2, opens its challenge, and prints each item of that picture."""

import sys
from binascii import hexlify

from board import power_on

from golf_firmware.storage.folder import FlashFolder
from golf_tools.sim.pilot import Pilot

pilot = Pilot(power_on(FlashFolder("golf_save")))
pilot.deal(2)
pilot.play(sys.argv[1])
pilot.menu("This game", "Challenge")
for item in pilot.app.scene.items:
    print(hexlify(item).decode())
