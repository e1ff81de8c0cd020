"""Whether a deal is plain, and how a model player who cannot see the stock fares on it.

Heights are packed three bits a column. All arithmetic is on integers, so that the
deal table comes out the same on every machine.
"""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from golf_core.deals import deal_table
from golf_core.game.cards import rank_of
from golf_core.game.position import Game
from golf_core.game.rules import NO_RANK
from golf_tools.solver.best import fit_table

Ranks = NDArray[np.int64]
Fits = NDArray[np.bool_]

TRIES = 200
# By rule set: the model player's points from which a deal is medium, and easy.
# They split the plain deals into about equal thirds.
_THRESHOLDS = ((1300, 2400), (1650, 6900), (1850, 8300), (950, 1500))

_FULL = 0o5555555
_FITS = fit_table()
_FITS[:, NO_RANK, :NO_RANK] = True  # here NO_RANK is the empty pile, or an empty column


def _arrays(game: Game) -> tuple[Ranks, int, Ranks, Fits]:
    ranks = np.full((7, 6), NO_RANK, np.int64)
    ranks[:, 1:] = np.array(game.columns) >> 2
    pile = NO_RANK if game.pile is None else rank_of(game.pile)
    return ranks, pile, np.array(game.stock, np.int64) >> 2, _FITS[game.rule_set.index]


@njit(cache=True)
def _plain(ranks: Ranks, first_pile: int, stock: Ranks, fits: Fits) -> bool:
    waiting = [(_FULL, first_pile, 0)]
    stuck = {-1}
    while waiting:
        heights, pile, drawn = waiting.pop()
        if not heights:
            return True
        before = len(waiting)
        for height in range(1, 6):  # the tallest column goes on last, and so is tried first
            for column in range(7):
                if heights >> 3 * column & 7 == height and fits[pile, ranks[column, height]]:
                    waiting.append((heights - (1 << 3 * column), ranks[column, height], drawn))
        if len(waiting) == before and drawn < len(stock) and heights * 32 + drawn not in stuck:
            stuck.add(heights * 32 + drawn)
            waiting.append((heights, stock[drawn], drawn + 1))
    return False


@njit(cache=True)
def _points(ranks: Ranks, first_pile: int, stock: Ranks, fits: Fits, seed: int) -> int:
    """The planner: looks at every run open to it, and plays the one it likes best.

    It likes long runs, tall columns and ranks that have one way off the table, and it
    misjudges each run by up to three cards' worth. A clear earns 100 points; a loss
    earns up to 9 for coming close.
    """
    worth = np.empty(NO_RANK, np.int64)
    for rank in range(NO_RANK):
        worth[rank] = 8 if fits[:NO_RANK, rank].sum() > 1 else 14
    points = 0
    for _ in range(TRIES):
        heights, pile = _FULL, first_pile
        for drawn in range(len(stock) + 1):
            best, best_heights = -1, heights
            waiting = [(heights, pile, 0)]
            while waiting:
                now, top, value = waiting.pop()
                before = len(waiting)
                for column in range(7):
                    height = now >> 3 * column & 7
                    rank = ranks[column, height]
                    if fits[top, rank]:
                        gain = worth[rank] + 2 * height
                        waiting.append((now - (1 << 3 * column), rank, value + gain))
                if len(waiting) == before:
                    seed = (seed * 1103515245 + 12345) & 0x7FFFFFFF
                    value += (seed >> 16) % 43 if now else 1000
                    if value > best:
                        best, best_heights = value, now
            heights = best_heights
            if not heights or drawn == len(stock):
                break
            pile = stock[drawn]
        left = 0
        for column in range(7):
            left += heights >> 3 * column & 7
        points += max(0, 10 - left) if left else 100
    return points


def is_plain(game: Game) -> bool:
    """Whether a fresh deal can be cleared by drawing only when nothing fits."""
    return bool(_plain(*_arrays(game)))


def points(game: Game) -> int:
    return int(_points(*_arrays(game), game.deal))


def grade(game: Game) -> int:
    """EASY, MEDIUM or HARD for a fresh plain deal."""
    medium, easy = _THRESHOLDS[game.rule_set.index]
    earned = points(game)
    return (
        deal_table.EASY
        if earned >= easy
        else deal_table.MEDIUM
        if earned >= medium
        else deal_table.HARD
    )
