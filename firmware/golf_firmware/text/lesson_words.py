"""What a review calls each choice, and the game as a whole."""

from golf_core.advice.choice import CREDIT, TURNING_POINT
from golf_core.game.position import Game
from golf_firmware.text.score_words import counted, points_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_core.advice.choice import Choice
    from golf_core.advice.reasons import Reason

    # A choice and its reason, then in words: why it is named, and what follows from the other run.
    Told = tuple[Choice, Reason | None, str, str]


def choice_word(choice: "Choice") -> str:
    if choice.halves <= 0:
        return "Close call"
    if choice.kind == TURNING_POINT:
        return "Turning point"
    return ("Saved " if choice.kind == CREDIT else "Cost ") + points_word(choice.halves)


def verdict(choices: "list[Choice]", game: Game, best: int | None, par: int | None) -> str:
    """The costs are not added up, since two choices can be parts of one run."""
    if game.is_over() and game.score() == best:
        return "The best score possible"
    if mistakes := len([choice for choice in choices if choice.kind != CREDIT]):
        return counted(mistakes, "choice") + " to learn from"
    at_par = game.is_over() and par is not None and game.score() <= par
    return "Well played" if at_par or not game.cards_left else "No choice cost much"
