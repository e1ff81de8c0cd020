"""Where the table's cursor stops."""

from golf_core.game.position import DRAW, MOVES, Game


def first_stop(game: Game, legal: str) -> int:
    """The tallest column that fits, or else the stock."""
    heights = game.heights
    stop = DRAW
    for move in legal:
        place = MOVES.find(move)
        if place != DRAW and (stop == DRAW or heights[place] > heights[stop]):
            stop = place
    return stop


def next_stop(game: Game, allowed: str, place: int, way: int) -> int:
    """The next column that has cards and is among the `allowed` moves, or the stock."""
    while True:
        place = (place + way) % (DRAW + 1)
        if place == DRAW or (game.heights[place] and MOVES[place] in allowed):
            return place
