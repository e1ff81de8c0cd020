"""The endings of Practice and `practice`, short of the search, which is in soak/."""

import hashlib
import json
from pathlib import Path

import pytest

from golf_core import GolfError
from golf_core.advice.prospects import Prospects
from golf_core.deals import endings
from golf_core.game.position import replay
from golf_tools.practice.endings_file import encode
from support.every_line import (
    ENDINGS,
    clearing_runs,
    losing_moves,
    on_table,
    runs_from,
    start_of,
    tallest_run,
)
from support.reference import plain_play_wins

STORED = Path(endings.PATH).read_bytes()
THEMES = ["whole-run", "queens-and-twos", "columns", "shorter-run", "hold-back"]


def test_the_set_never_changes_since_a_save_knows_an_ending_by_its_number():
    positions = "".join(f"{e.number} {e.deal} {e.rules} {e.moves}\n" for e in ENDINGS)
    expected = "0c7c2a7be3f4a425b415b21ef7b8588b11463090c8c0a240644e292670a10dec"
    assert hashlib.sha256(positions.encode()).hexdigest() == expected


def test_list_gives_75_small_positions_that_one_first_turn_clears_and_the_cursor_does_not(command):
    status, out, _ = command("practice", "list", "--json")
    rows = [json.loads(line) for line in out.splitlines()]
    assert status == 0 and [row["number"] for row in rows] == list(range(1, 76))
    assert [row["theme"] for row in rows] == [theme for theme in THEMES for _ in range(15)]
    assert len({row["deal"] for row in rows}) == 75
    for row in rows:
        assert list(row) == ["number", "theme", "deal", "rules", "moves", "solution"]
        game = replay(row["deal"], row["rules"], row["moves"])
        right = row["solution"].partition("d")[0]
        assert game.cards_left <= 16 and row["moves"].endswith("d")
        assert clearing_runs(game) == [right] != [tallest_run(game)]
        assert plain_play_wins(game) == (row["theme"] != "hold-back")
        assert not replay(row["deal"], row["rules"], row["moves"] + row["solution"]).cards_left


def test_each_theme_starts_with_a_few_cards_and_ends_with_many(command):
    lines = command("practice", "list")[1].splitlines()
    assert lines[0].startswith(" 1 whole-run: 5 cards and 0 to draw, in deal 75424 after 3d73")
    cards = [int(line.split()[2]) for line in lines]
    assert max(cards[0::15]) <= 5 and min(cards[14::15]) >= 13


@pytest.mark.parametrize("number", [0, 76, -1])
def test_there_is_no_ending_beyond_the_set(number):
    with pytest.raises(GolfError, match="from 1 to 75"):
        endings.ending(number)


def test_a_file_that_is_cut_short_is_called_damaged(tmp_path, monkeypatch, refused):
    (tmp_path / "endings.bin").write_bytes(STORED[:-1])
    monkeypatch.setattr(endings, "PATH", str(tmp_path / "endings.bin"))
    with pytest.raises(OSError, match="damaged"):
        endings.ending(75)
    for arguments in (("practice", "list"), ("build", tmp_path / "out"), ("play", "--keys", "")):
        assert "endings.bin has been altered" in refused(*arguments)


def test_prospects_agree_with_playing_every_line():
    for ending in ENDINGS[4::5]:
        assert Prospects(start_of(ending)).can_clear()
        for game, tables in losing_moves(ending):
            prospects = Prospects(game)
            assert not prospects.can_clear()
            assert set(prospects.stuck()) == frozenset.intersection(*tables)
            for card in on_table(game):
                without = [table for table in tables if card not in table]
                expected = set(on_table(game)).intersection(*without)
                assert set(prospects.stuck(together_with=card)) == expected


def test_verify_passes_the_games_own_endings(command):
    turns = sum(len(list(runs_from(start_of(ending)))) for ending in ENDINGS)
    status, out, _ = command("practice", "verify")
    assert status == 0 and f"All 75 endings are right. Of {turns} ways" in out


def changed(number, **fields):
    return encode([e._replace(**fields) if e.number == number else e for e in ENDINGS])


def swapped(first, second):
    order = {first: second, second: first}
    return encode([ENDINGS[order.get(e.number, e.number) - 1] for e in ENDINGS])


_TWO_WAYS = "4d562371655dd61733d7d373dd221242547d1dd"  # in deal 40010
_OBSCURE = {"moves": "3d776316464d54425dd7dddd2511d751d", "solution": "5d3646d172dd3232"}
FAULTS = [
    (STORED[:-1], "2,399 bytes, not 2,400"),
    (bytes(len(STORED)), "ending 1: no deal 0"),
    (changed(1, moves="9d"), "ending 1: '9' is not a move"),
    (changed(2, deal=ENDINGS[1].deal + 1), "does not go on"),
    (changed(1, deal=2, moves="3d"), "a daily or a round could use its deal"),
    (changed(1, moves=ENDINGS[0].moves + "4", solution="2114"), "not start at the beginning"),
    (changed(1, deal=40450, moves="11d73ddd5262d7dd13555d124dd3d"), "17 cards on the table"),
    (changed(1, deal=40010, moves=_TWO_WAYS[:-1]), "7 cards in the stock"),
    (changed(16, moves=ENDINGS[15].moves + "d"), "0 ways to end its first turn"),
    (changed(1, deal=40010, moves=_TWO_WAYS), "2 ways to end its first turn"),
    (changed(1, deal=40010, moves=_TWO_WAYS + "64d14d"), "the cursor offers its first turn"),
    (changed(1, solution="4211"), "its solution does not clear"),
    (changed(9, solution="6623556dd22d35"), "holds a card back after the first turn"),
    (changed(1, deal=62002, **_OBSCURE), "the rest is too hard to find"),
    *((swapped(n, n + 15), f"ending {n}: it does not show the theme") for n in (1, 16, 31, 46)),
    (encode([*ENDINGS[:60], *ENDINGS[:15]]), "ending 61: it does not show"),
    (changed(16, key_card=51), "ending 16: its key card"),
    (encode([ENDINGS[0], ENDINGS[0], *ENDINGS[2:]]), "ending 2: an earlier one is also from"),
    (swapped(74, 75), "ending 75: it is easier than the one before"),
]


@pytest.mark.parametrize(("data", "fault"), FAULTS, ids=[fault for _, fault in FAULTS])
def test_table_verify_fails_on_each_kind_of_wrong_ending(
    command, tmp_path, monkeypatch, data, fault
):
    (tmp_path / "endings.bin").write_bytes(data)
    monkeypatch.setattr(endings, "PATH", str(tmp_path / "endings.bin"))
    monkeypatch.setattr("golf_tools.commands.table._verify", lambda *_: pytest.fail("it passed"))
    status, out, err = command("table", "verify")
    assert (status, out, err.count("\n")) == (1, "", 1) and fault in err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("practice", "required"),
        ("practice list --seed 2", "practice list does not take --seed"),
        ("practice build --json", "practice build does not take --json"),
        ("practice verify --jobs 2", "practice verify does not take --jobs"),
        ("practice build --seed 0", "not a seed"),
        ("practice build --file .", "cannot write"),
        ("practice verify --file no-such-file", "No such file"),
    ],
)
def test_bad_usage_is_refused_before_any_work(refused, arguments, cause):
    assert cause in refused(*arguments.split())


def test_build_writes_over_no_other_kind_of_file(refused, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "not a file of endings" in refused("practice", "build", "--file", tmp_path / "notes.txt")
    assert (tmp_path / "notes.txt").read_text() == "mine"
