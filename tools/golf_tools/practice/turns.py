"""The ways to play a turn.

A *run* here is the written plays of one turn, without the draw that ends it. It may be empty. A
*full* run goes on until nothing fits.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from golf_core.game.position import DRAW, MOVES, Game
from golf_firmware.table.cursor import first_stop


@contextmanager
def after(game: Game, moves: str) -> Iterator[None]:
    """Make these moves, and take them back afterwards."""
    made = len(game.moves)
    try:
        for move in moves:
            game.play(move)
        yield
    finally:
        game.seek(made)


def plays(game: Game) -> str:
    """The columns whose cards fit."""
    return game.legal_moves().rstrip("d")


def all_runs(game: Game) -> dict[str, bool]:
    """Every way to end the turn, and whether each is a full run."""
    fitting = plays(game)
    runs = {"": not fitting}
    for move in fitting:
        game.play(move)
        for rest, is_full in all_runs(game).items():
            runs[move + rest] = is_full
        game.undo()
    return runs


def full_runs(game: Game) -> list[str]:
    return [run for run, is_full in all_runs(game).items() if is_full]


def cursor_run(game: Game) -> str:
    """The run of a player who takes whatever the cursor offers."""
    place = first_stop(game, game.legal_moves())
    if place == DRAW:
        return ""
    with after(game, MOVES[place]):
        return MOVES[place] + cursor_run(game)


def whole_turn(game: Game, run: str) -> str:
    """The run with its draw, unless the game ends with the run or has nothing to draw."""
    can_draw = game.stock and len(run) < game.cards_left
    return run + "d" if can_draw else run


def cards_of(game: Game, moves: str) -> list[int]:
    """The card that each of these moves puts on the pile."""
    with after(game, moves):
        return game.piled(len(moves))[::-1] if moves else []
