"""A fresh game being dealt. It is loaded only for that."""

from golf_core.game.cards import COLUMNS, TABLE_CARDS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box
from golf_firmware.table.view import TableView

DEALING_MS = 800
_IN_THE_AIR = 3


def dealing(view: TableView, ms: int) -> bytes:
    """Lay out the cards that have landed by now, and give the item of those in the air."""
    thrown, part = divmod(ms * (TABLE_CARDS + _IN_THE_AIR), DEALING_MS)
    landed = max(0, thrown + 1 - _IN_THE_AIR)
    heights = bytearray([(landed + COLUMNS - 1 - column) // COLUMNS for column in range(COLUMNS)])
    heights.append(view.game.heights[COLUMNS])
    view.cards(heights, "", -1)
    view.pile(1)
    (from_x, from_y, _, _), (_, _, width, height) = view.spots.stock, view.spots.card
    item, whole = b"", _IN_THE_AIR * DEALING_MS
    for card in range(landed, min(thrown + 1, TABLE_CARDS)):
        x, y = view.spot(card % COLUMNS, card // COLUMNS + 1)
        way = (thrown - card) * DEALING_MS + part
        x, y = from_x + (x - from_x) * way // whole, from_y + (y - from_y) * way // whole
        item += box(x, y, width, height, theme.WHITE, 3)
        item += box(x + 2, y + 2, width - 4, height - 4, theme.BACK)
    return item
