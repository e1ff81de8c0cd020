"""The caddie's own source, with its kernels compiled: the same advice, a hundred times as fast.

`golf_core.advice.outlook` says what a key is, and lays out the workspaces `w` and `m`.
"""

import importlib.util
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
from numba import njit
from numpy.typing import NDArray

from golf_core.advice import caddie, outlook
from golf_core.game.cards import COLUMNS, DEPTH, TABLE_CARDS
from golf_core.game.position import Game
from golf_core.game.rules import NO_RANK, RuleSet

# Signed, as on the chip: numba makes a float of an unsigned number plus a signed one.
Ints = NDArray[np.int32]
FULL_TABLE = 0o5555555  # the key of a new deal
ALL_NODES = 1 << 20  # more than any search for runs needs, so that it is never cut into slices


def _second_copy(module: ModuleType) -> Any:
    """The module, run again, so that the copy can be changed and the first left as it is."""
    assert module.__spec__ and module.__spec__.loader
    copy = importlib.util.module_from_spec(module.__spec__)
    module.__spec__.loader.exec_module(copy)
    return copy


kernels = _second_copy(outlook)
for _name, _function in list(vars(kernels).items()):
    if isinstance(_function, FunctionType) and _function.__module__ == outlook.__name__:
        setattr(kernels, _name, njit(_function))
_caddie = _second_copy(caddie)
_caddie.outlook = kernels
_caddie._SLICE = ALL_NODES


@cache
def compiled_caddie() -> caddie.Caddie:
    made = _caddie.Caddie(np.zeros(outlook.WORDS, np.int32))
    made._bytes = np.zeros(outlook.BYTES, np.int32)
    return made


def follow(adviser: caddie.Caddie, game: Game) -> int:
    """Play a game out on a caddie's advice. Returns the score."""
    while legal := game.legal_moves():
        if len(legal.rstrip("d")) > 1:
            adviser.start(game)
            while not adviser.step():
                pass
            legal = adviser.move
        game.play(legal[0])
    return game.score()


def workspace(rule_set: RuleSet, nets: bytes | None = None) -> tuple[Ints, Ints]:
    """The kernels' `w` and `m`, with the rules in them, and their net if `nets` is given."""
    w = np.zeros(outlook.BYTES, np.int32)
    m = np.zeros(outlook.WORDS, np.int32)
    caddie.describe_rules(w, m, rule_set)
    if nets:
        words = np.frombuffer(nets, "<i4").reshape(-1, outlook.NET_WORDS)
        m[: outlook.NET_WORDS] = words[caddie.NET_OF[rule_set.index]]
    return w, m


@njit
def lay_out(w: Ints, m: Ints, ranks: Ints, empty_pile: bool) -> tuple[int, int]:
    """Deal 52 ranks. Returns the pile's, and where in `ranks` the stock starts."""
    for column in range(COLUMNS):
        w[outlook.RANK + column * 8] = outlook.NO_CARD
        for row in range(DEPTH):
            w[outlook.RANK + column * 8 + 1 + row] = ranks[row * COLUMNS + column]
    stock = TABLE_CARDS if empty_pile else TABLE_CARDS + 1
    w[outlook.UNSEEN : outlook.UNSEEN + NO_RANK] = 0
    for rank in ranks[stock:]:
        w[outlook.UNSEEN + rank] += 1
    m[outlook.STOCK] = len(ranks) - stock
    m[outlook.WORK] = 0
    pile = outlook.EMPTY_PILE if empty_pile else ranks[TABLE_CARDS]
    return pile, stock


@njit(inline="always")
def note_draw(w: Ints, m: Ints, rank: int) -> None:
    w[outlook.UNSEEN + rank] -= 1
    m[outlook.STOCK] -= 1


@njit(inline="always")
def height_in(key: int, column: int) -> int:
    return (key >> (3 * column)) & 7


@njit(inline="always")
def rank_at(w: Ints, column: int, height: int) -> int:
    return w[outlook.RANK + column * 8 + height]


@njit(inline="always")
def find_ends(w: Ints, m: Ints, key: int, pile: int) -> int:
    """Find where each run from this position can end. Returns how many ends there are."""
    kernels.begin_runs(m, key, pile)
    kernels.find_runs(w, m, ALL_NODES)
    return m[outlook.END_COUNT]


@njit(inline="always")
def end_key(m: Ints, index: int) -> int:
    """The key of one of the ends that `find_ends` found."""
    return m[outlook.ENDS + index] >> 3


@njit
def cards_in(key: int) -> int:
    cards = 0
    while key:
        cards += key & 7
        key >>= 3
    return cards


@njit
def roll(dice: NDArray[np.int64], sides: int) -> int:
    """A number below `sides`, by the generator of POSIX's lrand48. `dice[0]` is its seed."""
    dice[0] = (dice[0] * 0x5DEECE66D + 11) & ((1 << 48) - 1)
    return (dice[0] >> 17) % sides
