"""Exact best scores and the lines that reach them, sixteen positions at a time.

A *key* is the heights of the seven columns, as the digits of a number in base 6. kernel.py says
what lanes, levels and spots are.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from golf_core.game.cards import COLUMNS, DEPTH, TABLE_CARDS, rank_of
from golf_core.game.position import MOVES, Position
from golf_core.game.rules import NO_RANK, RULE_SETS
from golf_tools.solver.kernel import RING_ROWS, SPOTS, VECTORS, Rows, sweep
from golf_tools.solver.vector import LANES

_LEVELS = 16  # bits in a lane
_EVERY_LEVEL = (1 << _LEVELS) - 1
_HEIGHTS = DEPTH + 1  # that a column can have
_WEIGHTS = [_HEIGHTS**column for column in range(COLUMNS)]  # what each column's card adds to a key
_CACHE_LINE = 64  # bytes

_Step = tuple[int, int | None, str]  # in a search: a key, the card to fit next to, and the moves


class Solution(NamedTuple):
    best: int
    moves: str | None  # from the position on to the end of the game; None if not asked for


def fit_table() -> NDArray[np.bool_]:
    """Whether a card fits, by [rule set, pile's rank, card's rank]. Nothing fits with NO_RANK."""
    table = np.zeros((len(RULE_SETS), NO_RANK + 1, NO_RANK + 1), np.bool_)
    for rule_set in RULE_SETS:
        for pile, card in np.ndindex(NO_RANK, NO_RANK):
            table[rule_set.index, pile, card] = rule_set.fits(card * 4, pile * 4)
    return table


_FITS = fit_table()


class _Start(NamedTuple):
    """How a set of heights is reached before the sweep's first level, with the fewest draws."""

    cards: int  # left on the table
    draws: int
    line: str


