"""Whether a deal is plain: whether it can be cleared by drawing only when nothing fits."""

import numpy as np
from numba import njit
from numpy.typing import NDArray

from golf_core.game.cards import rank_of
from golf_core.game.position import Game
from golf_core.game.rules import NO_RANK
from golf_tools.solver.best import fit_table

Ranks = NDArray[np.int64]
Fits = NDArray[np.bool_]

FULL = 0o5555555  # the heights of a new table, at three bits a column
_FITS = fit_table()
_FITS[:, NO_RANK, :NO_RANK] = True  # here NO_RANK is the empty pile, or an empty column


def as_arrays(game: Game) -> tuple[Ranks, int, Ranks, Fits]:
    """A new game for a kernel: its ranks by column and height, its pile, its stock and its fits."""
    ranks = np.full((7, 6), NO_RANK, np.int64)
    ranks[:, 1:] = [[rank_of(card) for card in column] for column in game.columns]
    pile = NO_RANK if game.pile is None else rank_of(game.pile)
    stock = np.array([rank_of(card) for card in game.stock], np.int64)
    return ranks, pile, stock, _FITS[game.rule_set.index]


@njit(cache=True)
def _plain(ranks: Ranks, first_pile: int, stock: Ranks, fits: Fits) -> bool:
    waiting = [(FULL, first_pile, 0)]
    drawn_from = {-1}  # numba needs one member to tell a set's type
    while waiting:
        heights, pile, drawn = waiting.pop()
        if not heights:
            return True
        before = len(waiting)
        for height in range(1, 6):  # the tallest column goes on last, and so is tried first
            for column in range(7):
                shift = 3 * column
                rank = ranks[column, height]
                if ((heights >> shift) & 7) == height and fits[pile, rank]:
                    waiting.append((heights - (1 << shift), rank, drawn))
        nothing_fits = len(waiting) == before
        state = heights * 32 + drawn
        if nothing_fits and drawn < len(stock) and state not in drawn_from:
            drawn_from.add(state)
            waiting.append((heights, stock[drawn], drawn + 1))
    return False


def is_plain(game: Game) -> bool:
    """No move may have been made in the game."""
    return bool(_plain(*as_arrays(game)))
