"""Asks before a game in progress is given up."""

from golf_core.progress.attempt import DAILY, HOLE, TOUR, Attempt
from golf_firmware.screens.dialog import DialogScreen
from golf_firmware.text.words import day_word, occasion_word
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _name_of(game: Attempt) -> str:
    if game.slot == DAILY:
        return f"{day_word(game.occasion)}'s daily"
    if game.slot == TOUR:
        return occasion_word(game)
    return "this round" if game.slot == HOLE else f"#{game.game.deal}"


def ask_to_leave(services: Services, old: Attempt, then: "Callable[[], None]") -> None:
    """The question names what would be lost, and is a grave one if that is more than a game."""
    player = services.player
    clears = player.records.tallies[old.game.rule_set.index].streak
    subject, note = "leave-game", ""
    if old.slot == HOLE:
        subject = "leave-round"
    elif streak := player.streak_at_stake(old):
        subject, note = "leave-streak", f"Streak at stake: {streak}"
    elif old.counted is not None:
        subject = "leave-replay"
    elif clears > 1:
        note = f"Ends {clears} clears in a row."
    grave_yes = "Give up" if note or old.slot == HOLE else ""
    question = f"Leave {_name_of(old)}?"
    services.nav.open(DialogScreen, question, subject, then, grave_yes=grave_yes, note=note)
