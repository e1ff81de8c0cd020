"""pico-golf solve"""

import json
import os
import re
import sys
from argparse import Namespace
from contextlib import closing
from functools import partial

from tqdm import tqdm

from golf_core import Game
from golf_core.game.cards import card_name
from golf_core.game.position import Position
from golf_core.game.rules import RuleSet
from golf_tools.commands import deal_number, parse_rules, play_moves
from golf_tools.errors import UsageError
from golf_tools.files import read_text
from golf_tools.solver.board_file import read_board

_RANGE = re.compile(r"(?i)(?:ms)?(?P<first>[0-9,]+)\s*(?:-|–|\.\.)\s*(?:ms)?(?P<last>[0-9,]+)")
# This takes numbers such as -3 and 1.5 too, so that their message is about deals and not files.
_NUMBER = re.compile(r"#?-?[0-9][0-9,]*|-?[0-9]*\.[0-9]+")
_PYSOL_NUMBER = re.compile(r"(?i)#?ms[0-9][0-9,]*")
_LABEL = re.compile(r"(?im)^\s*(talon|stock|found|pile)")
_JSON = re.compile(r'\s*(\{|\[\s*[-\d"{\[\]])')
_NO_JSON = "solve does not read JSON: give it a deal number, or a board as `pico-golf deal` prints"


def _json(deal: int | None, rules: str, best: int, moves: str | None) -> str:
    fields = {"deal": deal, "rules": rules, "winnable": best <= 0, "best": best, "moves": moves}
    return json.dumps(fields)


def _verdict(best: int) -> str:
    return f"best score {best}, {'winnable' if best <= 0 else 'cannot be cleared'}"


def _story(position: Position, moves: str) -> list[str]:
    """A row for each stock card, with the cards played on it and their columns."""
    rows = [["Pile", "--" if position.pile is None else card_name(position.pile)]]
    for move in moves:
        position.play(move)
        card = card_name(position.pile or 0)
        if move == "d":
            rows.append(["Draw", card])
        else:
            rows[-1].append(f"{card}({move})")
    return [f"  {verb} {card}  {' '.join(run)}".rstrip() for verb, card, *run in rows]


def _solve_one(position: Position, deal: int | None, args: Namespace) -> None:
    play_moves(position, args.moves)
    from golf_tools.solver.best import solve as solve_positions

    best, moves = solve_positions([position], lines=True)[0]
    if args.json:
        print(_json(deal, position.rules, best, moves))
        return
    name = f"Deal {deal}" if deal else "Board"
    print(f"{name}, {position.rule_set.title}: {_verdict(best)}")
    if moves:
        print("Each card played has its column in brackets.", *_story(position, moves), sep="\n")
        print(f"Moves: {moves}")


def _rows(rules: str, deals: range, *, as_json: bool) -> list[str]:
    from golf_tools.solver.best import solve as solve_positions

    solutions = solve_positions([Game(deal, rules) for deal in deals], lines=as_json)
    return [
        _json(deal, rules, best, moves) if as_json else f"Deal {deal}: {_verdict(best)}"
        for deal, (best, moves) in zip(deals, solutions, strict=True)
    ]


def _solve_range(deals: range, rules: str, args: Namespace) -> None:
    if not deals:
        raise UsageError(f"the range {args.what} runs backwards")
    if args.moves:
        raise UsageError("--moves needs one deal or a file, not a range")
    from golf_tools.solver.pool import over_deals

    beside_the_bar = sys.stdout.isatty()
    with (
        closing(over_deals(partial(_rows, rules, as_json=args.json), deals, args.jobs)) as rows,
        tqdm(total=len(deals), unit="deal", disable=None, leave=False) as bar,
    ):
        for row in rows:
            if beside_the_bar:
                bar.write(row)
            else:
                print(row, flush=True)
            bar.update()


def _read_position(text: str, rule_set: RuleSet, source: str) -> Position:
    """A board's columns may be written as lists, so only a text that is no board is JSON."""
    try:
        return read_board(text, rule_set, source)
    except UsageError:
        if _JSON.match(text) and not _LABEL.search(text):
            raise UsageError(f"{source} is JSON, and {_NO_JSON}") from None
        raise


def _is_meant_as_a_deal(what: str) -> bool:
    """A name such as ms617 could be a file's too. If there is such a file, that is meant."""
    if _NUMBER.fullmatch(what):
        return True
    return bool(_PYSOL_NUMBER.fullmatch(what)) and not os.path.exists(what)


def solve(args: Namespace) -> None:
    rule_set = parse_rules(args.rules)
    what = args.what
    if span := _RANGE.fullmatch(what):
        deals = range(deal_number(span["first"]), deal_number(span["last"]) + 1)
        _solve_range(deals, rule_set.name, args)
    elif _is_meant_as_a_deal(what):
        game = Game(deal_number(what), rule_set.name)
        _solve_one(game, game.deal, args)
    elif what == "-" or os.path.exists(what):
        source = "standard input" if what == "-" else what
        _solve_one(_read_position(read_text(what), rule_set, source), None, args)
    elif _JSON.match(what):
        raise UsageError(_NO_JSON)
    else:
        raise UsageError(f"{what[:200]!r} is not a deal number, a range such as 1-100, or a file")
