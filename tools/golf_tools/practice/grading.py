"""How hard an ending is."""

from fractions import Fraction

from golf_core.advice.prospects import Prospects
from golf_core.game.position import Game
from golf_tools.practice.turns import after, plays

MOST_CARDS = 16
MOST_STOCK = 6
# After the first turn, a careless player must clear the table at least this often.
LEAST_CHANCE = Fraction(1, 4)


def _careless_moves(game: Game) -> str:
    return plays(game) or game.legal_moves()


def _chance_after(game: Game, move: str) -> Fraction:
    with after(game, move):
        return careless_chance(game)


def careless_chance(game: Game) -> Fraction:
    """The chance of a clear by playing any card that fits, and drawing only when none does."""
    moves = _careless_moves(game)
    if not moves:
        return Fraction(not game.cards_left)
    return sum((_chance_after(game, move) for move in moves), Fraction()) / len(moves)


def easiest_finish(game: Game) -> str:
    """The line that holds no card back, and always leaves a careless player the best chance."""
    moves = _careless_moves(game)
    if not moves:
        return ""
    move = max(moves, key=lambda move: _chance_after(game, move))
    with after(game, move):
        return move + easiest_finish(game)


def _has_trap(game: Game) -> bool:
    for move in plays(game):
        with after(game, move):
            if not Prospects(game).can_clear():
                return True
    return False


def difficulty(game: Game, solution: str) -> int:
    """A point for each card on the table or in the stock, and two for each trap.

    A *trap* is a step of the solution at which a card fits that would lose the clear.
    """
    traps = 0
    for made in range(len(solution)):
        with after(game, solution[:made]):
            traps += _has_trap(game)
    return game.cards_left + len(game.stock) + 2 * traps
