"""pico-golf table, and pico-golf train"""

import json
import os
from argparse import Namespace
from pathlib import Path

from golf_core.advice import caddie
from golf_core.deals import deal_table
from golf_core.game.rules import RULE_SETS
from golf_tools.checksums import check_deal_table, digest
from golf_tools.commands import parse_rules
from golf_tools.errors import UsageError
from golf_tools.files import write_whole

_PLAYS = 40  # of each deal, by each player
_SAMPLE = 1000  # deals of each level, and of the plain deals that dailies and rounds use


def _writable(path: Path) -> Path:
    if path.is_dir() or not os.access(path.parent, os.W_OK):
        raise UsageError(f"cannot write {path}")
    return path


def _write(path: Path, data: bytes) -> None:
    write_whole(path, data)
    print(f"Wrote {path}, with SHA-256 {digest(data)}")


def _list(args: Namespace) -> None:
    if not args.level:
        raise UsageError("table list needs --level easy, medium or hard")
    rule_set = parse_rules(args.rules or "standard")
    level = deal_table.LEVEL_NAMES.index(args.level.title())
    check_deal_table()
    for index in range(deal_table.count(rule_set, level)):
        deal = deal_table.nth(rule_set, level, index)
        best, par, _ = deal_table.look_up(deal, rule_set)
        fields = {"deal": deal, "rules": rule_set.name, "level": args.level}
        text = f"Deal {deal}: par {par}, best {best}"
        print(json.dumps(fields | {"par": par, "best": best}) if args.json else text)


def _verify(path: Path, jobs: int | None) -> None:
    from golf_tools.solver.deal_table import check_shares, shares, verify
    from golf_tools.solver.table_file import decode_all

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
    for flag in ("file", "jobs") if listing else ("level", "rules", "json"):
        if getattr(args, flag):
            raise UsageError(f"table {args.action} does not take --{flag}")
    path = args.file or Path(deal_table.PATH)
    if listing:
        _list(args)
    elif args.action == "verify":
        _verify(path, args.jobs)
    else:
        from golf_tools.solver.deal_table import build

        _write(_writable(path), build(args.jobs))


def train(args: Namespace) -> None:
    from golf_tools.players import training

    _write(_writable(args.file or Path(caddie.NETS)), training.train(args.games, args.seed))
