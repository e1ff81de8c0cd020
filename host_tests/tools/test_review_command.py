"""pico-golf review"""

import json

import pytest

from golf_core.game.rules import RULE_SETS
from golf_firmware.text.card_names import without_signs
from golf_tools.players import models
from golf_tools.players.games import played_by

FIELDS = ["kind", "made", "played", "better", "cost", "reason", "why"]
LOST = played_by(models.CARELESS, RULE_SETS[0], 6115)
HELD_DEAL, HELD = 5, "1477d6243d7d52121dd1d6dd4d534dd545ddd7662537331d26"  # an expert deal
CLOSE_DEAL = 2772  # which the planner loses by a close call


def lines(command, *arguments):
    status, out, err = command("review", *arguments, "--json")
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def test_it_prints_the_handhelds_review(command, power_on, shapes_only):
    printed = lines(command, 6115, "--moves", LOST.moves)
    rig = power_on(deal=6115)
    rig.play(LOST.moves)
    rig.do("hint")
    rows = [label for label, *_ in rig.screen.rows if "Move" in label]
    assert len(rows) == len(printed) > 1
    _, text, _ = command("review", 6115, "--moves", LOST.moves)
    for row, choice in zip(rows, printed, strict=True):
        assert list(choice) == FIELDS and row.endswith(f"Move {choice['made'] + 1}")
        rig.choose(row)
        assert choice["why"] in without_signs(" ".join(rig.texts())) and choice["why"] in text
        rig.do("back")


def test_a_credit_has_no_better_run_and_a_cost_below_nought(command):
    (credit,) = [
        one for one in lines(command, HELD_DEAL, "--moves", HELD) if one["kind"] == "credit"
    ]
    assert (credit["played"], credit["better"]) == ("", None) and credit["cost"] < 0
    assert HELD[credit["made"]] == "d"


def test_a_close_call_says_so(command):
    game = played_by(models.PLANNER, RULE_SETS[0], CLOSE_DEAL)
    close = [one for one in lines(command, game.deal, "--moves", game.moves) if not one["cost"]]
    assert len(close) == 1 and close[0]["why"].startswith("It was a close call: ")


def test_moves_may_be_typed_with_spaces_and_capitals(command):
    typed = LOST.moves.upper().replace("D", " D, ")
    assert lines(command, "#6115", "--moves", typed) == lines(command, 6115, "--moves", LOST.moves)


@pytest.mark.parametrize(
    "arguments, fault",
    [
        ((2,), "--moves"),
        ((2, "--moves", " "), "--moves is empty"),
        ((2, "--moves", "3x"), "move 2 of --moves"),
        ((2, "--moves", "1"), "does not go on"),
        ((0, "--moves", "d"), "no deal"),
        ((2, "--moves", "d", "--rules", "crazy"), "no rules called"),
    ],
)
def test_bad_input_is_refused_with_its_cause(refused, arguments, fault):
    assert fault in refused("review", *arguments)
