"""Plays by buttons on real littlefs, once for each flash operation, and cuts the power in it."""

import gc

from board import CHRISTMAS, power_on
from nor_flash import Nor, formatted, mount

from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import TOUR
from golf_core.progress.stars import stars_at
from golf_core.save.pack import pack_play, pack_results
from golf_core.save.pack_records import pack_records
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store
from golf_tools.sim.pilot import Pilot

FOLDER = "/flash/golf_save"
DAY = 723  # 25 December 2026


def summary(player):
    unfiled, player.unfiled = player.unfiled, []  # which is no part of what the player has
    play, player.unfiled = pack_play(player) + pack_results(player.recent), unfiled
    return play, pack_records(player.records), player.diary.scores(DAY, 0)


def begin():
    """It starts on a Tour hole. Any deal with a par will do for one."""
    handheld = power_on(FlashFolder(FOLDER), 1, CHRISTMAS)
    handheld.services.player.deal(2, RULE_SETS[0], TOUR, 0)
    handheld.services.flow.home()
    return handheld


def rehearse():
    """With no cut: the presses, and each save's last operation and the state that it leaves."""
    nor = mount(Nor(blank))
    saves = [(0, summary(Store(FlashFolder(FOLDER)).load()))]
    real_save = Store.save

    def noted_save(store, player):
        real_save(store, player)
        saves.append((nor.operations, summary(player)))

    Store.save = noted_save
    handheld = begin()
    pilot = Pilot(handheld)
    pilot.change("Animation")
    pilot.follow_hints()  # a star is won
    pilot.new_game()
    pilot.play("d")
    pilot.new_game()
    pilot.do("ok")  # a loss is counted
    pilot.menu("Today's deal")
    pilot.do("ok")
    pilot.follow_hints()  # and a clear, in the records and the diary
    pilot.do("ok", "back")
    pilot.play("d")  # the next save files the recent games
    Store.save = real_save
    tally = handheld.services.player.records.tallies[0]
    assert (tally.games, tally.clears) == (3, 2) and saves[-1][1][2]
    records = handheld.services.player.records
    assert (stars_at(records, 0), records.handicap.games) == (1, 3)
    assert not handheld.services.player.unfiled
    return pilot.presses, saves, sum(nor.erases)


blank = formatted().blocks
presses, saves, erases = rehearse()
cuts = 0
for operation in range(saves[-1][0]):
    after = [n for n in range(len(saves)) if saves[n][0] > operation][0]
    for torn in (0, 1, 4):
        gc.collect()  # or the heap is soon in pieces too small for the coach's block
        nor = mount(Nor(blank))
        nor.cut_at, nor.torn = operation, torn
        handheld = begin()
        for press in presses:
            if not nor.dead:
                handheld.tap(*press)
        cuts += nor.dead
        mount(Nor(nor.blocks))
        store = Store(FlashFolder(FOLDER))
        assert summary(store.load()) in (saves[after - 1][1], saves[after][1]), (operation, torn)
        assert not store.notices
        # The flash is still good for play.
        handheld = power_on(FlashFolder(FOLDER), 1, CHRISTMAS)
        handheld.tap("b")
        assert summary(Store(FlashFolder(FOLDER)).load()) == summary(handheld.services.player)
print(saves[-1][0], erases, cuts)
