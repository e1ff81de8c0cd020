"""Lines of play for the pilot to follow, found apart from the game so that they are not help."""

from golf_core.advice.best_line import BestLine
from golf_core.advice.search import Search
from golf_core.game.position import Game, replay


def clearing_line(game: Game, score: int = 0) -> str:
    """Moves that clear this game's table, with this score or a lower one if that is in reach."""
    copy = replay(game.deal, game.rules, game.moves)
    search = Search()
    line = BestLine(lambda: search, score)
    while copy.cards_left:
        for _ in line.find(copy):
            pass
        if not line.move:
            raise ValueError(f"deal {game.deal} cannot be cleared from here")
        copy.play(line.move)
    return copy.moves[len(game.moves) :]
