"""Old saves open, and a save can grow."""

import random

import pytest

from golf_core.game.position import replay
from golf_core.progress import settings
from golf_core.progress.attempt import IN_STREAK, LATE_HELP, SHOWN, TIMELY
from golf_firmware.gfx.layout import Layout
from golf_tools.sim.desktop import TimedFolder
from support.power_cut import PowerCut, Supply
from support.reference import DEAL_2_WIN
from support.saves import check_holds_the_format_1_save, newest, opened, put_fixture, sealed


@pytest.fixture
def version_1(power_on):
    rig = power_on()
    put_fixture(rig.data, "save-v1")
    rig.cut_power()
    return rig


def test_a_save_of_format_1_opens_whole_and_again_once_it_is_in_todays_format(version_1):
    rig = version_1
    for _ in range(3):
        assert rig.where == "Table"
        check_holds_the_format_1_save(rig.player)
        assert [result.moves for result in rig.player.recent] == [None] * 5
        rig.cut_power()
    assert [opened(newest(rig, name))[0] for name in ("play", "records", "recent")] == [3, 3, 3]


def test_a_days_page_of_format_1_keeps_its_days_when_another_is_added(version_1):
    rig = version_1
    rig.player.diary.note_score(724, 0, 3)
    rig.sim.settle()
    rig.cut_power()
    assert not (rig.data / "golf_save/days").exists()
    assert [rig.player.diary.scores(day, 0) for day in (721, 722, 724)] == [None, (33, -2), (3, 3)]


def test_a_power_cut_at_any_write_of_the_migration_loses_nothing(power_on, monkeypatch):
    rig = power_on()
    for writes in range(100):
        put_fixture(rig.data, "save-v1")
        supply = Supply(writes)
        with monkeypatch.context() as patch:
            for name in ("replace", "rename", "remove"):
                patch.setattr(TimedFolder, name, supply.powering(getattr(TimedFolder, name)))
            try:
                rig.cut_power()
                rig.cut_power()  # the second save files the recent games
            except PowerCut:
                pass
        rig.cut_power()
        assert rig.where == "Table"
        check_holds_the_format_1_save(rig.player)
        if not supply.was_cut:
            break
    assert 6 <= writes < 99 and newest(rig, "recent")


def test_a_save_of_format_2_opens_whole(power_on):
    rig = power_on()
    put_fixture(rig.data, "save-v2")
    rig.cut_power()
    player = rig.player
    assert rig.where == "Table"
    assert [
        a and (a.game.deal, a.game.moves, a.game.history, a.occasion) for a in player.slots
    ] == [
        (617, "1", "12", 0),
        (23849, "dd", "dd", 723),
        (21675, "d", "d", 1),
        None,
    ]
    assert [(r.deal, r.score, r.moves) for r in player.recent] == [
        (2, -5, DEAL_2_WIN),
        (5854, 35, "d"),
        (8958, 35, ""),
    ]
    assert [(t.games, t.clears, t.chart) for t in player.records.tallies[:2]] == [
        (2, 1, [-5, 35]),
        (1, 0, [35]),
    ]
    assert (player.round.number, player.round.scores) == (42, [35])
    assert player.diary.scores(723, 0) == (35, 35)
    assert list(player.settings[:11]) == [1, 0, 1, 0, 0, 0, 1, 3, 0, 1, 1]


@pytest.mark.parametrize("fixture", ["save-v2-par", "save-v3"])
def test_a_save_from_before_the_tour_keeps_par_help_and_the_turn_of_the_deals(power_on, fixture):
    rig = power_on()
    put_fixture(rig.data, fixture)
    rig.cut_power()
    player, tally = rig.player, rig.tally()
    assert [(r.deal, r.score, r.par, r.first, r.marks) for r in player.recent] == [
        (2, -5, 2, -5, SHOWN | LATE_HELP),
        (5854, 0, 2, 32, TIMELY | IN_STREAK),
    ]
    assert (tally.rated, tally.pars_made, tally.to_par, tally.chart_help) == (1, 1, -2, 3)
    assert (tally.lowest, tally.last_games, tally.last_scores) == (
        (-5, True, 2),
        [1, 2, 0, 0],
        [-5, 0, 0, 0],
    )
    assert (player.diary.scores(723, 0), player.diary.standing(723, 0)) == ((32, 0), (3, 2))
    assert (player.slots[1].first, player.turns[:2]) == (32, [302, 0])
    assert player.recent[0].moves == DEAL_2_WIN
    assert (player.slots[3], player.records.holes, player.records.handicap.games) == (None, b"", 0)


