"""What the tools say of a save's stars and handicap, and the fullest save."""

import json

import pytest

from golf_core.deals.tour import course_name
from golf_core.progress.attempt import FREE, TOUR
from golf_core.progress.handicap import trend_of
from golf_core.progress.stars import note_stars, stars_at, take_milestone
from golf_firmware.storage.memory_folder import MemoryFolder
from golf_firmware.storage.store import Store
from golf_tools.saves import backup_file
from golf_tools.saves.full_save import fill_save
from golf_tools.web.golf_web.holdings import describe_save, is_worth_keeping
from support.tour import STANDARD, deal_hole, easy_deal, fresh_player, win_at

# By place. The first three courses are of Standard, Relaxed and Putt Putt.
STARS = {0: 3, 1: 2, 2: 1, 3: 1, 5: 2, 8: 3, 9: 1, 11: 3}


def files_of(player):
    folder = MemoryFolder({})
    store = Store(folder)
    store.save(player)
    store.save(player)
    return folder.files


def with_games(*overs):
    player = fresh_player()
    for index, over_par in enumerate(overs):
        player.deal(easy_deal(index), STANDARD)
        win_at(player, over_par)
    return player


def with_stars(player, stars):
    for place, count in stars.items():
        deal_hole(player, place)
        result = player.make_result(player.attempt, -count)
        note_stars(player.records, result._replace(first=-count, par=-2))
    return player


@pytest.fixture
def records(command, tmp_path):
    def lines(player, *options):
        (tmp_path / "golf.zip").write_bytes(backup_file.pack(files_of(player)))
        status, out, err = command("records", tmp_path / "golf.zip", *options)
        assert (status, err) == (0, "")
        return [" ".join(line.split()) for line in out.splitlines()]

    return lines


@pytest.mark.parametrize(
    ("overs", "line", "number"),
    [
        ([1] * 3, "Handicap: after 7 more games", None),
        ([1] * 9, "Handicap: after 1 more game", None),
        ([1] * 9 + [3], "Handicap: 10.8", 10.8),
        ([0] * 10, "Handicap: 0.0", 0),
        ([0] * 9 + [-1], "Handicap: -0.9", -0.9),
    ],
)
def test_records_give_the_handicap_or_the_games_that_it_needs(records, overs, line, number):
    player = with_games(*overs)
    assert line in records(player)
    lines = records(with_games(*overs), "--json")
    assert [json.loads(line)["handicap"] for line in lines] == [number] * 4


def test_records_give_the_stars_of_each_open_course(records):
    assert records(with_stars(fresh_player(), STARS))[-3:] == [
        "Tour: 16 of 324 stars",
        f"{course_name(0)} Standard 3 2 1 1 - 2 - - 3 12 of 27",
        f"{course_name(1)} Relaxed 1 - 3 - - - - - - 4 of 27",
    ]


def test_records_as_json_give_each_rule_set_the_stars_of_its_courses(records):
    player = with_stars(fresh_player(), STARS | {27: 2, 107: 1})
    assert [json.loads(line)["stars"] for line in records(player, "--json")] == [14, 4, 0, 1]


def test_the_browser_names_a_saves_stars_and_handicap():
    lines = describe_save(files_of(with_stars(with_games(*[1] * 9, 3), STARS)))["lines"]
    assert lines[1:3] == ["16 stars on the Tour", "Handicap 10.8"]
    assert len(describe_save(files_of(with_games(1)))["lines"]) == 2


def test_a_star_or_a_handicap_is_worth_keeping_even_after_a_reset():
    assert not is_worth_keeping(fresh_player())
    assert is_worth_keeping(with_stars(fresh_player(), {0: 1}))
    player = with_games(*[1] * 10)
    player.erase(0)
    player.deal(1, STANDARD)
    assert is_worth_keeping(player)


def test_the_full_save_has_all_four_games_the_stars_and_the_handicap():
    player = fresh_player()
    fill_save(player)
    player = Store(MemoryFolder(files_of(player))).load()
    records, hole = player.records, player.slots[TOUR]
    assert all(player.slots) and player.active == FREE
    assert hole.occasion == 107 and hole.in_progress()
    assert [place for place in range(108) if not stars_at(records, place)] == [107]
    assert (len(trend_of(records)), len(records.known_deals)) == (40, 3 * 80)
    assert not any(take_milestone(records, course) for course in range(12))
