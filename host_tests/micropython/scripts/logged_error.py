"""Makes a press fail, and prints the error log."""

from board import power_on

from golf_firmware.storage.folder import FlashFolder
from golf_tools.sim.pilot import Pilot

folder = FlashFolder("golf_save")
pilot = Pilot(power_on(folder))
pilot.screen.act = lambda action: pilot.services.note_move
pilot.do("ok")
print(folder.read("errors.log").decode())
