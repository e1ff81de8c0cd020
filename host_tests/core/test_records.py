"""Which score holds a record, whatever the order in which the scores came."""

from itertools import product

import pytest

from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import FREE, Round
from golf_core.progress.records import Records, Result
from golf_core.save.pack_records import pack_records
from golf_core.save.unpack import unpack_records

# Every way for three scores to fall: lower, equal or higher, and each with help or without.
HISTORIES = list(product(product((-1, 0, 1), (False, True)), repeat=3))


def result(serial, score, helped):
    """Its par is its serial, which shows whose record stands."""
    return Result(
        serial=serial,
        slot=FREE,
        occasion=0,
        deal=1,
        rules_index=0,
        score=score,
        run=1,
        hints=0,
        undos=0,
        helped=helped,
        moves=None,
        par=serial,
        first=score,
        marks=0,
    )


def holder(history):
    """The place of the first with the lowest score and no help, or else of the first with it."""
    lowest = min(score for score, _ in history)
    unaided = (lowest, False)
    return history.index(unaided if unaided in history else (lowest, True))


@pytest.fixture(params=["kept in memory", "saved and loaded"])
def after_a_rest(request):
    if request.param == "kept in memory":
        return lambda records: records
    return lambda records: unpack_records(pack_records(records))


def test_a_games_record_falls_to_a_lower_score_or_to_an_unaided_tie_with_a_helped_one(after_a_rest):
    for history in HISTORIES:
        records = Records()
        for serial, (score, helped) in enumerate(history, 1):
            records.add_result(result(serial, score, helped))
            records = after_a_rest(records)
        place = holder(history)
        assert records.tallies[0].lowest == (*history[place], place + 1), history


def test_a_rounds_record_falls_in_the_same_way(after_a_rest):
    for history in HISTORIES:
        records = Records()
        pars = []
        for serial, (score, helped) in enumerate(history, 1):
            round_ = Round(serial, serial, RULE_SETS[0], [2] * serial)  # so that pars differ
            round_.scores = [score] + [0] * 8
            round_.helped = helped
            pars.append(sum(round_.pars()))
            records.add_round(round_)
            records = after_a_rest(records)
        place = holder(history)
        assert len(set(pars)) == 3
        assert records.tallies[0].lowest_round == (*history[place], pars[place]), history


@pytest.mark.parametrize("first_was_helped", [False, True])
def test_a_tie_that_is_made_by_playing_on_takes_no_record(after_a_rest, first_was_helped):
    records = Records()
    records.add_result(result(1, 0, helped=first_was_helped))
    records.add_result(result(2, 4, helped=False))
    records = after_a_rest(records)
    records.add_result(result(2, 0, helped=True))
    tally = records.tallies[0]
    assert (tally.chart, tally.lowest) == ([0, 0], (0, first_was_helped, 1))
