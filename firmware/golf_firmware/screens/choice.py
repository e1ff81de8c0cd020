"""One choice of a review: the table as it was, the two runs, and why one was better."""

from golf_core.advice.choice import CREDIT
from golf_core.game.position import Game
from golf_firmware.table.two_runs import TwoRunsScreen
from golf_firmware.text.lesson_words import choice_word
from golf_firmware.text.words import dotted
from golf_firmware.ui.flow import Guide
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_firmware.text.lesson_words import Told


class ChoiceScreen(TwoRunsScreen):
    name = "Choice"

    def __init__(
        self, services: Services, game: Game, told: "Told", play_on: "Callable[[int, Guide], None]"
    ) -> None:
        """`game` is as it stood before the choice. It opens on the run that was played."""
        super().__init__(services, game)
        choice, self.reason, why, what_follows = told
        self.title = dotted(f"Move {choice.made + 1}", choice_word(choice))
        yours = ("Yours", choice.played, why)
        if choice.kind == CREDIT:
            self.sides = (yours, ("Longer", choice.other, what_follows))
        else:
            name = "Better" if choice.halves > 0 else "Caddie"
            self.sides = ((name, choice.other, what_follows), yours)
            self.shown = 1
            self.try_it = lambda: play_on(choice.made, Guide("", choice.other))
