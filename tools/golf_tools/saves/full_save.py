"""The largest saves that play can make."""

import tempfile
from pathlib import Path

from golf_core.deals import deal_table, tour
from golf_core.deals.dates import FIRST_YEAR, new_year
from golf_core.deals.schedule import HOLES
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import FREE, TOUR
from golf_core.progress.handicap import KNOWN_DEALS
from golf_core.progress.player import Player
from golf_core.progress.records import CHART_GAMES
from golf_core.progress.stars import MOST_STARS, note_stars, take_milestone
from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store


def _deal_hole(player: Player, place: int) -> None:
    player.deal(tour.deal_at(place), tour.course_rules(place // HOLES), TOUR, place)


def _fill_handicap(player: Player) -> None:
    """Give up as many new deals as are remembered, which is more than the trend needs."""
    rule_set = RULE_SETS[0]
    for index in range(KNOWN_DEALS):
        player.deal(deal_table.nth(rule_set, deal_table.EASY, index), rule_set)
        player.play("d")


def _fill_tour(player: Player) -> None:
    """Every hole has stars but the last, which is in progress. No game is played for them."""
    last = tour.PLACES - 1
    for place in range(last):
        _deal_hole(player, place)
        result = player.make_result(player.attempt, 0)
        # One star, two and three in turn. A par of 0 leaves no room for a clear that is over it.
        score = min(0, result.par + 1 - place % MOST_STARS)
        note_stars(player.records, result._replace(score=score, first=score))
    for course in range(tour.COURSES):
        take_milestone(player.records, course)
    _deal_hole(player, last)
    for _ in range(3):
        player.play(player.attempt.game.legal_moves()[0])


def fill_save(player: Player) -> None:
    """Fill all that stays in memory: the handicap, the Tour, every chart, a round and a daily."""
    _fill_handicap(player)
    _fill_tour(player)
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
                    player.diary.note_score(day, rule_set.index, 0)
            player.changed = True
            player.records.changed = copy < 4
            player.unfiled = [0]
            store.save(player)
        paths = [path for path in Path(data).rglob("*") if path.is_file()]
        return {path.relative_to(data).as_posix(): path.read_bytes() for path in paths}
