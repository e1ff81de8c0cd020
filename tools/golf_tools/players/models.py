"""Four model players. None sees the stock's order, and none holds a card back.

Their arithmetic is on integers, so that the deal table comes out the same on every machine.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numba import njit
from numba.extending import register_jitable
from numpy.typing import NDArray

from golf_core.advice import caddie, outlook
from golf_core.game.cards import COLUMNS, next_seed
from golf_core.game.rules import RuleSet
from golf_tools.players.compiled import (
    ALL_NODES,
    FULL_TABLE,
    Ints,
    cards_in,
    kernels,
    lay_out,
    roll,
    workspace,
)

CARELESS = 0  # plays any card that fits
PLANNER = 1  # plays the run worth most, by a rule of thumb, and misjudges
LEARNT = 2  # plays the run whose end has the best learnt value
VARIED = 3  # the same, but misjudges

_PLANNER_ERROR = 10  # standard deviations
_VARIED_ERROR = outlook.POINT * 3 // 4
_Dice = NDArray[np.int64]

register_jitable(next_seed)


@njit
def _shuffle(deal: int, ranks: Ints) -> None:
    """As `cards.shuffle` does."""
    deck = np.arange(52) // 4
    for left in range(52, 0, -1):
        deal = next_seed(deal)
        pick = (deal >> 16) % left
        ranks[52 - left], deck[pick] = deck[pick], deck[left - 1]


@njit
def _error(dice: _Dice, deviation: int) -> int:
    """Near enough to normal. In thousandths, so that there are few ties."""
    return (roll(dice, 2001) + roll(dice, 2001) + roll(dice, 2001) - 3000) * deviation


@njit
def _careless_run(w: Ints, m: Ints, key: int, pile: int, dice: _Dice) -> int:
    while True:
        fits = chosen = 0
        for column in range(COLUMNS):
            if (
                m[outlook.TAKES + pile] >> w[outlook.RANK + column * 8 + (key >> column * 3 & 7)]
                & 1
            ):
                fits += 1
                if fits == 1 or not roll(dice, fits):
                    chosen = column
        if not fits:
            return key
        pile = w[outlook.RANK + chosen * 8 + (key >> chosen * 3 & 7)]
        key -= 1 << chosen * 3


@njit
def _worth(w: Ints, m: Ints, key: int) -> int:
    """Of the cards on the table: 8 each, or 14 for a King or Ace that does not wrap, and twice
    their heights."""
    wraps = m[outlook.TAKES] >> 12
    total = 0
    for column in range(COLUMNS):
        for height in range(1, (key >> column * 3 & 7) + 1):
            at_an_end = w[outlook.RANK + column * 8 + height] % 12 == 0
            total += (14 if at_an_end and not wraps else 8) + 2 * height
    return total


@njit
def _planned_run(w: Ints, m: Ints, key: int, pile: int, dice: _Dice, player: int) -> int:
    kernels.begin_runs(m, key, pile)
    kernels.find_runs(w, m, ALL_NODES)
    best, lowest = m[outlook.ENDS] >> 3, 1 << 40
    for at in range(m[outlook.END_COUNT] if m[outlook.END_COUNT] > 1 else 0):
        end = m[outlook.ENDS + at] >> 3
        if player == PLANNER:
            judged = _worth(w, m, end) * 1000 + _error(dice, _PLANNER_ERROR)
        else:
            judged = kernels.value(w, m, end) * 1000
            if player == VARIED:
                judged += _error(dice, _VARIED_ERROR)
        if judged < lowest:
            best, lowest = end, judged
    return best


@njit
def _play(
    w: Ints, m: Ints, empty_pile: bool, player: int, deals: _Dice, plays: int, seed: int
) -> NDArray[np.int8]:
    found = np.zeros((len(deals), plays), np.int8)
    ranks, dice = np.zeros(52, np.int32), np.zeros(1, np.int64)
    for row, deal in enumerate(deals):
        _shuffle(deal, ranks)
        dice[0] = seed << 20 | deal
        for play in range(plays):
            pile, drawn = lay_out(w, m, ranks, empty_pile)
            key = FULL_TABLE
            while True:
                if player == CARELESS:
                    key = _careless_run(w, m, key, pile, dice)
                else:
                    key = _planned_run(w, m, key, pile, dice, player)
                if not key or drawn == 52:
                    break
                pile = ranks[drawn]
                drawn += 1
                w[outlook.UNSEEN + pile] -= 1
                m[outlook.STOCK] -= 1
            found[row, play] = cards_in(key) if key else drawn - 52
    return found


@cache
def _workspace(rule_set: RuleSet) -> tuple[Ints, Ints]:
    return workspace(rule_set, Path(caddie.NETS).read_bytes())


def scores(
    player: int, rule_set: RuleSet, deals: Sequence[int], plays: int = 1, seed: int = 0
) -> NDArray[np.int8]:
    """A row of scores for each deal. A row does not depend on the other deals."""
    numbers = np.array(deals, np.int64)
    return _play(*_workspace(rule_set), rule_set.empty_pile, player, numbers, plays, seed)