def test_a_setting_is_added_by_one_row_and_a_format_2_save_still_loads(power_on, monkeypatch):
    rig = power_on()
    put_fixture(rig.data, "save-v2")
    rig.cut_power()
    before, place = bytes(rig.player.settings), len(settings.SETTINGS)
    lines = Layout.lines
    monkeypatch.setattr(
        Layout, "lines", lambda s, k: ["Loud."] if k == "about-tee" else lines(s, k)
    )
    settings.SETTINGS.append((place, "Tee", ("Low", "Middle", "High"), 1))
    try:
        rig.cut_power()
        assert (rig.where, rig.game.deal, rig.player.settings) == ("Table", 21675, before + b"\1")
        rig.menu("Settings", "Tee")
        assert rig.says("Tee High") and rig.says("Loud.")
    finally:
        settings.SETTINGS.pop()
    rig.cut_power()  # a release that lacks the setting keeps it
    rig.play("d")
    rig.cut_power()
    assert (rig.where, rig.player.settings) == ("Table", before + b"\2")


def test_a_value_that_a_setting_does_not_have_here_reads_as_its_default():
    assert list(settings.settings_from(bytes([9, 4, 1])))[:8] == [0, 4, 1, 0, 0, 0, 1, 3]


def rewrite_parts(rig, change):
    """`change` takes a part's kind, fields and list, and gives the parts to have in its place."""
    for path in rig.saved():
        version, sequence, rest = opened(path)
        body = b""
        while rest:
            kind, size, count = rest[:3]
            for part in change(kind, rest[3 : 3 + size], rest[3 + size : 3 + size + count]):
                body += bytes((part[0], len(part[1]), len(part[2]))) + part[1] + part[2]
            rest = rest[3 + size + count :]
        path.write_bytes(sealed(version, sequence, body))


def all_of(player):
    games = [a and {**vars(a), "game": a.game.history} for a in player.slots]
    tallies = [vars(tally) for tally in player.records.tallies]
    return games, tallies, player.recent, vars(player.round), player.diary.scores(723, 0)


@pytest.mark.parametrize(
    "change",
    [
        lambda kind, fields, items: [(kind, fields.ljust(100, b"\0") + b"\x07new", items)],
        lambda kind, fields, items: [(200, b"new", b"list"), (kind, fields, items)],
        lambda kind, fields, items: [(kind, fields.rstrip(b"\0"), items)],
    ],
    ids=["more fields", "more parts", "fewer fields"],
)
def test_a_save_with_other_fields_or_parts_opens_whole(power_on, change):
    rig = power_on()
    put_fixture(rig.data, "save-v2-par")
    rig.cut_power()
    before = all_of(rig.player)
    put_fixture(rig.data, "save-v2-par")
    rewrite_parts(rig, change)
    rig.cut_power()
    assert rig.where == "Table" and all_of(rig.player) == before


def test_the_last_ten_games_keep_their_moves(power_on):
    rig = power_on()
    played = []
    for count in range(12):
        for _ in range(count + 1):
            rig.do("ok")
        played.append((rig.game.deal, rig.game.moves))
        rig.new_game()
        rig.do("ok")
        if count % 5 == 1:
            rig.cut_power()
    assert [(result.deal, result.moves) for result in rig.player.recent] == played[2:]
    assert all(replay(r.deal, "standard", r.moves).score() == r.score for r in rig.player.recent)


def test_damage_to_the_list_of_recent_games_is_mended_from_play(power_on):
    rig = power_on(deal=2)
    for _ in range(3):
        rig.play("d")
        rig.new_game()
        rig.do("ok")
    rig.play("d")
    before = rig.player.recent
    newest(rig, "recent").write_bytes(b"?")
    rig.cut_power()
    assert rig.player.recent == before and len(before) == 3


@pytest.mark.parametrize("fixture", ["save-v1", "save-v2-par"])
def test_mutated_files_with_good_checksums_never_crash_the_firmware(power_on, fixture):
    rig, rng = power_on("display-pack"), random.Random(1)
    documents = ["play", "play", "play", "records", "days/0-3"] + ["recent"] * ("2" in fixture)
    for _ in range(120):
        put_fixture(rig.data, fixture)
        path = newest(rig, rng.choice(documents))
        version, sequence, body = opened(path)
        body = bytearray(body)
        for _ in range(rng.randint(1, 3)):
            value = rng.choice([0, 1, 2, 9, 127, 128, 255, rng.randrange(256)])
            body[rng.randrange(len(body))] = value
        path.write_bytes(sealed(version, sequence, body))
        rig.cut_power()
        assert rig.services.loaded and rig.sim.picture().any()
