"""Prints the caddie's moves for a deal under each of some rules, using only the public names."""

import sys

public = {}
exec("from golf_core import Caddie, Game", public)  # as a user's program would, with no linker
caddie = public["Caddie"]()
for rules in sys.argv[2:]:
    game = public["Game"](int(sys.argv[1]), rules)
    while game.legal_moves():
        caddie.start(game)
        while not caddie.step():
            pass
        game.play(caddie.move)
    print(game.moves)
