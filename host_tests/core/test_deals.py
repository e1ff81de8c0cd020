import datetime
import hashlib
import json
from functools import cache
from pathlib import Path

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from golf_core import Game
from golf_core.deals import dates, deal_table, schedule
from golf_core.game.rules import RULE_SETS, rule_set_named
from golf_tools.ratings.table_file import Section, decode_all, encode
from golf_tools.solver.board_file import write_board
from support.reference import RULE_NAMES, column

PLAIN_LEVELS = (deal_table.PLAIN, *deal_table.FAIR)


def test_deals_1_to_32000_are_those_of_pysol():
    renderer = CardRenderer(print_ts=True)
    for deal in range(1, 32001):
        theirs = PysolGame("golf", deal, RandomBase.DEALS_PYSOLFC).calc_layout_string(renderer)
        assert write_board(Game(deal)) == theirs.strip()


@pytest.mark.parametrize("name", RULE_NAMES)
def test_the_table_equals_the_reference_scores_and_plain_flags(name):
    entries = [deal_table.look_up(deal, rule_set_named(name)) for deal in range(1, 1001)]
    assert [best for best, _, _ in entries] == column("best-scores.csv", name)
    assert [level in PLAIN_LEVELS for _, _, level in entries] == column("plain.csv", name)


@cache
def sections():
    return decode_all(Path(deal_table.PATH).read_bytes())


def plain_deals(rules):
    return [r.deal for r in sections()[rules.index].numbered if r.level == deal_table.PLAIN]


@pytest.mark.parametrize("rules", RULE_SETS, ids=RULE_NAMES)
def test_the_reader_on_the_board_finds_what_was_stored(rules):
    numbered, fair = sections()[rules.index]
    for deal, rating in {rating.deal: rating for rating in numbered + fair}.items():
        assert deal_table.look_up(deal, rules) == rating[1:]
    experts = [rating.deal for rating in numbered if rating.level == deal_table.EXPERT]
    assert deal_table.count(rules, deal_table.EXPERT) == len(experts)
    for index in (0, 500, len(experts) - 1):
        assert deal_table.nth(rules, deal_table.EXPERT, index) == experts[index]
    assert all((rating.par is None) == (rating.best > 0) for rating in numbered)


def test_the_set_of_plain_deals_is_pinned_because_dailies_and_rounds_rest_on_it():
    digest = hashlib.sha256(json.dumps([plain_deals(rules) for rules in RULE_SETS]).encode())
    assert digest.hexdigest()[:16] == "6014d3e0a39add1b"


@pytest.mark.parametrize("rules", RULE_SETS, ids=RULE_NAMES)
def test_no_daily_repeats_until_the_plain_deals_are_used_up(rules):
    plain = plain_deals(rules)
    for index in (0, 1, 499, len(plain) // 2, len(plain) - 1):
        assert deal_table.nth(rules, deal_table.PLAIN, index) == plain[index]
    dailies = schedule.daily_deals(list(range(len(plain))), rules)
    assert sorted(dailies) == plain
    for day in range(0, len(plain), 499):
        assert schedule.daily_deal(day, rules) == dailies[day]


@pytest.mark.parametrize("rules", RULE_SETS, ids=RULE_NAMES)
def test_a_round_is_nine_distinct_plain_deals(rules):
    plain = set(plain_deals(rules))
    rounds = [schedule.round_deals(number, rules) for number in range(1, 10000, 7)]
    assert all(len(set(deals) & plain) == 9 for deals in rounds)
    assert len({tuple(deals) for deals in rounds}) == len(rounds)


def test_dailies_and_rounds_ignore_par_and_the_fair_deals(tmp_path, monkeypatch):
    def offered():
        return [(schedule.daily_deal(700, r), schedule.round_deals(7, r)) for r in RULE_SETS]

    before = offered()
    others = [
        Section([rating._replace(par=9) for rating in numbered], fair[::-1])
        for numbered, fair in sections()
    ]
    (tmp_path / "other").write_bytes(b"".join(map(encode, others)))
    monkeypatch.setattr(deal_table, "PATH", tmp_path / "other")
    assert offered() == before


def test_day_numbers_agree_with_the_standard_calendar():
    for day in range(dates.LAST_DAY + 1):
        date = datetime.date(2025, 1, 1) + datetime.timedelta(day)
        assert dates.date_of(day) == (date.year, date.month, date.day)
        assert dates.day_number(date.year, date.month, date.day) == day
        assert dates.weekday(day) == date.weekday()
    assert date == datetime.date(2099, 12, 31)
