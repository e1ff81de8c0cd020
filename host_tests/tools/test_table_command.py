"""`table` and `train`, short of the runs that compile the model players: those are in soak/."""

import json

import pytest

from golf_core import Game
from golf_tools.ratings import table_builder
from golf_tools.solver.best import solve
from support.reference import RULE_NAMES


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_each_level_lists_a_thousand_deals_of_its_own_with_a_par_in_reach(command, rules):
    deals = set()
    for level in ("easy", "medium", "hard"):
        out = command("table", "list", "--level", level, "--rules", rules, "--json")[1]
        rows = [json.loads(line) for line in out.splitlines()]
        assert {(*row, row["rules"], row["level"]) for row in rows} == {
            ("deal", "rules", "level", "par", "best", rules, level)
        }
        assert all(row["best"] <= row["par"] <= 0 for row in rows)
        perfect = sum(row["best"] == row["par"] for row in rows)
        assert perfect <= (110 if (rules, level) == ("dead-king", "easy") else 0)
        solved = solve([Game(row["deal"], rules) for row in rows[::32]])
        assert [row["best"] for row in rows[::32]] == [solution.best for solution in solved]
        deals |= {row["deal"] for row in rows}
    assert len(deals) == 3000


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("table list", "needs --level"),
        ("table list --level expert", "invalid choice"),
        ("table list --level easy --rules poker", "no rules called"),
        ("table list --level easy --file x", "does not take --file"),
        ("table build --level easy", "does not take --level"),
        ("train --games 0", "not a number of games"),
        ("train --seed x", "not a seed"),
        ("train --file .", "cannot write"),
    ],
)
def test_bad_usage_is_refused_before_any_work(refused, arguments, cause):
    assert cause in refused(*arguments.split())


def test_verify_refuses_a_table_of_another_size_at_once(command, tmp_path):
    (tmp_path / "old.bin").write_bytes(bytes(128_000))
    status, _, err = command("table", "verify", "--file", tmp_path / "old.bin")
    assert status == 1 and "128,000 bytes, not 174,256" in err


@pytest.mark.parametrize("step", ["golf_tools.ratings.rate.solve", "os.fsync"])
def test_an_interrupted_build_leaves_the_old_table(command, tmp_path, monkeypatch, step):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    if step == "os.fsync":
        monkeypatch.setattr(table_builder, "build", lambda jobs: b"new")
    monkeypatch.setattr(step, interrupt)
    (tmp_path / "deals.bin").write_bytes(b"old")
    assert command("table", "build", "--file", tmp_path / "deals.bin")[0] == 130
    assert [(p.name, p.read_bytes()) for p in tmp_path.iterdir()] == [("deals.bin", b"old")]
