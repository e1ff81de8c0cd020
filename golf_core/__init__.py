"""Golf solitaire with no screen. The same files run on CPython and MicroPython."""

from golf_core.advice.search import Search
from golf_core.errors import BadDeal, BadMove, BadRules, GolfError, IllegalMove
from golf_core.game.position import Game

__all__ = ["BadDeal", "BadMove", "BadRules", "Game", "GolfError", "IllegalMove", "Search"]
