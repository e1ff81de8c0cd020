"""The Tour's holes and `tour`, short of the runs that compile the players: those are in soak/."""

import hashlib
import json
import struct
from pathlib import Path

import pytest

from golf_core import Game
from golf_core.deals import deal_table, tour
from golf_core.game.rules import RULE_SETS, rule_set_named
from golf_tools.errors import CheckFailed
from golf_tools.steps.names import is_built
from golf_tools.tour.proof import check_slope
from support.every_line import tallest_run

STORED = Path(tour.PATH).read_bytes()
DEALS = [deal for (deal,) in struct.iter_unpack("<I", STORED)]
STANDARD, _, PUTT_PUTT, DEAD_KING = RULE_SETS


@pytest.fixture
def rows(command):
    status, out, _ = command("tour", "list", "--json")
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def score_by_tallest_columns(deal, rules):
    game = Game(deal, rules)
    while game.legal_moves():
        for move in tallest_run(game) or "d":
            game.play(move)
    return game.score()


def test_the_holes_never_change_since_players_compare_their_scores(rows):
    holes = "".join("{course} {hole} {deal} {rules}\n".format(**row) for row in rows)
    expected = "da2efccb66825c0203ee65dda138e0cd9458f3f01092f9d48deedb15f305401f"
    assert hashlib.sha256(holes.encode()).hexdigest() == expected


def test_list_gives_twelve_courses_of_nine_fair_deals_whose_par_can_be_beaten(rows):
    assert [row["hole"] for row in rows] == [*range(1, 10)] * 12
    assert len({row["course"] for row in rows}) == 12
    assert len({(row["course"], row["rules"]) for row in rows}) == 12
    assert len({row["deal"] for row in rows}) == 108
    for place, row in enumerate(rows):
        assert list(row) == ["course", "hole", "deal", "rules", "par", "best"]
        assert row["deal"] == tour.deal_at(place)
        best, par, level = deal_table.look_up(row["deal"], rule_set_named(row["rules"]))
        assert row["best"] == best < par == row["par"] and level in deal_table.FAIR


def test_from_the_third_course_on_the_cursor_clears_no_hole(rows):
    for row in rows[18:]:
        assert score_by_tallest_columns(row["deal"], row["rules"]) > 0 >= row["par"]


def test_the_plain_list_has_a_heading_for_each_course(command, rows):
    lines = command("tour", "list")[1].splitlines()
    assert len(lines) == 120
    assert lines[0] == f"Daisy Meadow: Standard, par {sum(row['par'] for row in rows[:9])}"
    assert lines[1] == "  Hole 1: deal {deal}, Easy, par {par}, best {best}".format(**rows[0])
    assert lines[110].startswith("King's End: Dead King, par ")


def test_a_file_that_is_cut_short_is_called_damaged(tmp_path, monkeypatch, refused):
    (tmp_path / "tour.bin").write_bytes(STORED[:-1])
    monkeypatch.setattr(tour, "PATH", str(tmp_path / "tour.bin"))
    with pytest.raises(OSError, match="damaged"):
        tour.deal_at(107)
    for arguments in (("tour", "list"), ("build", tmp_path / "out"), ("play", "--keys", "")):
        assert "tour.bin has been altered" in refused(*arguments)


def test_an_install_knows_the_file_for_one_of_its_own():
    assert is_built("golf_core/tour.bin")


def with_deal(place, deal):
    return struct.pack("<108I", *DEALS[:place], deal, *DEALS[place + 1 :])


def first_easy(rule_set, is_wanted):
    """The first Easy deal beyond the dailies' that passes a test of its number, best and par."""
    deals = (deal_table.nth(rule_set, deal_table.EASY, n) for n in range(33, 1000))
    return next(d for d in deals if is_wanted(d, *deal_table.look_up(d, rule_set)[:2]))


_PERFECT = first_easy(DEAD_KING, lambda deal, best, par: best == par)
_OFFERED = first_easy(
    PUTT_PUTT, lambda deal, best, par: best < par == score_by_tallest_columns(deal, "putt-putt")
)
FAULTS = [
    (STORED[:-1], "431 bytes, not 432"),
    (STORED + STORED, "864 bytes, not 432"),
    (bytes(432), "Daisy Meadow, hole 1: deal 0 is not a fair deal of Standard"),
    (b"\xff" * 432, "deal 4294967295 is not a fair deal"),
    (with_deal(1, 2), "hole 2: deal 2 is not a fair deal"),
    (with_deal(107, DEALS[0]), f"King's End, hole 9: deal {DEALS[0]} is not a fair deal of Dead"),
    (with_deal(27, DEALS[0]), "Pine Ridge, hole 1: an earlier hole is also"),
    (with_deal(0, deal_table.nth(STANDARD, deal_table.EASY, 5)), "a daily or a round could use"),
    (with_deal(36, _PERFECT), "Red Mesa, hole 1: its par cannot be beaten"),
    (with_deal(18, _OFFERED), "Sandy Cove, hole 1: following the cursor makes par"),
]


@pytest.mark.parametrize(("data", "fault"), FAULTS, ids=[fault for _, fault in FAULTS])
def test_both_verifies_fail_on_each_kind_of_wrong_deal(command, tmp_path, monkeypatch, data, fault):
    (tmp_path / "tour.bin").write_bytes(data)
    status, out, err = command("tour", "verify", "--file", tmp_path / "tour.bin")
    assert (status, out, err.count("\n")) == (1, "", 1) and fault in err
    monkeypatch.setattr(tour, "PATH", str(tmp_path / "tour.bin"))
    monkeypatch.setattr("golf_tools.commands.table.verify_endings", lambda _: None)
    monkeypatch.setattr("golf_tools.commands.table._verify", lambda *_: pytest.fail("it passed"))
    assert command("table", "verify") == (1, "", err)


@pytest.mark.parametrize(
    ("middles", "step", "fault"),
    [
        ((799, 500, 100), 1, "Daisy Meadow: the planner clears 79.9% of games, too few"),
        ((900, 500, 201), 1, "Sandy Cove: the planner clears 20.1% of games, too many"),
        ((900, 901, 100), 1, "Willow Brook: the planner clears 90.1% of games, more than"),
        ((800, 800, 200), -1, "Daisy Meadow: its last holes are no harder"),
    ],
)
def test_a_tour_must_go_from_easy_to_hard(middles, step, fault):
    with pytest.raises(CheckFailed, match=fault):
        check_slope([[middle + step * (4 - hole) for hole in range(9)] for middle in middles])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("tour", "required"),
        ("tour play", "invalid choice"),
        ("tour list --file x", "tour list does not take --file"),
        ("tour build --json", "tour build does not take --json"),
        ("tour verify --json", "tour verify does not take --json"),
        ("tour build --file .", "cannot write"),
        ("tour verify --file no-such-file", "No such file"),
    ],
)
def test_bad_usage_is_refused_before_any_work(refused, arguments, cause):
    assert cause in refused(*arguments.split())


def test_build_writes_over_no_other_kind_of_file(refused, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not a file of holes" in refused("tour", "build", "--file", tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "mine"
