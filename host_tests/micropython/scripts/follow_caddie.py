"""Prints the caddie's moves for a deal under each of some rules, using only the public names."""

import sys

from golf_core import Caddie, Game

caddie = Caddie()
for rules in sys.argv[2:]:
    game = Game(int(sys.argv[1]), rules)
    while game.legal_moves():
        caddie.start(game)
        while not caddie.step():
            pass
        game.play(caddie.move)
    print(game.moves)
