"""One choice of a review: the table then, with the run played or the caddie's numbered on it."""

from golf_core.game.position import MOVES, Game
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table import spoken
from golf_firmware.table.view import TableView
from golf_firmware.text.score_words import counted, halves_word
from golf_firmware.text.words import dotted
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_core.advice.review import Choice


class ChoiceScreen(Screen):
    name = "Choice"
    mode = "row"

    def __init__(
        self, services: Services, game: Game, choice: "Choice", play_on: "Callable[[int], None]"
    ) -> None:
        """`game` is as it stood before the choice. `play_on` is told how many moves that is."""
        super().__init__(services)
        self._game = game
        self._choice = choice
        self._play_on = play_on
        self._spots = self.layout.spots("choice")
        self._shows_better = False  # and not the run that was played
        self.title = dotted(f"Move {choice.made + 1}", "cost " + halves_word(choice.halves))
        four_colours = bool(services.player.settings[FOUR_COLOURS])
        self._view = TableView(self.layout, game, "", four_colours)
        self._view.cards(game.heights, "", -1)
        self._view.pile()

    def prompts(self) -> Prompts:
        other = "Yours" if self._shows_better else "Better"
        return (("ok", "Play on"), ("back", "Back"), ("right", other))

    def act(self, action: Action) -> None:
        if action == "ok":
            self._play_on(self._choice.made)
        elif action in ("left", "right"):
            self._shows_better = not self._shows_better
        else:
            super().act(action)

    def tap(self, x: int, y: int) -> Action:
        return "right"

    def _run(self) -> str:
        return self._choice.better if self._shows_better else self._choice.played

    def _lines(self) -> tuple[str, ...]:
        cards = counted(len(self._run()), "card")
        if self._shows_better:
            return "Better", "by " + halves_word(self._choice.halves), cards
        return "Yours", cards if self._run() else "A draw", ""

    def items(self) -> list[bytes]:
        spots = self._spots
        colour = theme.GOLD if self._shows_better else theme.WHITE
        lines = [
            self.layout.label(spots.facts, line, colour, n * spots.line)
            for n, line in enumerate(self._lines())
        ]
        return self._view.items + lines + [self._draw_numbers()]

    def _draw_numbers(self) -> bytes:
        """Each card of the run has a badge over its suit, with its number in the run."""
        fill, ink = (theme.GOLD, theme.INK) if self._shows_better else (theme.BACK, theme.WHITE)
        font = self.layout.small
        right, top, least_width, height = self._spots.badge
        heights = bytearray(self._game.heights)
        item = b""
        for number, move in enumerate(self._run(), 1):
            place = MOVES.find(move)
            x, y = self._view.spot(place, heights[place])
            heights[place] -= 1
            label = str(number)
            width = max(least_width, font.width(label) + 2)
            x += right - width
            y += top
            item += box(x, y, width, height, fill, 2)
            item += font.text(x + width // 2, y + (height - font.cap) // 2, label, ink, CENTRE)
        return item

    def describe(self) -> Description:
        game = self._game
        lines = [spoken.pile(game), dotted(*self._lines()), spoken.cards_played(game, self._run())]
        return Description(lines, spoken.columns(game))
