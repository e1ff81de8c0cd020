"""pico-golf deal, and pico-golf daily"""

import datetime
import json
from argparse import Namespace

from golf_core import Game
from golf_core.deals.dates import day_number
from golf_core.deals.deal_table import look_up
from golf_core.deals.schedule import daily_deal
from golf_tools.build.checksums import check_deal_table
from golf_tools.commands import deal_number, parse_rules
from golf_tools.errors import UsageError
from golf_tools.solver.board_file import write_board


def deal(args: Namespace) -> None:
    print(write_board(Game(deal_number(args.number), parse_rules(args.rules).name)))


def _parse_date(text: str) -> datetime.date:
    try:
        return datetime.datetime.strptime(text.strip().replace("/", "-"), "%Y-%m-%d").date()
    except ValueError:
        raise UsageError(f"{text[:40]!r} is not a date: write it as YYYY-MM-DD") from None


def daily(args: Namespace) -> None:
    rule_set = parse_rules(args.rules)
    check_deal_table()
    date = datetime.date.today() if args.date is None else _parse_date(args.date)
    number = daily_deal(day_number(date.year, date.month, date.day), rule_set)
    _, par, _ = look_up(number, rule_set)
    if args.json:
        fields = {"date": date.isoformat(), "deal": number, "rules": rule_set.name, "par": par}
        print(json.dumps(fields))
    else:
        print(f"{date}: deal {number}, {rule_set.title}")
