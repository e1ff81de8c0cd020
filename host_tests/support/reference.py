"""The reference results, and winning lines."""

import csv
from pathlib import Path

from golf_core import Search

DATA = Path(__file__).parent.parent / "data"
RULE_NAMES = ("standard", "relaxed", "putt-putt", "dead-king")
DEAL_2_WIN = "3d2d6441d7436d5d126775523364d146d517d5d2dd1327"  # scores -5, its best
SLOW_DEAL = 28  # Relaxed: winnable, but only the sweep finds that out


def column(name, rules):
    """One rule set's values for deals 1 to 1000."""
    with open(DATA / name, newline="") as file:
        return [int(row[rules]) for row in csv.DictReader(file)]


def hint(search, game):
    search.start(game)
    while not search.step():
        pass
    return search.move


def winning_line(game):
    search, made = Search(), len(game.moves)
    while move := hint(search, game):
        game.play(move)
    line = game.moves[made:]
    game.seek(made)
    return line


def plain_play_wins(game, stuck=None):
    """Whether drawing only when nothing fits can clear the table, by trying everything."""
    stuck = set() if stuck is None else stuck
    legal = game.legal_moves()
    if legal == "d":
        if bytes(game.heights) in stuck:
            return False
        stuck.add(bytes(game.heights))
    for move in legal.rstrip("d") or legal:
        game.play(move)
        won = plain_play_wins(game, stuck)
        game.undo()
        if won:
            return True
    return not game.cards_left


def careless(game, rng, draws=0.0):
    """Play to the end at random, drawing this often while a card fits."""
    while legal := game.legal_moves():
        game.play(legal[-1] if rng.random() < draws else rng.choice(legal.rstrip("d") or legal))
    return game
