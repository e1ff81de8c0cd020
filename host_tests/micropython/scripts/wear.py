"""Counts erases at 20 games a day, with a power-on for each game and a save for each move."""

import sys

from nor_flash import formatted, mount

from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store

nor = formatted(taken_blocks=120)  # more than the game's own files take
for day in range(int(sys.argv[1])):
    for game in range(20):
        mount(nor)  # littlefs forgets where it was allocating, which is what wears it unevenly
        store = Store(FlashFolder("/flash/golf_save"))
        player = store.load()
        if game == 1:
            player.deal_daily(day, player.rule_set)
        else:
            player.deal_any(day * 7919 + game)
        store.save(player)
        while player.attempt.game.legal_moves():
            player.play(player.attempt.game.legal_moves()[0])
            store.save(player)
print(max(nor.erases), sum(nor.erases))
