"""Plays by buttons on real littlefs, once for each flash operation, and cuts the power in it."""

from nor_flash import Nor, formatted, mount

from golf_core import save
from golf_firmware.boards import BOARDS
from golf_firmware.flash import Folder
from golf_firmware.store import Store
from golf_tools.sim.chip import Chip
from golf_tools.sim.handheld import Handheld
from golf_tools.sim.pilot import Pilot

FOLDER = "/flash/golf_save"
DAY = 723  # 25 December 2026


def summary(player):
    records = save.pack_records(player.records)
    return save.pack_player(player), records, player.diary.result(DAY, 0)


def power_on():
    chip = Chip()
    chip.clock.calendar = lambda: (2026, 12, 25)
    return Handheld(BOARDS["waveshare-1.14"], chip, Folder(FOLDER), 1)


def rehearse():
    """With no cut: the presses, and each save's last operation and the state that it leaves."""
    nor = mount(Nor(blank))
    saves = [(0, summary(Store(Folder(FOLDER)).load()))]
    real_save = Store.save

    def noted_save(store, player):
        real_save(store, player)
        saves.append((nor.operations, summary(player)))

    Store.save = noted_save
    handheld = power_on()
    handheld.app.start()
    pilot = Pilot(handheld)
    pilot.change("Animation")
    pilot.do("draw")
    pilot.menu("New game")
    pilot.do("ok")  # a loss is counted
    pilot.menu("Today's deal")
    pilot.do("ok")
    pilot.follow_hints()  # and a clear, in the records and the diary
    pilot.do("ok")
    Store.save = real_save
    tally = handheld.app.player.records.tallies[0]
    assert (tally.games, tally.clears) == (2, 1) and saves[-1][1][2]
    return pilot.presses, saves, sum(nor.erases)


blank = formatted().blocks
presses, saves, erases = rehearse()
cuts = 0
for operation in range(saves[-1][0]):
    after = [n for n in range(len(saves)) if saves[n][0] > operation][0]
    for torn in (0, 1, 4):
        nor = mount(Nor(blank))
        nor.cut_at, nor.torn = operation, torn
        handheld = power_on()
        handheld.app.start()
        for press in presses:
            if not nor.dead:
                handheld.tap(*press)
        cuts += nor.dead
        mount(Nor(nor.blocks))
        store = Store(Folder(FOLDER))
        assert summary(store.load()) in (saves[after - 1][1], saves[after][1]), (operation, torn)
        assert not store.notices
        handheld = power_on()  # and the flash is still good for play
        handheld.app.start()
        handheld.tap("b")
        assert summary(Store(Folder(FOLDER)).load()) == summary(handheld.app.player)
print(saves[-1][0], erases, cuts)
