"""The choice of the Tour's holes, and the checks of them that need the compiled players."""

import struct
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from golf_core.deals import deal_table, tour
from golf_core.game.rules import RULE_SETS
from golf_tools.errors import CheckFailed
from golf_tools.players.models import PLANNER, VARIED, scores
from golf_tools.tour import chooser, proof
from golf_tools.tour.holes_file import decode, fair_hole
from golf_tools.tour.trials import cursor_score

STORED = Path(tour.PATH).read_bytes()
DEALS = [deal for (deal,) in struct.iter_unpack("<I", STORED)]
STANDARD = RULE_SETS[0]


def test_the_build_chooses_the_games_own_holes_again(command, tmp_path):
    assert command("tour", "build", "--file", tmp_path / "chosen.bin")[0] == 0
    assert (tmp_path / "chosen.bin").read_bytes() == STORED


def test_verify_passes_the_games_own_holes_with_a_seed_of_its_own(command):
    status, out, _ = command("tour", "verify")
    assert status == 0 and "All 108 holes" in out and "King's End" in out
    assert proof.SEED != chooser.SEED


def test_a_hundred_games_a_hole_show_each_course_harder_than_the_last_with_any_seed():
    for seed in range(100, 200):
        clears = [
            np.mean(scores(PLANNER, tour.course_rules(n), DEALS[9 * n : 9 * n + 9], 100, seed) <= 0)
            for n in range(12)
        ]
        assert clears[0] >= 0.9 and clears[-1] <= 0.12
        assert all(earlier > later for earlier, later in pairwise(clears))


def fault_in(command, tmp_path, deals):
    (tmp_path / "tour.bin").write_bytes(struct.pack("<108I", *deals))
    status, out, err = command("tour", "verify", "--file", tmp_path / "tour.bin")
    assert (status, out, err.count("\n")) == (1, "", 1)
    return err


def test_verify_fails_on_courses_in_the_wrong_order(command, tmp_path):
    deals = DEALS.copy()
    deals[27:36], deals[54:63] = DEALS[54:63], DEALS[27:36]  # both are of Standard
    assert "more than the course before" in fault_in(command, tmp_path, deals)


def test_verify_fails_on_a_course_that_gets_easier(command, tmp_path):
    deals = DEALS[:99] + DEALS[99:][::-1]
    assert "King's End: its last holes are no harder" in fault_in(command, tmp_path, deals)


def cursor_proof_spare():
    """A Standard deal that is not in the Tour, and that the cursor does not clear."""
    hard = (deal_table.nth(STANDARD, deal_table.HARD, n) for n in range(33, 1000))
    return next(d for d in hard if d not in DEALS and cursor_score(fair_hole(d, STANDARD)) > 0)


def test_verify_fails_on_a_harsh_first_hole(command, tmp_path):
    deals = DEALS.copy()
    deals[0], deals[90] = DEALS[90], cursor_proof_spare()
    assert "hole 1: the careless player clears it in only" in fault_in(command, tmp_path, deals)


def test_verify_fails_on_a_par_that_a_good_player_hardly_ever_beats(command, tmp_path):
    easy = (deal_table.nth(STANDARD, deal_table.EASY, n) for n in range(33, 1000))
    deal = next(
        deal
        for deal in easy
        if scores(VARIED, STANDARD, [deal], 200).min() == deal_table.look_up(deal, STANDARD)[1]
    )
    assert "the varied player beats par in only" in fault_in(command, tmp_path, [deal, *DEALS[1:]])


def test_verify_fails_if_the_solver_finds_another_best():
    first, *rest = decode(STORED)
    with pytest.raises(CheckFailed, match=f"hole 1: the solver's best is {first.best}, not"):
        proof.verify([first._replace(best=first.best - 1), *rest])


def test_verify_fails_if_the_caddie_leaves_a_card(monkeypatch):
    monkeypatch.setattr(proof, "follow", lambda *_: 1)
    with pytest.raises(CheckFailed, match="hole 1: the caddie does not clear it"):
        proof.verify(decode(STORED))
