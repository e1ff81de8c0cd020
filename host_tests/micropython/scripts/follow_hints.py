"""Checks the verdict on each reference position, and follows the hints of the winnable ones."""

import sys

from golf_core import Search
from golf_core.game.position import replay


def answer(game):
    search.start(game)
    while not search.step():
        pass
    return search.move


search = Search()
count = wins = 0
with open(sys.argv[1]) as file:
    file.readline()
    for line in file:
        deal, rules, moves, best = line.strip().split(",")
        game = replay(int(deal), rules, moves)
        assert (answer(game) is not None) == (int(best) <= 0), line
        while answer(game):
            game.play(search.move)
        assert (game.score() <= 0) == (int(best) <= 0), line
        count += 1
        wins += game.score() <= 0
print(count, wins)
