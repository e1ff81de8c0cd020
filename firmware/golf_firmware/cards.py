"""How cards look."""

from golf_firmware import theme, words
from golf_firmware.layout import Layout
from golf_firmware.shapes import CENTRE, box

COVERED_BYTES = 44  # what `Deck.covered` returns: three shapes and two glyphs


class Deck:
    def __init__(self, layout: Layout, four_colours: bool) -> None:
        self._layout = layout
        self._inks = theme.FOUR_COLOURS if four_colours else theme.TWO_COLOURS
        self._inset = (layout.card_size[0] - layout.card.width("\0" + theme.SUIT_SIGNS[0])) // 2

    def _index(self, card: int, x: int, y: int) -> bytes:
        """The rank and suit, along the top where a covered card still shows them."""
        signs = chr(card >> 2) + theme.SUIT_SIGNS[card & 3]
        return self._layout.card.text(x + self._inset, y + 2, signs, self._inks[card & 3])

    def covered(self, card: int, x: int, y: int) -> bytes:
        width = self._layout.card_size[0]
        return (
            box(x, y, width, 4, theme.EDGE, 2)
            + box(x, y + 1, width, self._layout.step[1] + 3, theme.COVERED, 2)
            + self._index(card, x, y)
        )

    def exposed(self, card: int, x: int, y: int, mark: str = "") -> bytes:
        """With a `mark`, the card is under the cursor: framed, tinted and signed."""
        layout = self._layout
        width, height = layout.card_size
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
            if not layout.short:
                pip, ink = theme.SUIT_SIGNS[card & 3], self._inks[card & 3]
                sign = layout.small.text(x + width // 2, foot, pip, ink, CENTRE)
        return frame + face + self._index(card, x, y) + sign

    def large(self, card: int, x: int, y: int) -> bytes:
        font = self._layout.huge
        width, height = self._layout.pile[2:]
        middle, ink = x + width // 2, self._inks[card & 3]
        return (
            box(x, y, width, height, theme.WHITE, 3)
            + font.text(middle, y + 2, words.RANKS[card >> 2], ink, CENTRE)
            + font.text(middle, y + font.cap + 4, theme.SUIT_SIGNS[card & 3], ink, CENTRE)
        )

    def pile(self, card: int | None) -> bytes:
        x, y, width, height = self._layout.pile
        return box(x, y, width, height, theme.SHADE, 3) if card is None else self.large(card, x, y)

    def stock(self, count: int, mark: str) -> bytes:
        layout = self._layout
        x, y, width, height = layout.stock
        middle = x + width // 2
        if count:
            rim = 1 if layout.short else 2
            item = box(x, y, width, height, theme.WHITE, 3)
            item += box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, theme.BACK, 2)
        else:
            item = box(x, y, width, height, theme.SHADE, 3)
        if count and not layout.short:
            item += layout.small.text(
                middle, y + 5, theme.SUIT_SIGNS[1] * 3, theme.BACK_LINE, CENTRE
            )
        y_count = y + (height - layout.body.cap) // 2 - (4 if layout.short else 0)
        item += layout.body.text(middle, y_count, str(count), theme.WHITE, CENTRE)
        foot = y + height - layout.small.cap - 4
        if mark:
            item += box(x, foot - 1, width, y + height - foot + 1, theme.GOLD, 2)
            item += layout.small.text(middle, foot + 1, mark, theme.INK, CENTRE)
        elif count and not layout.short:
            item += layout.small.text(
                middle, foot - 1, theme.SUIT_SIGNS[1] * 3, theme.BACK_LINE, CENTRE
            )
        return item

    def stock_frame(self) -> bytes:
        """Four thin sides, so that the cursor's coming and going sends few pixels."""
        x, y, width, height = self._layout.stock
        return (
            box(x - 1, y - 2, width + 2, 3, theme.GOLD, 1)
            + box(x - 2, y - 1, 3, height + 2, theme.GOLD)
            + box(x + width - 1, y - 1, 3, height + 2, theme.GOLD)
            + box(x - 1, y + height - 1, width + 2, 3, theme.GOLD, 1)
        )
