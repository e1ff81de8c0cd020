"""Golf solitaire with no screen. The same files run on CPython and MicroPython."""

from golf_core.advice.search import Search
from golf_core.errors import BadDeal, BadMove, BadRules, GolfError, IllegalMove
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.caddie import Caddie

__all__ = [
    "BadDeal",
    "BadMove",
    "BadRules",
    "Caddie",
    "Game",
    "GolfError",
    "IllegalMove",
    "Search",
]


def __getattr__(name: str) -> object:
    """The caddie's code takes heap, so it is loaded only when it is asked for."""
    if name != "Caddie":
        raise AttributeError(f"golf_core has no {name}")
    from golf_core.advice.caddie import Caddie

    return Caddie
