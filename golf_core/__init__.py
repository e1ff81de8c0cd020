"""Golf solitaire with no screen. The same files run on CPython and MicroPython."""

from golf_core.errors import BadDeal, BadMove, BadRules, GolfError, IllegalMove
from golf_core.game.position import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.caddie import Caddie
    from golf_core.advice.search import Search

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
    """The advisers' code takes heap, so each is loaded only when it is asked for."""
    if name == "Caddie":
        from golf_core.advice.caddie import Caddie

        return Caddie
    if name == "Search":
        from golf_core.advice.search import Search

        return Search
    raise AttributeError(f"golf_core has no {name}")
