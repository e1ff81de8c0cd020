"""Teaches the caddie's nets by self-play, with temporal differences.

The cards are shuffled by the seed, so no numbered deal takes part. The arithmetic is plain IEEE
754, in one order, so a seed gives the same file on every machine.

A net has a row of `weights` for each fact that can hold of a position, with one weight for each
unit. Its `shares` are what each unit adds to the value, and then a constant.
"""

from functools import partial

import numpy as np
from numba import njit
from numpy.typing import NDArray

from golf_core.advice import outlook
from golf_core.advice.caddie import NET_OF
from golf_core.game.cards import STOCK_CARDS
from golf_core.game.rules import RULE_SETS
from golf_tools.players.compiled import (
    FULL_TABLE,
    Ints,
    cards_in,
    end_key,
    find_ends,
    kernels,
    lay_out,
    note_draw,
    roll,
    workspace,
)
from golf_tools.workers import worker_pool

Floats = NDArray[np.float32]

_UNITS = outlook.UNITS
_RATE = 0.001  # at first; it falls to almost nothing
_TRACE = 0.5  # the lambda of TD(lambda)
_STEPS = 32  # of a stored weight, to a weight of 1
_HEAVIEST = 127 / _STEPS


@njit
def _expect(weights: Floats, shares: Floats, rows: Ints, sums: Floats) -> float:
    """The final score less the cards on the table. The units' inputs are left in `sums`."""
    sums[:] = 0
    for row in rows:
        for unit in range(_UNITS):
            sums[unit] += weights[row, unit]
    total = shares[_UNITS]
    for unit in range(_UNITS):
        if sums[unit] > 0:
            total += sums[unit] * shares[unit]
    return total


@njit
def _best_end(w: Ints, m: Ints, ends: int, weights: Floats, shares: Floats, sums: Floats) -> int:
    """Of the ends that `find_ends` found, the key of the one with the lowest expected score."""
    best = end_key(m, 0)
    if ends == 1:
        return best
    lowest = np.inf
    for index in range(ends):
        key = end_key(m, index)
        expected = float(cards_in(key))
        if m[outlook.STOCK]:
            rows = w[outlook.ROWS : kernels.describe(w, 0, m, key)]
            expected += _expect(weights, shares, rows, sums)
        if expected < lowest:
            best = key
            lowest = expected
    return best


@njit
def _nudge(weights: Floats, shares: Floats, rows: Ints, sums: Floats, step: float) -> None:
    """Move the net's expectation for these rows, just after `_expect` has filled `sums`."""
    shares[_UNITS] += step
    for unit in range(_UNITS):
        change = 0.0
        if sums[unit] > 0:
            change = step * shares[unit]
            shares[unit] += step * sums[unit] / 10
        sums[unit] = change
    for row in rows:
        for unit in range(_UNITS):
            weights[row, unit] = min(max(weights[row, unit] + sums[unit], -_HEAVIEST), _HEAVIEST)


@njit
def _untrained(dice: NDArray[np.int64]) -> tuple[Floats, Floats]:
    weights = np.zeros((outlook.NET_ROWS, _UNITS), np.float32)
    shares = np.zeros(_UNITS + 1, np.float32)
    for unit in range(_UNITS):
        shares[unit] = unit % 2 - 0.5
        for row in range(outlook.NET_ROWS):
            # One of the first rows always holds, so their head start makes every unit active.
            head_start = 0.5 if row <= STOCK_CARDS else 0.0
            weights[row, unit] = roll(dice, 201) / 1000 - 0.1 + head_start
    return weights, shares


@njit
def _shuffle(ranks: Ints, dice: NDArray[np.int64]) -> None:
    for at in range(1, len(ranks)):
        other = roll(dice, at + 1)
        ranks[at], ranks[other] = ranks[other], ranks[at]


@njit
def _learn(w: Ints, m: Ints, games: int, seed: int, empty_piles: bool) -> tuple[Floats, Floats]:
    """Train a new net. With `empty_piles`, every other game starts with an empty pile."""
    dice = np.full(1, seed, np.int64)
    weights, shares = _untrained(dice)
    sums = np.zeros(_UNITS, np.float32)
    ranks = (np.arange(52) // 4).astype(np.int32)
    # For each turn of a game, as it stood before the draw: its rows, how many, and its cards.
    turn_rows = np.zeros((STOCK_CARDS, outlook.ORDER - outlook.ROWS), np.int32)
    row_counts = np.zeros(STOCK_CARDS, np.int32)
    cards_left = np.zeros(STOCK_CARDS, np.int32)
    for game in range(games):
        # Play a game as the net now would.
        _shuffle(ranks, dice)
        pile, stock = lay_out(w, m, ranks, empty_piles and game % 2 == 1)
        key = FULL_TABLE
        turns = 0
        while True:
            key = _best_end(w, m, find_ends(w, m, key, pile), weights, shares, sums)
            if not key or not m[outlook.STOCK]:
                break
            row_counts[turns] = kernels.describe(w, 0, m, key) - outlook.ROWS
            cards_left[turns] = cards_in(key)
            for at in range(row_counts[turns]):
                turn_rows[turns, at] = w[outlook.ROWS + at]
            pile = ranks[stock + turns]
            turns += 1
            note_draw(w, m, pile)

        # Go back through it from its score, moving each expectation towards what followed.
        target = float(cards_in(key) - m[outlook.STOCK])
        to_go = 1.005 - game / games
        for turn in range(turns - 1, -1, -1):
            rows = turn_rows[turn, : row_counts[turn]]
            expected = cards_left[turn] + _expect(weights, shares, rows, sums)
            _nudge(weights, shares, rows, sums, (target - expected) * _RATE * to_go * to_go)
            target = _TRACE * target + (1 - _TRACE) * expected
    return weights, shares


def _net(games: int, seed: int, number: int) -> bytes:
    """One net, as `outlook.value` reads it."""
    users = [rule_set for rule_set in RULE_SETS if NET_OF[rule_set.index] == number]
    w, m = workspace(users[0])
    weights, shares = _learn(w, m, games, seed, any(user.empty_pile for user in users))
    scales = [(outlook.POINT << outlook.OUTPUT_SHIFT) // _STEPS] * _UNITS + [outlook.POINT]
    net = (np.rint(weights * _STEPS) + 128).astype(np.uint8).tobytes()
    net += (np.rint(shares * scales) + outlook.OUTPUT_BIAS).astype("<u4").tobytes()
    return net.ljust(outlook.NET_WORDS * 4, b"\0")


def train(games: int, seed: int) -> bytes:
    """The contents of caddie.bin, after this many games for each net."""
    with worker_pool() as pool:
        return b"".join(pool.map(partial(_net, games, seed), sorted(set(NET_OF))))
