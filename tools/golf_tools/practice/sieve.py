"""A compiled first look at a deal, for the few positions that might be endings.

It may be wrong only by leaving positions out, since the finder checks each one again in plain
Python. Here `heights` has three bits for each column.
"""

from typing import Any

from numba import njit

from golf_core.game.cards import COLUMNS
from golf_core.game.position import DRAW, MOVES, Game
from golf_tools.practice.grading import MOST_CARDS, MOST_STOCK
from golf_tools.solver.plain import FULL, Fits, Ranks, as_arrays

_Deal = tuple[Ranks, Ranks, Fits]  # the table's ranks, the stock's, and which ranks fit


@njit(inline="always")
def _height(heights: int, column: int) -> int:
    return (heights >> (3 * column)) & 7


@njit
def _ways(deal: _Deal, known: Any, heights: int, pile: int, drawn: int) -> int:
    """How many ways to end the turn can still clear. `known` has that count after each draw."""
    if not heights:
        return 1
    ranks, stock, fits = deal
    ways = 0
    if drawn < len(stock):
        state = heights * 32 + drawn
        if state not in known:
            known[state] = _ways(deal, known, heights, stock[drawn], drawn + 1)
        ways += min(1, known[state])
    for column in range(COLUMNS):
        rank = ranks[column, _height(heights, column)]
        if fits[pile, rank]:
            ways += _ways(deal, known, heights - (1 << (3 * column)), rank, drawn)
    return ways


@njit
def _tallest_run_clears(deal: _Deal, known: Any, heights: int, pile: int, drawn: int) -> bool:
    """Whether the table can be cleared after playing the tallest column that fits, while any do."""
    ranks, _, fits = deal
    while True:
        tallest = 0
        chosen = 0
        for column in range(COLUMNS):
            height = _height(heights, column)
            if height > tallest and fits[pile, ranks[column, height]]:
                tallest = height
                chosen = column
        if not tallest:
            return _ways(deal, known, heights, pile, drawn) > 0
        pile = ranks[chosen, tallest]
        heights -= 1 << (3 * chosen)


@njit
def _is_promising(deal: _Deal, known: Any, heights: int, pile: int, drawn: int) -> bool:
    cards = 0
    for column in range(COLUMNS):
        cards += _height(heights, column)
    return (
        cards <= MOST_CARDS
        and len(deal[1]) - drawn <= MOST_STOCK
        and _ways(deal, known, heights, pile, drawn) == 1
        and not _tallest_run_clears(deal, known, heights, pile, drawn)
    )


@njit
def _sieve(ranks: Ranks, first_pile: int, stock: Ranks, fits: Fits) -> list[list[int]]:
    deal = (ranks, stock, fits)
    known = {-1: 0}  # numba needs one member to tell the type of a dict or a set
    drawn_from = {-1}
    found = []
    line = [DRAW] * 53  # the places played to reach a position, after one that is not used
    waiting = [(FULL, first_pile, 0, 0, DRAW)]
    while waiting:
        heights, pile, drawn, made, place = waiting.pop()
        line[made] = place
        if made and place == DRAW and _is_promising(deal, known, heights, pile, drawn):
            found.append(line[1 : made + 1])
        before = len(waiting)
        for column in range(COLUMNS):
            rank = ranks[column, _height(heights, column)]
            if fits[pile, rank]:
                waiting.append((heights - (1 << (3 * column)), rank, drawn, made + 1, column))
        nothing_fits = len(waiting) == before
        state = heights * 32 + drawn
        if heights and nothing_fits and drawn < len(stock) and state not in drawn_from:
            drawn_from.add(state)
            waiting.append((heights, stock[drawn], drawn + 1, made + 1, DRAW))
    return found


def promising_lines(game: Game) -> list[str]:
    """Moves from a new game to each small position that one turn alone clears, not the cursor's.

    They draw only when nothing fits, as most people do, and each ends with a draw.
    """
    return ["".join(MOVES[place] for place in line) for line in _sieve(*as_arrays(game))]
