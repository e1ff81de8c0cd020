"""Opens an old save on real littlefs, with a power cut in each flash operation in turn."""

import sys

from board import power_on
from nor_flash import Nor, copy, formatted, mount

from golf_core.save.envelope import unseal
from golf_core.save.pack import pack_results
from golf_core.save.pack_records import pack_records
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store

FOLDER = "/flash/golf_save"


def summary():
    store = Store(FlashFolder(FOLDER))
    player = store.load()
    games = [(a.serial, a.game.deal, a.game.history, a.hints) for a in player.slots if a]
    caught_up = player.diary.unsaved  # with the results that `play` carries
    pages = [caught_up.get(page) or store.load_page(page) for page in range(16)]
    kept = pack_records(player.records) + pack_results(player.recent) + player.settings
    return games, kept, player.round.scores, player.diary.scores(722, 0), pages, store.notices


def migrate():
    """The first power-on writes play and the records, and the second the recent games."""
    for _ in range(2):
        power_on(FlashFolder(FOLDER))


nor = formatted()
copy(sys.argv[1], FOLDER)
old, before = nor.blocks, summary()
nor = mount(Nor(old))
migrate()
formats = [unseal(FlashFolder(FOLDER).read("records." + copy))[1] for copy in "ab"]
assert 3 in formats and FlashFolder(FOLDER).exists("recent.a") and summary() == before
assert not FlashFolder(FOLDER).exists("days")
operations, cuts = nor.operations, 0
for operation in range(operations):
    for torn in (0, 1, 4):
        nor = mount(Nor(old))
        nor.cut_at, nor.torn = operation, torn
        migrate()
        cuts += nor.dead
        mount(Nor(nor.blocks))
        assert summary() == before, (operation, torn)
        migrate()
        assert summary() == before, (operation, torn)
        assert not FlashFolder(FOLDER).exists("days"), (operation, torn)
print(operations, cuts)
