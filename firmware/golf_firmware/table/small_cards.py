"""Small cards that show only a rank, for a row of them that has to be read with care."""

from golf_core.game.cards import rank_of
from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.text.words import RANK_WORDS


def width_of(layout: Layout, card: int | None) -> int:
    """With the gap after it. Unlike the open stock's, a card is as wide as its rank needs."""
    least = layout.mini.width(theme.BLANK_CARD)
    if card is None:
        return least
    return max(least, layout.small.width(RANK_WORDS[rank_of(card)]) + 2)


def small_card(layout: Layout, x: int, y: int, card: int | None, colour: int) -> bytes:
    """`y` is the top of its rank. With no card, it is blank."""
    font = layout.small
    width = width_of(layout, card) - 1
    rim = (layout.mini.height - font.cap) // 2
    height = rim + font.cap + max(rim, 2)  # with room for the tail of a Q
    item = box(x, y - rim, width, height, colour, 2 if rim > 1 else 0)
    if card is not None:
        item += font.text(x + (width + 1) // 2, y, RANK_WORDS[rank_of(card)], theme.INK, CENTRE)
    return item
