"""Solves an ending of each theme by its hints, after a wrong move. Prints the saved counts."""

from board import power_on
from nor_flash import formatted, mount

from golf_firmware.storage.folder import FlashFolder
from golf_tools.sim.pilot import Pilot


def switch_on():
    mount(nor)
    return Pilot(power_on(FlashFolder("/flash/golf_save")))


def solve(pilot):
    pilot.do("ok", "hint", "ok")  # the ending, and its idea
    while pilot.where == "PracticeTable":
        pilot.do("ok")
    assert pilot.where == "Lesson", pilot.where
    pilot.do("ok")
    while pilot.where == "PracticeTable":
        pilot.do("hint", "ok")


nor = formatted()
pilot = switch_on()
pilot.menu("Practice")
for _ in range(5):
    pilot.do("ok", "ok")
    solve(pilot)
    pilot.do("back", "down")
pilot = switch_on()
pilot.menu("Practice")
print(*[value for _, value, _ in pilot.screen.rows])
