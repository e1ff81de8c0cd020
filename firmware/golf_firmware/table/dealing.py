"""A fresh game being dealt. It is loaded only for that."""

from golf_core.game.cards import COLUMNS, TABLE_CARDS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box
from golf_firmware.table.view import TableView

DEALING_MS = 800
_IN_THE_AIR = 3  # cards at a time
_WHOLE_WAY = _IN_THE_AIR * DEALING_MS  # a card's flight, in the units of `way`


def dealing(view: TableView, ms: int) -> bytes:
    """Lay out the cards that have landed by now, and give the item of those in the air."""
    newest, newest_way = divmod(ms * (TABLE_CARDS + _IN_THE_AIR), DEALING_MS)
    landed = max(0, newest + 1 - _IN_THE_AIR)
    heights = bytearray(view.game.heights)
    for column in range(COLUMNS):
        heights[column] = (landed + COLUMNS - 1 - column) // COLUMNS
    view.cards(heights, "", -1)
    view.pile(hidden=1)

    from_x, from_y, _, _ = view.spots.stock
    _, _, width, height = view.spots.card
    shapes = []
    for card in range(landed, min(newest + 1, TABLE_CARDS)):
        to_x, to_y = view.spot(card % COLUMNS, card // COLUMNS + 1)
        way = (newest - card) * DEALING_MS + newest_way
        x = from_x + (to_x - from_x) * way // _WHOLE_WAY
        y = from_y + (to_y - from_y) * way // _WHOLE_WAY
        shapes.append(box(x, y, width, height, theme.WHITE, 3))
        shapes.append(box(x + 2, y + 2, width - 4, height - 4, theme.BACK))
    return b"".join(shapes)
