"""Ways into Practice, and a plain solver to judge its moves by."""

from golf_core.deals.endings import ending
from golf_core.game.position import replay


def start_of(number):
    chosen = ending(number)
    return replay(chosen.deal, chosen.rules, chosen.moves)


def open_theme(pilot, index):
    """From the player's own table."""
    pilot.menu("Practice")
    pilot.choose(pilot.screen.rows[index][0])
    if pilot.where == "Pages":
        pilot.do("ok")


def open_ending(pilot, number):
    index, place = divmod(number - 1, 15)
    open_theme(pilot, index)
    pilot.pick(place)


def can_clear(game, lost=None):
    """By trying everything."""
    lost = set() if lost is None else lost
    state = (bytes(game.heights), game.pile)
    if state in lost:
        return False
    for move in game.legal_moves():
        game.play(move)
        is_won = can_clear(game, lost)
        game.undo()
        if is_won:
            return True
    lost.add(state)
    return not game.cards_left


def slip(number, right_moves=0):
    """At least so many moves of the ending's solution, and then one that loses the clear."""
    game = start_of(number)
    solution = ending(number).solution
    for made, right in enumerate(solution):
        for move in game.legal_moves():
            game.play(move)
            if made >= right_moves and not can_clear(game):
                return solution[:made] + move
            game.undo()
        game.play(right)
    raise AssertionError("no move loses")
