"""Building and verifying the deal table."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial

from tqdm import tqdm

from golf_core import Game
from golf_core.deals import deal_table
from golf_core.game.position import replay
from golf_core.game.rules import RULE_SETS
from golf_tools.errors import CheckFailed
from golf_tools.solver import grading
from golf_tools.solver.best import solve
from golf_tools.solver.pool import over_deals

DEALS = range(1, deal_table.TABLE_DEALS + 1)


def _entries(rules: str, prove: bool, deals: range) -> list[int]:
    games = [Game(deal, rules) for deal in deals]
    entries = []
    for game, (best, line) in zip(games, solve(games, lines=prove), strict=True):
        if line is not None and replay(game.deal, rules, line).score() != best:
            raise CheckFailed(f"{rules} deal {game.deal}: the line {line} does not score {best}")
        grade = grading.grade(game) if best <= 0 and grading.is_plain(game) else 0
        entries.append(grade << 6 | best + deal_table.SCORE_BIAS)
    return entries


def _all_entries(deals: range, prove: bool, jobs: int | None) -> Iterator[tuple[str, int, int]]:
    with tqdm(total=len(RULE_SETS) * len(deals), unit="deal", disable=None, leave=False) as bar:
        for rule_set in RULE_SETS:
            work = partial(_entries, rule_set.name, prove)
            with closing(over_deals(work, deals, jobs)) as entries:
                for deal, entry in zip(deals, entries, strict=True):
                    bar.update()
                    yield rule_set.name, deal, entry


def build(jobs: int | None, deals: range = DEALS) -> bytes:
    return bytes(entry for _, _, entry in _all_entries(deals, False, jobs))


def verify(stored: bytes, jobs: int | None, deals: range = DEALS) -> int:
    """Work out every entry again and replay its line. Returns how many lines were wins."""
    if len(stored) != len(RULE_SETS) * len(deals):
        raise CheckFailed(
            f"the table has {len(stored):,} bytes, not {len(RULE_SETS) * len(deals):,}"
        )
    wins = 0
    for found, (rules, deal, entry) in zip(stored, _all_entries(deals, True, jobs), strict=True):
        if found != entry:
            raise CheckFailed(
                f"{rules} deal {deal}: the table says {_words(found)}, but it is {_words(entry)}"
            )
        wins += deal_table.decode(entry)[0] <= 0
    return wins


def _words(entry: int) -> str:
    par, level = deal_table.decode(entry)
    return f"par {par} ({deal_table.LEVEL_NAMES[level].lower() or 'unwinnable'})"
