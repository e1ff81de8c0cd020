"""How cards look."""

from golf_core.game.cards import rank_of, suit_of
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.ui import theme, words
from golf_firmware.ui.layout import Layout

COVERED_BYTES = 44  # what `CardFaces.covered` returns: three shapes and two glyphs
_PATTERN = theme.SUIT_SIGNS[1] * 3  # on a card's back


class CardFaces:
    def __init__(self, layout: Layout, four_colours: bool) -> None:
        self._layout, self._spots = layout, layout.table
        self._inks = theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS
        self._inset = (layout.table.card[2] - layout.index.width("\0" + theme.SUIT_SIGNS[0])) // 2

    def _index(self, card: int, x: int, y: int) -> bytes:
        """The rank and suit, along the top where a covered card still shows them."""
        signs = chr(rank_of(card)) + theme.SUIT_SIGNS[suit_of(card)]
        return self._layout.index.text(x + self._inset, y + 2, signs, self._inks[suit_of(card)])

    def covered(self, card: int, x: int, y: int) -> bytes:
        width = self._spots.card[2]
        return (
            box(x, y, width, 4, theme.EDGE, 2)
            + box(x, y + 1, width, self._spots.step[1] + 3, theme.COVERED, 2)
            + self._index(card, x, y)
        )

    def exposed(self, card: int, x: int, y: int, mark: str = "") -> bytes:
        """With a `mark`, the card is under the cursor: framed, tinted and signed."""
        layout = self._layout
        _, _, width, height = self._spots.card
        foot = y + height - layout.small.cap - 3
        if mark:
            frame = box(x - 2, y - 1, width + 4, height + 3, theme.GOLD, 3)
            face = box(x, y + 1, width, height - 1, theme.CHOSEN, 2)
            band = box(x, foot - 1, width, y + height - foot + 1, theme.INK, 2)
            sign = band + layout.small.text(x + width // 2, foot + 1, mark, theme.GOLD, CENTRE)
        else:
            frame = box(x, y, width, 4, theme.EDGE, 2)
            face = box(x, y + 1, width, height - 1, theme.WHITE, 2)
            sign = b""
            if self._spots.pips:
                pip, ink = theme.SUIT_SIGNS[suit_of(card)], self._inks[suit_of(card)]
                sign = layout.small.text(x + width // 2, foot, pip, ink, CENTRE)
        return frame + face + self._index(card, x, y) + sign

    def large(self, card: int, x: int, y: int) -> bytes:
        font = self._layout.huge
        width, height = self._spots.pile[2:]
        middle, ink = x + width // 2, self._inks[suit_of(card)]
        return (
            box(x, y, width, height, theme.WHITE, 3)
            + font.text(middle, y + 2, words.RANK_WORDS[rank_of(card)], ink, CENTRE)
            + font.text(middle, y + font.cap + 4, theme.SUIT_SIGNS[suit_of(card)], ink, CENTRE)
        )

    def pile(self, card: int | None) -> bytes:
        x, y, width, height = self._spots.pile
        return box(x, y, width, height, theme.SHADE, 3) if card is None else self.large(card, x, y)

    def stock(self, count: int, mark: str) -> bytes:
        layout, spots = self._layout, self._spots
        x, y, width, height = spots.stock
        middle = x + width // 2
        if count:
            rim = spots.rim
            item = box(x, y, width, height, theme.WHITE, 3)
            item += box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, theme.BACK, 2)
        else:
            item = box(x, y, width, height, theme.SHADE, 3)
        if count and spots.pips:
            item += layout.small.text(middle, y + 5, _PATTERN, theme.BACK_LINE, CENTRE)
        item += layout.label(spots.count, str(count), theme.WHITE)
        foot = y + height - layout.small.cap - 4
        if mark:
            item += box(x, foot - 1, width, y + height - foot + 1, theme.GOLD, 2)
            item += layout.small.text(middle, foot + 1, mark, theme.INK, CENTRE)
        elif count and spots.pips:
            item += layout.small.text(middle, foot - 1, _PATTERN, theme.BACK_LINE, CENTRE)
        return item

    def stock_frame(self) -> bytes:
        """Four thin sides, so that the cursor's coming and going sends few pixels."""
        x, y, width, height = self._spots.stock
        return (
            box(x - 1, y - 2, width + 2, 3, theme.GOLD, 1)
            + box(x - 2, y - 1, 3, height + 2, theme.GOLD)
            + box(x + width - 1, y - 1, 3, height + 2, theme.GOLD)
            + box(x - 1, y + height - 1, width + 2, 3, theme.GOLD, 1)
        )
