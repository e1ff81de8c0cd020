"""How cards look. Their templates are baked: see `golf_tools.bake.cards`."""

from golf_core.game.cards import rank_of, suit_of
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, moved
from golf_firmware.text import words

# An exposed card's look is the sum of those of these two that hold, or else REFUSED.
FITS = 1
UNDER_CURSOR = 2
REFUSED = 4


class CardFaces:
    def __init__(self, layout: Layout, four_colours: bool) -> None:
        self._font, self._spots = layout.huge, layout.table
        self.inks = theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS

    def small(self, template: bytes, card: int, x: int, y: int) -> bytes:
        suit = suit_of(card)
        return moved(template, x, y, suit << 8 | rank_of(card), self.inks[suit])

    def large(self, card: int, x: int, y: int) -> bytes:
        spots = self._spots
        word, ink = words.RANK_WORDS[rank_of(card)], self.inks[suit_of(card)]
        rank = self._font.text(x + spots.pile[2] // 2, y + spots.rank_drop, word, ink, CENTRE)
        return self.small(spots.large, card, x, y) + rank
