"""How cards look. Their templates are baked: see `golf_tools.bake.cards`."""

from array import array

from golf_core.game.cards import rank_of, suit_of
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE
from golf_firmware.gfx.stamps import stamp
from golf_firmware.text import words

# An exposed card's look is the sum of those of these two that hold, or else REFUSED.
FITS = 1
UNDER_CURSOR = 2
REFUSED = 4


class CardFaces:
    def __init__(self, layout: Layout, four_colours: bool) -> None:
        self._font = layout.huge
        self._spots = layout.table
        self._inks = array("H", theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS)

    def row(
        self, template: bytes, cards: bytes, x: int, y: int, across: int = 0, down: int = 0
    ) -> bytes:
        """The first card is at x and y, and each of the others one more step across and down."""
        copies = bytearray(len(template) * len(cards))
        stamp(copies, template, len(template), cards, len(cards), self._inks, x, y, across, down)
        return bytes(copies)

    def small(self, template: bytes, card: int, x: int, y: int) -> bytes:
        return self.row(template, bytes((card,)), x, y)

    def large(self, card: int, x: int, y: int) -> bytes:
        spots = self._spots
        word = words.RANK_WORDS[rank_of(card)]
        ink = self._inks[suit_of(card)]
        rank = self._font.text(x + spots.pile[2] // 2, y + spots.rank_drop, word, ink, CENTRE)
        return self.row(spots.large, bytes((card,)), x, y) + rank
