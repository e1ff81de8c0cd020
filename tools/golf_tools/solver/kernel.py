"""The forward sweep over all 6**7 sets of column heights, one deal in each vector lane.

A *spot* is a place on the table: column * 6 + height. A *level* is a place in the stock.
A lane is a set of levels: bit k means "with stock card k the last one drawn".
For each set of heights, `t[c]` holds the levels at which a play from column c arrives
there. Heights are a base-6 number counted down, so a play always lands ahead, 6**c
steps on, and a ring of that many rows for each column holds all that is in flight.
"""

from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from golf_tools.solver.vector import above_lowest, load, store

Rows = NDArray[np.uint16]

VECTORS = 6**7
SPOTS = 7 * 6
RING_ROWS = (VECTORS - 1) // 5  # 1 + 6 + 36 and so on: the seven rings, end to end


@njit(inline="always")
def _play(spot: int, ready: Any, t: Any, at: Any, from_stock: Rows, follows: Rows) -> Any:
    """The levels at which the card on `spot` can be played: on a draw, or in a run."""
    row = spot * SPOTS
    return (
        ((ready & load(from_stock, spot)) | (t[0] & load(follows, row + at[0])))
        | ((t[1] & load(follows, row + at[1])) | (t[2] & load(follows, row + at[2])))
        | ((t[3] & load(follows, row + at[3])) | (t[4] & load(follows, row + at[4])))
        | ((t[5] & load(follows, row + at[5])) | (t[6] & load(follows, row + at[6])))
    )


@njit(cache=True, nogil=True)
def sweep(
    from_stock: Rows,
    follows: Rows,
    seed_at: NDArray[np.int64],
    seeds: Rows,
    ring: Rows,
    by_cards: Rows,
    arrivals: Rows,
) -> None:
    """Fill `by_cards[n]` with the levels at which a play leaves n cards.

    from_stock[s]: the levels whose stock card takes the card on spot s.
    follows[s * SPOTS + r]: all ones if that card goes on the one just above spot r.
    seed_at, seeds: where each lane starts, in falling order and ending with -1.
    ring: all zero, and left so, because an empty column plays nothing.
    arrivals: unless it is empty, gets the levels of every set of heights.
    """
    keep = len(arrivals) > 0
    seed = 0
    next_seed = seed_at[0]
    # A plane is the 36 sets of heights that differ only in columns 0 and 1.
    for plane in range(6**5 - 1, -1, -1):
        h2 = plane % 6
        h3 = (plane // 6) % 6
        h4 = (plane // 6**2) % 6
        h5 = (plane // 6**3) % 6
        h6 = plane // 6**4
        first = plane * 36
        # Where this plane starts in each of the long rings. The rings start at rows 0, 1, 7, 43,
        # 259, 1555 and 9331.
        i3 = 43 + first % 6**3
        i4 = 259 + first % 6**4
        i5 = 1555 + first % 6**5
        i6 = 9331 + first % 6**6
        for h1 in range(5, -1, -1):
            for h0 in range(5, -1, -1):
                i = h1 * 6 + h0
                at = (h0, 6 + h1, 12 + h2, 18 + h3, 24 + h4, 30 + h5, 36 + h6)
                t = (
                    load(ring, 0),
                    load(ring, 1 + h0),
                    load(ring, 7 + i),
                    load(ring, i3 + i),
                    load(ring, i4 + i),
                    load(ring, i5 + i),
                    load(ring, i6 + i),
                )
                arrived = (t[1] | t[2]) | (t[3] | t[4]) | (t[5] | t[6]) | t[0]
                cards = h0 + h1 + h2 + h3 + h4 + h5 + h6
                store(by_cards, cards, load(by_cards, cards) | arrived)
                if keep:
                    store(arrivals, first + i, arrived)
                ready = above_lowest(arrived)  # the levels that can be drawn to from here
                if first + i == next_seed:
                    ready = ready | load(seeds, seed)
                    seed += 1
                    next_seed = seed_at[seed]
                store(ring, 0, _play(at[0], ready, t, at, from_stock, follows))
                store(ring, 1 + h0, _play(at[1], ready, t, at, from_stock, follows))
                store(ring, 7 + i, _play(at[2], ready, t, at, from_stock, follows))
                store(ring, i3 + i, _play(at[3], ready, t, at, from_stock, follows))
                store(ring, i4 + i, _play(at[4], ready, t, at, from_stock, follows))
                store(ring, i5 + i, _play(at[5], ready, t, at, from_stock, follows))
                store(ring, i6 + i, _play(at[6], ready, t, at, from_stock, follows))
