"""Whether a deal is plain. Heights are packed three bits a column."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from golf_core.game.cards import rank_of
from golf_core.game.position import Game
from golf_core.game.rules import NO_RANK
from golf_tools.solver.best import fit_table

Ranks = NDArray[np.int64]
Fits = NDArray[np.bool_]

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


def is_plain(game: Game) -> bool:
    """Whether a fresh deal can be cleared by drawing only when nothing fits."""
    return bool(_plain(*_arrays(game)))
