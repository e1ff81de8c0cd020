"""The largest saves that play can make."""

import tempfile
from pathlib import Path

from golf_core.deals.dates import FIRST_YEAR, new_year
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import FREE
from golf_core.progress.player import Player
from golf_core.progress.records import CHART_GAMES
from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store


def fill_save(player: Player) -> None:
    """Fill all that stays in memory: every chart of games, a round and a daily."""
    for rule_set in RULE_SETS:
        for deal in range(1, CHART_GAMES + 1):
            player.deal(deal, rule_set)
            while legal := player.attempt.game.legal_moves():
                player.play(legal[0])
    player.start_round(1)
    player.finish_hole()
    player.deal_daily(0, player.rule_set)
    player.play("d")
    player.switch(FREE)


def full_save(years: int) -> dict[str, bytes]:
    """Every copy of every document, with years of dailies in every rule set, by path on a board."""
    with tempfile.TemporaryDirectory() as data:
        folder = FlashFolder(f"{data}/{SAVE_FOLDER}")
        store = Store(folder)
        player = store.load()
        fill_save(player)
        player.set_day(0, from_clock=False)
        for copy in range(8):
            for rule_set in RULE_SETS:
                for day in range(copy, new_year(FIRST_YEAR + years), 100):
                    player.diary.note(day, rule_set.index, 0)
            player.changed = True
            player.records.changed = copy < 4
            player.unfiled = [0]
            store.save(player)
        paths = [path for path in Path(data).rglob("*") if path.is_file()]
        return {path.relative_to(data).as_posix(): path.read_bytes() for path in paths}
