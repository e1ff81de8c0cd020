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
    FULL_TABLE,
    Ints,
    cards_in,
    end_key,
    find_ends,
    height_in,
    kernels,
    lay_out,
    note_draw,
    rank_at,
    roll,
    workspace,
)

CARELESS = 0  # plays any card that fits
PLANNER = 1  # plays the run worth most, by a rule of thumb, and misjudges
LEARNT = 2  # plays the run whose end has the best learnt value
VARIED = 3  # the same, but misjudges

_DECK = 52
_ACE, _KING = 0, 12
# The standard deviation of each one's misjudgement.
_PLANNER_ERROR = 10
_VARIED_ERROR = outlook.POINT * 3 // 4
_Dice = NDArray[np.int64]
_Numbers = NDArray[np.int64]

register_jitable(next_seed)


@njit
def _shuffle(deal: int, ranks: Ints) -> None:
    """Fill `ranks` in the order that `cards.shuffle` gives this deal."""
    deck = np.arange(_DECK) // 4
    for left in range(_DECK, 0, -1):
        deal = next_seed(deal)
        pick = (deal >> 16) % left
        ranks[_DECK - left] = deck[pick]
        deck[pick] = deck[left - 1]


@njit
def _error(dice: _Dice, deviation: int) -> int:
    """A misjudgement, whose spread is nearly normal. It is in thousandths, so that few tie."""
    return (roll(dice, 2001) + roll(dice, 2001) + roll(dice, 2001) - 3000) * deviation


@njit
def _careless_run(w: Ints, m: Ints, key: int, pile: int, dice: _Dice) -> int:
    """Play any card that fits until none does. Returns the key that this leaves."""
    while True:
        fitting = 0
        chosen = 0
        for column in range(COLUMNS):
            rank = rank_at(w, column, height_in(key, column))
            if (m[outlook.TAKES + pile] >> rank) & 1:
                fitting += 1
                if fitting == 1 or roll(dice, fitting) == 0:  # so that each is as likely
                    chosen = column
        if not fitting:
            return key
        pile = rank_at(w, chosen, height_in(key, chosen))
        key -= 1 << (3 * chosen)


@njit
def _burden(w: Ints, m: Ints, key: int) -> int:
    """The planner's rule of thumb for how bad a table is.

    Each card counts 8, or 14 if it is a King or an Ace that does not wrap, plus twice its height.
    """
    wraps = m[outlook.TAKES + _ACE] >> _KING
    total = 0
    for column in range(COLUMNS):
        for height in range(1, height_in(key, column) + 1):
            rank = rank_at(w, column, height)
            awkward = rank in (_ACE, _KING) and not wraps
            total += (14 if awkward else 8) + 2 * height
    return total


@njit
def _planned_run(w: Ints, m: Ints, key: int, pile: int, dice: _Dice, player: int) -> int:
    """Play the run whose end this player judges best. Returns the key that this leaves."""
    ends = find_ends(w, m, key, pile)
    best = end_key(m, 0)
    if ends == 1:
        return best
    lowest = 1 << 40
    for index in range(ends):
        end = end_key(m, index)
        if player == PLANNER:
            judged = _burden(w, m, end) * 1000 + _error(dice, _PLANNER_ERROR)
        else:
            judged = kernels.value(w, m, end) * 1000
            if player == VARIED:
                judged += _error(dice, _VARIED_ERROR)
        if judged < lowest:
            best = end
            lowest = judged
    return best


@njit
def _play_one(
    w: Ints, m: Ints, ranks: Ints, empty_pile: bool, player: int, dice: _Dice, keys: Ints
) -> int:
    """Returns the score. `keys` gains the key after each run, at the place of the next draw."""
    pile, next_card = lay_out(w, m, ranks, empty_pile)
    key = FULL_TABLE
    while True:
        if player == CARELESS:
            key = _careless_run(w, m, key, pile, dice)
        else:
            key = _planned_run(w, m, key, pile, dice, player)
        keys[next_card] = key
        if not key or next_card == _DECK:
            return cards_in(key) if key else next_card - _DECK
        pile = ranks[next_card]
        next_card += 1
        note_draw(w, m, pile)


@njit
def _play(
    w: Ints, m: Ints, empty_pile: bool, player: int, deals: _Numbers, plays: int, seed: int
) -> tuple[NDArray[np.int8], Ints]:
    """Returns the scores, and the keys, which mean something only after a single game."""
    found = np.zeros((len(deals), plays), np.int8)
    ranks = np.zeros(_DECK, np.int32)
    keys = np.full(_DECK + 1, -1, np.int32)
    dice = np.zeros(1, np.int64)
    for row, deal in enumerate(deals):
        _shuffle(deal, ranks)
        dice[0] = (seed << 20) | deal
        for play in range(plays):
            found[row, play] = _play_one(w, m, ranks, empty_pile, player, dice, keys)
    return found, keys


@cache
def _workspace(rule_set: RuleSet) -> tuple[Ints, Ints]:
    return workspace(rule_set, Path(caddie.NETS).read_bytes())


def scores(
    player: int, rule_set: RuleSet, deals: Sequence[int], plays: int = 1, seed: int = 0
) -> NDArray[np.int8]:
    """A row of scores for each deal. A row does not depend on the other deals."""
    numbers = np.array(deals, np.int64)
    found, _ = _play(*_workspace(rule_set), rule_set.empty_pile, player, numbers, plays, seed)
    return found


def keys_after_runs(player: int, rule_set: RuleSet, deal: int) -> list[int]:
    """How the table stands after each run of one game."""
    numbers = np.array([deal], np.int64)
    _, keys = _play(*_workspace(rule_set), rule_set.empty_pile, player, numbers, 1, 0)
    return [int(key) for key in keys if key >= 0]
