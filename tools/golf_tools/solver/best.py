"""Exact best scores and the lines that reach them, sixteen positions at a time."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from golf_core.game.cards import COLUMNS, rank_of
from golf_core.game.position import MOVES, Position
from golf_core.game.rules import NO_RANK, RULE_SETS
from golf_tools.solver.kernel import RING_ROWS, SPOTS, VECTORS, Rows, sweep
from golf_tools.solver.vector import LANES

_LEVELS = 16  # bits in a lane
_WEIGHTS = [6**column for column in range(COLUMNS)]


class Solution(NamedTuple):
    best: int
    moves: str | None  # from the position on to the end of the game; None if not asked for


def fit_table() -> NDArray[np.bool_]:
    """[rule set, pile rank, card rank]. Nothing fits with NO_RANK."""
    table = np.zeros((len(RULE_SETS), NO_RANK + 1, NO_RANK + 1), np.bool_)
    for rule_set in RULE_SETS:
        for pile, card in np.ndindex(NO_RANK, NO_RANK):
            table[rule_set.index, pile, card] = rule_set.fits(card * 4, pile * 4)
    return table


_FITS = fit_table()


class _Lane:
    """One position, and the part of its game that comes before the sweep's 16 levels."""

    def __init__(self, position: Position) -> None:
        self.rule_set = position.rule_set
        self.columns = position.columns
        self.stock = position.stock
        self.early = max(0, len(self.stock) - _LEVELS)  # draws that a lane has no bit for
        # Each set of heights reached by then: the fewest draws, the cards left and the line.
        self.starts: dict[int, tuple[int, int, str]] = {}
        heights = [len(column) for column in self.columns]
        top = sum(h * w for h, w in zip(heights, _WEIGHTS, strict=True))
        self._runs([(top, position.pile, "")], 0)
        for drawn, card in enumerate(self.stock[: self.early], 1):
            reached = self.starts.items()
            self._runs(
                [(k, card, way + "d" * (drawn - used)) for k, (used, _, way) in reached], drawn
            )

    def _runs(self, waiting: list[tuple[int, int | None, str]], draws: int) -> None:
        fits = self.rule_set.fits
        seen = set()
        while waiting:
            key, pile, line = waiting.pop()
            rest, cards = key, 0
            for place, column in enumerate(self.columns):
                rest, height = divmod(rest, 6)
                cards += height
                if height and fits(column[height - 1], pile) and (key, place) not in seen:
                    seen.add((key, place))
                    waiting.append((key - _WEIGHTS[place], column[height - 1], line + MOVES[place]))
            self.starts.setdefault(key, (draws, cards, line))

    def solve(self, by_cards: list[int], arrivals: Rows | None) -> Solution:
        """Read the sweep's result for this lane; with `arrivals`, the line as well."""
        cards, draws, line = min((left, used, way) for used, left, way in self.starts.values())
        swept = next((left for left in range(cards) if by_cards[left]), None)
        if swept is not None:
            cards, draws = swept, self.early + _lowest(by_cards[swept]) + 1
        best = cards or draws - len(self.stock)
        if arrivals is None:
            return Solution(best, None)
        if swept is not None:
            keys = _keys_with(cards)
            line = self._line_to(int(keys[np.flatnonzero(arrivals[keys])[0]]), arrivals)
        return Solution(best, line + "d" * (len(self.stock) - line.count("d")) if cards else line)

    def _line_to(self, key: int, arrivals: Rows) -> str:
        """A line that reaches these heights with the fewest draws."""
        if key in self.starts:
            return self.starts[key][2]
        level = _lowest(int(arrivals[key]))
        drawn = self.stock[self.early + level]
        seen = set()
        # Put cards back until one goes on that level's stock card from heights reached earlier.
        waiting: list[tuple[int, int | None, str]] = [(key, None, "")]
        while True:
            key, after, run = waiting.pop()
            for place, column in enumerate(self.columns):
                height = key // _WEIGHTS[place] % 6
                if height == len(column) or (key, place) in seen:
                    continue
                card = column[height]
                if after is not None and not self.rule_set.fits(after, card):
                    continue
                seen.add((key, place))
                before = key + _WEIGHTS[place]
                levels = int(arrivals[before])
                earlier = before in self.starts or levels & (1 << level) - 1
                if earlier and self.rule_set.fits(card, drawn):
                    line = self._line_to(before, arrivals)
                    draws = self.early + level + 1 - line.count("d")
                    return line + "d" * draws + MOVES[place] + run
                if levels >> level & 1:
                    waiting.append((before, card, MOVES[place] + run))


def _lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


@cache
def _keys_with(cards: int) -> NDArray[np.intp]:
    return np.flatnonzero(np.indices((6,) * COLUMNS, np.int8).sum(axis=0, dtype=np.int8) == cards)


def _rows(count: int) -> Rows:
    """Zeroed rows that start on a cache line, so that no vector straddles two."""
    raw = np.zeros(count * LANES + 32, np.uint16)
    skip = -raw.ctypes.data % 64 // 2
    return raw[skip : skip + count * LANES].reshape(count, LANES)


_workspace = cache(_rows)


def _masks(lanes: list[_Lane]) -> tuple[Rows, Rows]:
    """The kernel's `from_stock` and `follows`."""
    ranks = np.full((SPOTS + 1, LANES), NO_RANK)
    stock = np.full((_LEVELS, LANES), NO_RANK)
    rules_indexes = np.zeros(LANES, np.intp)
    for n, lane in enumerate(lanes):
        rules_indexes[n] = lane.rule_set.index
        for place, column in enumerate(lane.columns):
            ranks[place * 6 + 1 : place * 6 + 1 + len(column), n] = [
                rank_of(card) for card in column
            ]
        late = lane.stock[lane.early :]
        stock[: len(late), n] = [rank_of(card) for card in late]
    card = ranks[:-1, None]
    from_stock, follows = _workspace(SPOTS), _workspace(SPOTS * SPOTS)
    from_stock[:] = (_FITS[rules_indexes, stock, card] << np.arange(_LEVELS)[:, None]).sum(axis=1)
    follows[:] = _FITS[rules_indexes, ranks[1:], card].reshape(-1, LANES) * np.uint16(0xFFFF)
    return from_stock, follows


def _solve_batch(positions: Sequence[Position], lines: bool) -> list[Solution]:
    lanes = [_Lane(position) for position in positions]
    keys = sorted({key for lane in lanes for key in lane.starts}, reverse=True)
    row_of = {key: row for row, key in enumerate(keys)}
    seeds = _rows(len(keys))
    for n, lane in enumerate(lanes):
        seeds[[row_of[key] for key in lane.starts], n] = 0xFFFF
    by_cards = _rows(36)
    arrivals = _workspace(VECTORS if lines else 0)
    seed_at = np.array([*keys, -1], np.int64)
    sweep(*_masks(lanes), seed_at, seeds, _workspace(RING_ROWS), by_cards, arrivals)
    return [
        lane.solve(by_cards[:, n].tolist(), arrivals[:, n] if lines else None)
        for n, lane in enumerate(lanes)
    ]


def solve(positions: Sequence[Position], lines: bool = False) -> list[Solution]:
    """Solve positions of any rule sets. The workspace is shared: one thread at a time."""
    return [
        solution
        for first in range(0, len(positions), LANES)
        for solution in _solve_batch(positions[first : first + LANES], lines)
    ]
