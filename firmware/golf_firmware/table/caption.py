"""A still picture of a table's columns, over a row of small cards and a sentence."""

from golf_core.game.cards import COLUMNS
from golf_core.game.position import Game
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE
from golf_firmware.table.marks import rings, tinted
from golf_firmware.table.small_cards import small_card, width_of
from golf_firmware.table.view import TableView
from golf_firmware.ui.panel import panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

_GAP = 3  # between the row and its label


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
        left, y, width, height = spots.row
        last_y = y + height - spots.row_step
        arrow_width = width_of(layout, None)
        item = small_card(layout, left, y, pile, theme.SHADE if pile is None else theme.WHITE)
        x = left + width_of(layout, pile)
        item += self._arrow(x, y)
        x += arrow_width
        for n, card in enumerate(cards, 1):
            needed = width_of(layout, card)
            if x + needed > left + width and y < last_y:
                x = left
                y += spots.row_step
            if y >= last_y and x + needed + (arrow_width if n < len(cards) else 0) > left + width:
                return item + self._arrow(x, y)  # to say that there are more
            item += small_card(layout, x, y, card, colour)
            x += needed
        font, right, label_y, _ = spots.label
        taken = x + _GAP if y + spots.row_step > label_y else left
        for label in labels:
            if layout.fonts[font].width(label) <= right - taken:
                return item + layout.label(spots.label, label, colour)
        return item

    def _arrow(self, x: int, y: int) -> bytes:
        middle = x + width_of(self._layout, None) // 2
        return self._layout.small.text(middle, y, theme.ARROWS["right"], theme.PALE, CENTRE)

    def sentence(self, text: str) -> bytes:
        return panel(self._layout, self._spots.panel, text, theme.WHITE)