def _height(key: int, column: int) -> int:
    return (key // _WEIGHTS[column]) % _HEIGHTS


class _Lane:
    """One position, and the part of its game that comes before the sweep's 16 levels."""

    def __init__(self, position: Position) -> None:
        self.rule_set = position.rule_set
        self.columns = position.columns
        self.stock = position.stock
        self.early = max(0, len(self.stock) - _LEVELS)  # draws that a lane has no bit for
        self.starts: dict[int, _Start] = {}  # by key
        key = sum(len(cards) * weight for cards, weight in zip(self.columns, _WEIGHTS, strict=True))
        self._play_runs([(key, position.pile, "")], draws=0)
        for draws, card in enumerate(self.stock[: self.early], 1):
            after_drawing: list[_Step] = [
                (key, card, start.line + "d" * (draws - start.draws))
                for key, start in self.starts.items()
            ]
            self._play_runs(after_drawing, draws)

    def _play_runs(self, waiting: list[_Step], draws: int) -> None:
        """Add to `starts` all that these reach with no further draw."""
        fits = self.rule_set.fits
        seen = set()
        while waiting:
            key, pile, line = waiting.pop()
            rest = key
            cards = 0
            for place, column in enumerate(self.columns):
                rest, height = divmod(rest, _HEIGHTS)
                cards += height
                if height and fits(column[height - 1], pile) and (key, place) not in seen:
                    seen.add((key, place))
                    waiting.append((key - _WEIGHTS[place], column[height - 1], line + MOVES[place]))
            if key not in self.starts:
                self.starts[key] = _Start(cards, draws, line)

    def solve(self, by_cards: list[int], arrivals: Rows | None) -> Solution:
        """Read the sweep's result for this lane; with `arrivals`, the line as well."""
        cards, draws, line = min(self.starts.values())
        fewer_cards = next((left for left in range(cards) if by_cards[left]), None)
        if fewer_cards is not None:
            cards = fewer_cards
            draws = self.early + _lowest(by_cards[cards]) + 1
        best = cards if cards else draws - len(self.stock)
        if arrivals is None:
            return Solution(best, None)
        if fewer_cards is not None:
            keys = _keys_with(cards)
            reached = keys[np.flatnonzero(arrivals[keys])]
            line = self._line_to(int(reached[0]), arrivals)
        if cards:  # a game that is not cleared ends only when the stock is empty
            line += "d" * (len(self.stock) - line.count("d"))
        return Solution(best, line)

    def _line_to(self, key: int, arrivals: Rows) -> str:
        """A line that reaches these heights with the fewest draws."""
        if key in self.starts:
            return self.starts[key].line
        level = _lowest(int(arrivals[key]))
        this_level = 1 << level
        earlier_levels = this_level - 1
        drawn = self.stock[self.early + level]
        seen = set()
        # Put cards back until one goes on that level's stock card from heights reached earlier.
        waiting: list[_Step] = [(key, None, "")]
        while True:
            key, next_card, run = waiting.pop()
            for place, column in enumerate(self.columns):
                height = _height(key, place)
                if height == len(column) or (key, place) in seen:
                    continue
                card = column[height]
                if next_card is not None and not self.rule_set.fits(next_card, card):
                    continue
                seen.add((key, place))
                before = key + _WEIGHTS[place]
                levels = int(arrivals[before])
                reached_earlier = before in self.starts or (levels & earlier_levels)
                if reached_earlier and self.rule_set.fits(card, drawn):
                    line = self._line_to(before, arrivals)
                    draws = self.early + level + 1 - line.count("d")
                    return line + "d" * draws + MOVES[place] + run
                if levels & this_level:
                    waiting.append((before, card, MOVES[place] + run))


def _lowest(bits: int) -> int:
    """The number of the lowest bit that is set."""
    return (bits & -bits).bit_length() - 1


@cache
def _keys_with(cards: int) -> NDArray[np.intp]:
    """Every key whose heights add up to this many cards."""
    heights = np.indices((_HEIGHTS,) * COLUMNS, np.int8)
    return np.flatnonzero(heights.sum(axis=0, dtype=np.int8) == cards)


def _rows(count: int) -> Rows:
    """Zeroed rows that start on a cache line, so that no vector straddles two."""
    raw = np.zeros(count * LANES + _CACHE_LINE // 2, np.uint16)
    skip = (-raw.ctypes.data % _CACHE_LINE) // 2
    return raw[skip : skip + count * LANES].reshape(count, LANES)


_workspace = cache(_rows)


def _masks(lanes: list[_Lane]) -> tuple[Rows, Rows]:
    """The kernel's `from_stock` and `follows`."""
    ranks = np.full((SPOTS + 1, LANES), NO_RANK)  # by spot, with a spare one above the last
    stock = np.full((_LEVELS, LANES), NO_RANK)
    rules_indexes = np.zeros(LANES, np.intp)
    for n, lane in enumerate(lanes):
        rules_indexes[n] = lane.rule_set.index
        for place, column in enumerate(lane.columns):
            first_spot = place * _HEIGHTS + 1
            ranks[first_spot : first_spot + len(column), n] = [rank_of(card) for card in column]
        late = lane.stock[lane.early :]
        stock[: len(late), n] = [rank_of(card) for card in late]

    on_spot = ranks[:-1, None]
    above_spot = ranks[1:]
    fits_stock = _FITS[rules_indexes, stock, on_spot]  # [spot, level, lane]
    fits_table = _FITS[rules_indexes, above_spot, on_spot]  # [spot, other spot, lane]
    from_stock = _workspace(SPOTS)
    from_stock[:] = (fits_stock << np.arange(_LEVELS)[:, None]).sum(axis=1)
    follows = _workspace(SPOTS * SPOTS)
    follows[:] = fits_table.reshape(-1, LANES) * np.uint16(_EVERY_LEVEL)
    return from_stock, follows


def _solve_batch(positions: Sequence[Position], *, lines: bool) -> list[Solution]:
    lanes = [_Lane(position) for position in positions]
    keys = sorted({key for lane in lanes for key in lane.starts}, reverse=True)
    row_of = {key: row for row, key in enumerate(keys)}
    seeds = _rows(len(keys))
    for n, lane in enumerate(lanes):
        seeds[[row_of[key] for key in lane.starts], n] = _EVERY_LEVEL
    by_cards = _rows(TABLE_CARDS + 1)
    arrivals = _workspace(VECTORS if lines else 0)
    seed_at = np.array([*keys, -1], np.int64)
    sweep(*_masks(lanes), seed_at, seeds, _workspace(RING_ROWS), by_cards, arrivals)
    return [
        lane.solve(by_cards[:, n].tolist(), arrivals[:, n] if lines else None)
        for n, lane in enumerate(lanes)
    ]


def solve(positions: Sequence[Position], *, lines: bool = False) -> list[Solution]:
    """Solve positions of any rule sets. The workspace is shared: one thread at a time."""
    return [
        solution
        for first in range(0, len(positions), LANES)
        for solution in _solve_batch(positions[first : first + LANES], lines=lines)
    ]
