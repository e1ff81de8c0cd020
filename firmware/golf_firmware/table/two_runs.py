"""What a review's choice and a hint's reason share: a table that shows either of two runs."""

from golf_core.game.position import Game
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table import spoken
from golf_firmware.table.caption import CaptionedTable
from golf_firmware.text.card_names import listed, the_card
from golf_firmware.text.score_words import counted
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from golf_core.advice.reasons import Reason

    Side = tuple[str, str, str]  # a run's name in one word, its moves, and what is said of it


class TwoRunsScreen(Screen):
    mode = "row"

    def __init__(self, services: Services, game: Game) -> None:
        """Both runs start from the game as it stands."""
        super().__init__(services)
        self.game = game
        self.sides: Sequence[Side] = (("", "", "Thinking..."),)  # the better run, then the worse
        self.shown = 0
        self.reason: Reason | None = None
        self.try_it: Callable[[], None] | None = None
        four_colours = bool(services.player.settings[FOUR_COLOURS])
        self._table = CaptionedTable(self.layout, game, four_colours)

    def prompts(self) -> Prompts:
        prompts: Prompts = (("ok", "Try it"),) if self.try_it else ()
        prompts += (("back", "Back"),)
        if len(self.sides) > 1:
            other_name, _, _ = self.sides[1 - self.shown]
            prompts += (("right", other_name),)
        return prompts

    def act(self, action: Action) -> None:
        if action == "ok" and self.try_it:
            self.try_it()
        elif action in ("left", "right"):
            self.shown = (self.shown + 1) % len(self.sides)
        else:
            super().act(action)

    def tap(self, x: int, y: int) -> Action:
        return "right"

    def _label(self) -> str:
        name, run, _ = self.sides[self.shown]
        return name and f"{name}: {counted(len(run), 'card') if run else 'a draw'}"

    def _ringed(self) -> list[int]:
        if not self.reason:
            return []
        return self.reason.cards if self.shown else self.reason.instead or self.reason.cards

    def items(self) -> list[bytes]:
        name, run, sentence = self.sides[self.shown]
        cards = self.game.cards_in(run)
        tint = theme.YOURS if self.shown else theme.BETTER
        table = self._table
        row = table.row(self.game.pile, cards, tint, self._label(), name)
        return table.columns(self._ringed(), cards, tint) + [row, table.sentence(sentence)]

    def describe(self) -> Description:
        game = self.game
        name, run, sentence = self.sides[self.shown]
        lines = [spoken.pile(game)]
        whose = {"Yours": "Your", "Caddie": "The caddie's"}.get(name, "The " + name.lower())
        if run:
            cards = ", then ".join([the_card(card) for card in game.cards_in(run)])
            lines.append(f"{whose} run takes {counted(len(run), 'card')}: {cards}")
        elif name:
            lines.append(whose + " choice is to draw")
        lines.append(sentence)
        if ringed := [the_card(card) for card in self._ringed()]:
            lines.append("This is about " + listed(ringed))
        return Description(lines, spoken.columns(game))
