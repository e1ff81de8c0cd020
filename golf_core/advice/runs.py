"""Whole runs and whole games, worked out a slice at a time.

Each function is a generator that yields after each slice, and returns its answer. It leaves the
game where it was, but the moves that redo could have made are lost.
"""

from golf_core.game.position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    from golf_core.advice.caddie import Caddie

    T = TypeVar("T")
    Sliced = Generator[None, None, T]

_MOST_TRIES = 300  # cards, in looking for the longest run. Nearly every position needs fewer.
_TRIES_A_SLICE = 4


def caddies_move(caddie: "Caddie", game: Position) -> "Sliced[str]":
    legal = game.legal_moves()
    yield
    if len(legal.rstrip("d")) < 2:  # there is no choice, so save the time of asking
        return legal[:1]
    caddie.start(game)
    while not caddie.step():
        yield
    return caddie.move


def caddies_run(caddie: "Caddie", game: Position, first: str = "") -> "Sliced[str]":
    """The cards that it plays before its next draw. `first` is its next move, if that is known."""
    run = ""
    move = first or (yield from caddies_move(caddie, game))
    while move.strip("d"):
        run += move
        game.play(move)
        move = yield from caddies_move(caddie, game)
    game.seek(len(game.moves) - len(run))
    return run


def caddies_score(caddie: "Caddie", game: Position, run: str) -> "Sliced[int]":
    """What it scores with the real stock, if it takes the game over after this run."""
    made = len(game.moves)
    for move in run:
        game.play(move)
    while move := (yield from caddies_move(caddie, game)):
        game.play(move)
    score = game.score()
    game.seek(made)
    return score


def longest_run(game: Position, firsts: str = "1234567") -> "Sliced[str]":
    """The longest that starts in one of these columns. It is "" if none does."""
    made = len(game.moves)
    longest = ""
    untried = ["".join([move for move in game.legal_moves() if move in firsts])]  # by depth
    tries = 0
    # Once the tries are used up, it still finishes the run that it is on.
    while untried and (tries < _MOST_TRIES or untried[-1]):
        if not untried[-1]:
            untried.pop()
            game.seek(made + max(0, len(untried) - 1))
            continue
        game.play(untried[-1][0])
        untried[-1] = untried[-1][1:]
        untried.append(game.legal_moves().rstrip("d"))
        if len(game.moves) - made > len(longest):
            longest = game.moves[made:]
        tries += 1
        if tries % _TRIES_A_SLICE == 0:
            yield
    game.seek(made)
    return longest
