"""A still picture of a table's columns, over a row of small cards and a sentence."""

from golf_core.game.cards import COLUMNS, rank_of
from golf_core.game.position import Game
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE
from golf_firmware.table.marks import rings, tinted
from golf_firmware.table.view import TableView
from golf_firmware.ui.panel import panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

_GAP = 2  # between the row and its label


class CaptionedTable:
    """Its three methods give the parts of the picture, in painting order."""

    def __init__(self, layout: Layout, game: Game, four_colours: bool) -> None:
        """It shows the game as it stands. After a move, make another."""
        self._layout = layout
        self._spots = layout.spots("caption")
        self._view = TableView(layout, game, "", four_colours)
        self._view.step = self._spots.step
        self._view.cards(game.heights, "", -1)

    def columns(
        self, ringed: "Container[int]", lit: "Container[int]" = (), tint: int = theme.BETTER
    ) -> list[bytes]:
        return tinted(self._view, lit, tint)[: 2 * COLUMNS] + [rings(self._view, ringed)]

    def row(self, pile: int | None, cards: "Sequence[int]", colour: int, *labels: str) -> bytes:
        """The pile's card, an arrow, and the cards that come after it, for as far as there is room.

        The first of the `labels` that has room goes at the end.
        """
        layout, spots = self._layout, self._spots
        left, top, width, height = spots.row
        pitch = layout.mini.width(theme.BLANK_CARD)
        across = width // pitch
        down = spots.row_step
        room = across * (height // down)
        cells = [pile, None] + list(cards)
        if len(cells) > room:
            cells[room - 1 :] = [None]
        item = b""
        for n, card in enumerate(cells):
            x = left + n % across * pitch
            y = top + n // across * down
            item += self._cell(x, y, card, colour if n else theme.WHITE, is_empty_pile=not n)
        font, right, label_y, _ = spots.label
        taken = x + pitch + _GAP if y + down > label_y else left
        for label in labels:
            if layout.fonts[font].width(label) <= right - taken:
                return item + layout.label(spots.label, label, colour)
        return item

    def _cell(self, x: int, y: int, card: int | None, colour: int, *, is_empty_pile: bool) -> bytes:
        mini = self._layout.mini
        if card is not None:
            face = mini.text(x, y, theme.BLANK_CARD, colour)
            return face + mini.text(x, y, chr(rank_of(card)), theme.INK)
        if is_empty_pile:
            return mini.text(x, y, theme.BLANK_CARD, theme.SHADE)
        middle = x + mini.width(theme.BLANK_CARD) // 2
        return self._layout.small.text(middle, y, theme.ARROWS["right"], theme.PALE, CENTRE)

    def sentence(self, text: str) -> bytes:
        return panel(self._layout, self._spots.panel, text, theme.WHITE)
