"""The reasoning about a wrong move in Practice. It is large, and is loaded only for that."""

from golf_core.deals.endings import Ending
from golf_core.game.position import Game
from golf_firmware.text.practice_words import why_wrong


def explain(ending: Ending, game: Game) -> tuple[str, list[int]]:
    """Why the last move lost the clear, and the cards to ring."""
    return why_wrong(ending, game)
