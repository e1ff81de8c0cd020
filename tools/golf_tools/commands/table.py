"""pico-golf table, and pico-golf train"""

import json
import struct
from argparse import Namespace
from pathlib import Path

from golf_core.advice import caddie, outlook
from golf_core.deals import deal_table, endings, tour
from golf_core.game.rules import RULE_SETS
from golf_tools.build.checksums import check_deal_table
from golf_tools.commands import parse_rules
from golf_tools.commands.data_files import refuse_flags, writable, write_data
from golf_tools.commands.practice import verify_endings
from golf_tools.commands.tour import verify_tour
from golf_tools.errors import UsageError

_PLAYS = 40  # of each deal, by each player
_SAMPLE = 1000  # deals of each level, and of the plain deals that dailies and rounds use


def _is_table(data: bytes) -> bool:
    return len(data) == deal_table.SECTION * len(RULE_SETS)


def _is_nets(data: bytes) -> bool:
    """Each net ends in its output weights, which are stored near their bias, and then in zeros."""
    if len(data) != len(set(caddie.NET_OF)) * outlook.NET_WORDS * 4:
        return False
    last = [word for (word,) in struct.iter_unpack("<I", data) if word][-outlook.UNITS :]
    return bool(last) and all(abs(w - outlook.OUTPUT_BIAS) < outlook.OUTPUT_BIAS // 2 for w in last)


def _list(args: Namespace) -> None:
    if not args.level:
        raise UsageError("table list needs --level easy, medium or hard")
    rule_set = parse_rules(args.rules or "standard")
    level = deal_table.LEVEL_NAMES.index(args.level.title())
    check_deal_table()
    for index in range(deal_table.count(rule_set, level)):
        deal = deal_table.nth(rule_set, level, index)
        best, par, _ = deal_table.look_up(deal, rule_set)
        if args.json:
            fields = {"deal": deal, "rules": rule_set.name, "level": args.level}
            print(json.dumps(fields | {"par": par, "best": best}))
        else:
            print(f"Deal {deal}: par {par}, best {best}")


def _verify(path: Path, jobs: int | None) -> None:
    from golf_tools.ratings.table_builder import check_shares, shares, verify
    from golf_tools.ratings.table_file import decode_all

    with open(path, "rb") as file:
        stored = file.read(1 << 20)
    print(f"Every entry is right, and {verify(stored, jobs):,} winning lines replay to their best.")
    print(f"{'':18}    cleared by         the varied player   par is")
    print(f"{'':18} careless  planner   beats par  makes it    best")
    for rule_set, section in zip(RULE_SETS, decode_all(stored), strict=True):
        for level in (*deal_table.FAIR, deal_table.PLAIN):
            ratings = [r for r in section.fair + section.numbered if r.level == level]
            found = shares(rule_set, ratings[:_SAMPLE], _PLAYS)
            name = f"{rule_set.title} {deal_table.LEVEL_NAMES[level].lower() or 'plain'}"
            print("{:18}{:9.0%}{:9.0%}{:12.0%}{:10.0%}{:8.1%}".format(name, *found), flush=True)
            check_shares(rule_set, level, found)


def table(args: Namespace) -> None:
    listing = args.action == "list"
    unwanted = ("file", "jobs") if listing else ("level", "rules", "json")
    refuse_flags(args, unwanted)
    path = args.file or Path(deal_table.PATH)
    if listing:
        _list(args)
    elif args.action == "verify":
        if not args.file:
            verify_endings(Path(endings.PATH))
            verify_tour(Path(tour.PATH))
        _verify(path, args.jobs)
    else:
        from golf_tools.ratings.table_builder import build

        write_data(writable(path, deal_table.PATH, "a deal table", _is_table), build(args.jobs))


def train(args: Namespace) -> None:
    from golf_tools.players import training

    path = writable(args.file or Path(caddie.NETS), caddie.NETS, "the caddie's nets", _is_nets)
    write_data(path, training.train(args.games, args.seed))
