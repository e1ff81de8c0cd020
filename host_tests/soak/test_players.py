"""The compiled players, the training, and the deal table that is made with them."""

from pathlib import Path

import numpy as np
import pytest

from golf_core import Caddie, Game
from golf_core.advice import caddie
from golf_core.deals.deal_table import FAIR, PATH, PLAIN, SECTION
from golf_core.game.rules import RULE_SETS
from golf_tools.errors import CheckFailed
from golf_tools.players import models
from golf_tools.players.compiled import compiled_caddie, follow
from golf_tools.ratings import table_builder
from golf_tools.ratings.table_file import decode_all
from support.reference import RULE_NAMES, column

STORED = Path(PATH).read_bytes()
every_rule_set = pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)


@every_rule_set
def test_the_compiled_caddie_gives_the_plain_ones_advice(rule_set):
    for deal in range(1, 6):
        games = Game(deal, rule_set.name), Game(deal, rule_set.name)
        follow(Caddie(), games[0])
        follow(compiled_caddie(), games[1])
        assert games[0].moves == games[1].moves


@every_rule_set
def test_the_caddie_clears_every_fair_deal(rule_set):
    fair = decode_all(STORED)[rule_set.index].fair
    assert max(follow(compiled_caddie(), Game(r.deal, rule_set.name)) for r in fair) <= 0


@every_rule_set
def test_the_caddie_beats_the_learnt_player_and_nobody_beats_the_best(rule_set):
    deals, bests = range(1, 1001), column("best-scores.csv", rule_set.name)
    players = (models.CARELESS, models.PLANNER, models.LEARNT)
    found = [models.scores(player, rule_set, deals)[:, 0] for player in players]
    found.append(np.array([follow(compiled_caddie(), Game(d, rule_set.name)) for d in deals]))
    assert all((scores >= bests).all() for scores in found)
    assert (np.diff([scores.mean() for scores in found]) < -0.5).all()


@every_rule_set
def test_the_levels_and_their_pars_are_as_promised(rule_set):
    numbered, fair = decode_all(STORED)[rule_set.index]
    for level in (*FAIR, PLAIN):
        ratings = [rating for rating in fair + numbered if rating.level == level][:1000]
        table_builder.check_shares(rule_set, level, table_builder.shares(rule_set, ratings, 10))
    hard = table_builder.shares(rule_set, fair[2::3], 2)
    with pytest.raises(CheckFailed, match="easy: the planner clears"):
        table_builder.check_shares(rule_set, FAIR[0], hard)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_sample_of_the_table_is_made_again_on_any_number_of_cores(jobs):
    wins = sum(best <= 0 for r in RULE_NAMES for best in column("best-scores.csv", r)[:200])
    assert table_builder.verify(STORED, jobs, range(1, 201), range(0, 1000, 111)) == wins + 4 * 30


@pytest.mark.parametrize(
    ("at", "words"),
    [
        (517, r"standard: the table has deal 2 .* for deal 2 \(plain, best -5, par 2\)"),
        (SECTION + 32_518, r"relaxed: the table has deal \d+ \(easy"),
        (2, "the bytes that index them"),
    ],
)
def test_verify_names_what_is_wrong(at, words):
    altered = STORED[:at] + bytes([STORED[at] ^ 1]) + STORED[at + 1 :]
    with pytest.raises(CheckFailed, match=words):
        table_builder.verify(altered, 1, range(1, 9), range(1))


def test_a_seed_trains_the_same_nets_again_and_they_learn(command, tmp_path, monkeypatch):
    files = [tmp_path / name for name in "ab"]
    for file in files:
        assert command("train", "--games", 40_000, "--seed", 5, "--file", file)[0] == 0
    assert files[0].read_bytes() == files[1].read_bytes() != Path(caddie.NETS).read_bytes()
    monkeypatch.setattr(caddie, "NETS", files[0])
    monkeypatch.setattr(models, "_workspace", models._workspace.__wrapped__)
    for rule_set in RULE_SETS:
        learnt, planner = (
            models.scores(player, rule_set, range(1, 4001)).mean()
            for player in (models.LEARNT, models.PLANNER)
        )
        assert learnt < planner - 1
