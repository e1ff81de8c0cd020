import datetime
import hashlib
import json

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from golf_core import Game
from golf_core.deals import dates, deal_table, schedule
from golf_core.game.rules import RULE_SETS, rule_set_named
from golf_tools.board_file import write_board
from support.reference import RULE_NAMES, column


def test_deals_1_to_32000_are_those_of_pysol():
    renderer = CardRenderer(print_ts=True)
    for deal in range(1, 32001):
        theirs = PysolGame("golf", deal, RandomBase.DEALS_PYSOLFC).calc_layout_string(renderer)
        assert write_board(Game(deal)) == theirs.strip()


@pytest.mark.parametrize("name", RULE_NAMES)
def test_the_table_equals_the_reference_scores_and_plain_flags(name):
    entries = [deal_table.look_up(deal, rule_set_named(name)) for deal in range(1, 1001)]
    assert [par for par, _ in entries] == column("best-scores.csv", name)
    assert [level in deal_table.PLAIN for _, level in entries] == column("plain.csv", name)


def plain_deals(rules):
    with open(deal_table.PATH, "rb") as file:
        entries = file.read()[rules.index * 32000 :][:32000]
    return [deal for deal, entry in enumerate(entries, 1) if entry >> 6]


def test_the_set_of_plain_deals_is_pinned_because_dailies_and_rounds_rest_on_it():
    digest = hashlib.sha256(json.dumps([plain_deals(rules) for rules in RULE_SETS]).encode())
    assert digest.hexdigest()[:16] == "6014d3e0a39add1b"


@pytest.mark.parametrize("rules", RULE_SETS, ids=RULE_NAMES)
def test_no_daily_repeats_until_the_plain_deals_are_used_up(rules, monkeypatch):
    plain = plain_deals(rules)
    for index in (0, 1, 499, len(plain) // 2, len(plain) - 1):
        assert deal_table.nth_plain(rules, index) == plain[index]
    monkeypatch.setattr(deal_table, "nth_plain", lambda _, index: plain[index])
    assert sorted(schedule.daily_deal(day, rules) for day in range(len(plain))) == plain


@pytest.mark.parametrize("rules", RULE_SETS, ids=RULE_NAMES)
def test_a_round_is_nine_distinct_plain_deals(rules):
    plain = set(plain_deals(rules))
    rounds = [schedule.round_deals(number, rules) for number in range(1, 10000, 7)]
    assert all(len(set(deals) & plain) == 9 for deals in rounds)
    assert len({tuple(deals) for deals in rounds}) == len(rounds)


def test_dailies_and_rounds_ignore_grades(tmp_path, monkeypatch):
    def offered():
        return [(schedule.daily_deal(700, r), schedule.round_deals(7, r)) for r in RULE_SETS]

    before = offered()
    with open(deal_table.PATH, "rb") as file:
        (tmp_path / "hard").write_bytes(bytes(e | 192 if e >> 6 else e for e in file.read()))
    monkeypatch.setattr(deal_table, "PATH", tmp_path / "hard")
    assert offered() == before


def test_day_numbers_agree_with_the_standard_calendar():
    for day in range(dates.LAST_DAY + 1):
        date = datetime.date(2025, 1, 1) + datetime.timedelta(day)
        assert dates.date_of(day) == (date.year, date.month, date.day)
        assert dates.day_number(date.year, date.month, date.day) == day
        assert dates.weekday(day) == date.weekday()
    assert date == datetime.date(2099, 12, 31)
