"""Building and verifying the deal table."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from golf_core.deals import deal_table
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_tools.errors import CheckFailed
from golf_tools.players.models import CARELESS, PLANNER, VARIED, scores
from golf_tools.ratings.rate import choose_fair, is_scarce, rate
from golf_tools.ratings.table_file import Rating, Section, decode_all, encode
from golf_tools.solver.pool import over_deals

DEALS = range(1, deal_table.TABLE_DEALS + 1)
THOUSANDS = range(deal_table.FAIR_DEALS)

# The least and the most of its games that the planner may clear, by level.
_PLANNER_CLEARS = {
    deal_table.EASY: (0.65, 1),
    deal_table.MEDIUM: (0.30, 0.55),
    deal_table.HARD: (0.08, 0.28),
}
_DEAD_KING_EASY = (0.50, 1)
# And those in which the varied player may beat par, and make it.
_BEATS_PAR = (0.10, 0.40)
_MAKES_PAR = (0.35, 0.80)
_FRESH_SEED = 1  # the deals were chosen with 0


def _ratings(
    rule_set: RuleSet, jobs: int | None, deals: range, thousands: range, *, prove: bool
) -> Iterator[Rating]:
    """The ratings of the numbered deals, and then those of the fair ones."""
    total = len(deals) + len(thousands) * len(deal_table.FAIR)
    with tqdm(desc=rule_set.title, total=total, unit="deal", disable=None, leave=False) as bar:
        work = partial(_rate, rule_set.index, prove=prove)
        with closing(over_deals(work, deals, jobs)) as numbered:
            for rating in numbered:
                bar.update()
                yield rating
        choose = partial(_choose_fair, rule_set.index, prove=prove)
        with closing(over_deals(choose, thousands, jobs, size=4)) as fair:
            for ratings in fair:
                bar.update(len(ratings))
                yield from ratings


# A rule set is known by its identity, which would not survive the trip to a worker.
def _rate(rules_index: int, deals: range, *, prove: bool) -> list[Rating]:
    return rate(RULE_SETS[rules_index], deals, prove=prove)


def _choose_fair(rules_index: int, thousands: range, *, prove: bool) -> list[list[Rating]]:
    return choose_fair(RULE_SETS[rules_index], thousands, prove=prove)


def build(jobs: int | None) -> bytes:
    data = b""
    for rule_set in RULE_SETS:
        ratings = list(_ratings(rule_set, jobs, DEALS, THOUSANDS, prove=False))
        data += encode(Section(ratings[: len(DEALS)], ratings[len(DEALS) :]))
    return data


def verify(
    stored: bytes, jobs: int | None, deals: range = DEALS, thousands: range = THOUSANDS
) -> int:
    """Work out every entry again and replay its line. Returns how many lines were wins."""
    size = len(RULE_SETS) * deal_table.SECTION
    if len(stored) != size:
        raise CheckFailed(f"the table has {len(stored):,} bytes, not {size:,}")
    sections = decode_all(stored)
    wins = 0
    for rule_set, section in zip(RULE_SETS, sections, strict=True):
        entries = [section.numbered[deal - 1] for deal in deals]
        entries += [section.fair[3 * thousand + n] for thousand in thousands for n in range(3)]
        right = _ratings(rule_set, jobs, deals, thousands, prove=True)
        for found, rating in zip(entries, right, strict=True):
            if found != rating:
                raise CheckFailed(
                    f"{rule_set.name}: the table has {_words(found)}, for {_words(rating)}"
                )
            if rating.best <= 0:
                wins += 1
    if b"".join(map(encode, sections)) != stored:
        raise CheckFailed("the entries are right, but the bytes that index them are not")
    return wins


def _words(rating: Rating) -> str:
    level = {deal_table.PLAIN: "plain", deal_table.UNRATED: "unwinnable"}.get(rating.level)
    level = level or deal_table.LEVEL_NAMES[rating.level].lower()
    return f"deal {rating.deal} ({level}, best {rating.best}, par {rating.par})"


class Shares(NamedTuple):
    """The first four are shares of fresh games on some deals. The last is a share of the deals."""

    careless_clears: float
    planner_clears: float
    varied_beats_par: float
    varied_makes_par: float
    par_is_best: float


def shares(rule_set: RuleSet, ratings: list[Rating], plays: int) -> Shares:
    deals = [rating.deal for rating in ratings]
    pars = np.array([[rating.par] for rating in ratings])
    careless, planner, varied = (
        scores(player, rule_set, deals, plays, _FRESH_SEED)
        for player in (CARELESS, PLANNER, VARIED)
    )
    perfect = [rating.par == rating.best for rating in ratings]
    found = (careless <= 0, planner <= 0, varied < pars, varied <= pars, perfect)
    return Shares(*(float(np.mean(each)) for each in found))


def check_shares(rule_set: RuleSet, level: int, found: Shares) -> None:
    checks = [
        ("the varied player beats par", found.varied_beats_par, _BEATS_PAR),
        ("the varied player makes par", found.varied_makes_par, _MAKES_PAR),
    ]
    if level in _PLANNER_CLEARS:
        wanted = _DEAD_KING_EASY if is_scarce(rule_set, level) else _PLANNER_CLEARS[level]
        checks.append(("the planner clears", found.planner_clears, wanted))
    for words, share, (low, high) in checks:
        if not low <= share <= high:
            raise CheckFailed(
                f"{rule_set.name}, {deal_table.LEVEL_NAMES[level].lower() or 'plain'}: "
                f"{words} in {share:.0%} of games, not {low:.0%} to {high:.0%}"
            )
