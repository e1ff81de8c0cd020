"""One choice of a review: the table then, with the run played or the caddie's numbered on it."""

from golf_core.game.position import MOVES, Game
from golf_core.progress.player import Player
from golf_core.progress.settings import FOUR_COLOURS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.table.view import TableView
from golf_firmware.text.score_words import counted, halves_word
from golf_firmware.ui.screen import Nav, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_core.advice.review import Choice


class ChoiceScreen(Screen):
    needs = ("player",)
    mode = "row"

    def __init__(
        self,
        nav: Nav,
        player: Player,
        game: Game,
        choice: "Choice",
        play_on: "Callable[[int], None]",
    ) -> None:
        super().__init__(nav)
        self._game, self._choice, self._play_on = game, choice, play_on
        self._spots = self.layout.spots("choice")
        self._better = False  # which run is on show
        self.title = f"Move {choice.made + 1}{theme.DOT}cost {halves_word(choice.halves)}"
        self._view = TableView(self.layout, game, "", bool(player.settings[FOUR_COLOURS]))
        self._view.cards(game.heights, "", -1)
        self._view.pile()

    def prompts(self) -> Prompts:
        other = "Yours" if self._better else "Better"
        return (("ok", "Play on"), ("back", "Back"), ("right", other))

    def act(self, action: Action) -> None:
        if action == "ok":
            self._play_on(self._choice.made)
        elif action in ("left", "right"):
            self._better = not self._better
        else:
            super().act(action)

    def tap(self, x: int, y: int) -> Action:
        return "right"

    def _numbers(self, run: str, colour: int, ink: int) -> bytes:
        """Each card of the run has its place in it where its suit was."""
        font, heights, item = self.layout.small, bytearray(self._game.heights), b""
        right, top, least, height = self._spots.badge
        for number, move in enumerate(run, 1):
            place = MOVES.find(move)
            x, y = self._view.spot(place, heights[place])
            heights[place] -= 1
            width = max(least, font.width(str(number)) + 2)
            x, y = x + right - width, y + top
            item += box(x, y, width, height, colour, 2)
            item += font.text(
                x + width // 2, y + (height - font.cap) // 2, str(number), ink, CENTRE
            )
        return item

    def items(self) -> list[bytes]:
        choice, spots = self._choice, self._spots
        if self._better:
            run, colour, ink = choice.better, theme.GOLD, theme.INK
            lines = ("Better", "by " + halves_word(choice.halves), counted(len(run), "card"))
        else:
            run, colour, ink = choice.played, theme.BACK, theme.WHITE
            lines = ("Yours", counted(len(run), "card") if run else "A draw", "")
        texts = [
            self.layout.label(
                spots.facts, line, theme.GOLD if self._better else ink, n * spots.line
            )
            for n, line in enumerate(lines)
        ]
        return self._view.items + texts + [self._numbers(run, colour, ink)]
