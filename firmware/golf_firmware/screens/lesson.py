"""A sentence about an ending, with its cards ringed: the idea, or why the last move was wrong."""

from golf_core.deals.endings import Ending
from golf_core.game.position import Game, replay
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table import spoken, tunes
from golf_firmware.table.caption import CaptionedTable
from golf_firmware.text.practice_words import idea
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

# For the row of small cards: in full, and for a narrow panel.
_ROW_LABELS = ("Pile, then stock", "Pile, stock")
_NO_STOCK_LABELS = ("Pile, no stock", "No stock")
_SLIP_MS = 500  # for which the press that closed this screen makes no move at the table


class LessonScreen(Screen):
    """It lies over the practice table. However it is left, it takes back a wrong move."""

    name = "Lesson"
    mode = "table"

    def __init__(
        self,
        services: Services,
        ending: Ending,
        game: Game,
        why_wrong: tuple[str, list[int]] | None = None,
    ) -> None:
        """`why_wrong` is a sentence and its cards. Without it, the screen gives the idea."""
        super().__init__(services)
        self._is_wrong = bool(why_wrong)
        if why_wrong:
            self.title = "That loses"
            self._sentence, cards = why_wrong
        else:
            self.title = "The idea"
            self._sentence, cards = idea(ending)
            if game.moves != ending.moves:  # the idea may be true only of the first position
                self.title = "At the start"
                game = replay(ending.deal, ending.rules, ending.moves)
        self._game = game
        table = CaptionedTable(self.layout, game, bool(services.player.settings[FOUR_COLOURS]))
        labels = _ROW_LABELS if game.stock else _NO_STOCK_LABELS
        self._picture = table.columns(cards) + [
            table.row(game.pile, game.stock, theme.WHITE, *labels),
            table.sentence(self._sentence),
        ]
        if why_wrong:
            services.controls.hush()
            services.beep(tunes.REFUSED)

    def heading(self) -> tuple[str, int]:
        return self.title, theme.WARNING if self._is_wrong else theme.GOLD

    def prompts(self) -> Prompts:
        """OK undoes too, and has the label on a board where Undo needs a long press."""
        if not self._is_wrong:
            return (("ok", "Go on"), ("hint", "Hint"), ("menu", "Menu"))
        has_undo_button = self.services.controls.offers("table", "undo")
        return (("undo" if has_undo_button else "ok", "Undo"), ("menu", "Menu"))

    def items(self) -> list[bytes]:
        return self._picture

    def describe(self) -> Description:
        game = self._game
        details = [spoken.pile(game), spoken.open_stock(game) if game.stock else ""]
        return Description([self._sentence], details + spoken.columns(game))

    def tap(self, x: int, y: int) -> Action:
        return "ok"

    def act(self, action: Action) -> None:
        if action not in ("ok", "draw", "undo", "hint", "menu"):
            return
        self._picture = []
        if self._is_wrong:
            self._game.undo()
        if action == "menu" or (action == "hint" and not self._is_wrong):
            self.nav.hand_down(action)
            return
        self.nav.close()
        if action in ("ok", "draw"):
            self.services.controls.hush(action, _SLIP_MS)
