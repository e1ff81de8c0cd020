"""What moves on the table after a move. Each function gives the item for one frame.

A `way` is how far something has come, in 256ths.
"""

from golf_core.game.position import DRAW
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box, moved
from golf_firmware.table.view import TableView

FLIGHT_MS = 150
SPARKS_MS = 280  # they follow the flight
SPARKLING_RUN = 4
_HEAD_START_MS = 16  # so that the first frame already shows the card on its way


def way_flown(ms: int) -> int:
    return min(256, (ms + _HEAD_START_MS) * 256 // (FLIGHT_MS + _HEAD_START_MS))


def flight(view: TableView, place: int, way: int) -> bytes:
    """The pile's top card, coming from a column; or from the stock, turning over."""
    spots = view.spots
    card = view.game.pile or 0
    x, y = view.spot(place, view.game.heights[place] + 1)
    pile_x, pile_y, width, height = spots.pile
    if place != DRAW:
        _, _, card_width, card_height = spots.card
        eased = 256 - (256 - way) * (256 - way) // 256  # it slows as it lands
        x += (pile_x + (width - card_width) // 2 - x) * eased // 256
        y += (pile_y + (height - card_height) // 2 - y) * eased // 256
        return view.faces.small(spots.exposed[0], card, x, y)

    # The card narrows until it is edge on, half way, and then widens with its face up.
    x += (pile_x - x) * way // 256
    y += (pile_y - y) * way // 256
    inset = min(width * min(way, 256 - way) // 256, width // 2 - 4)
    if way > 128 and inset < width // 4:
        return view.faces.large(card, x, y)
    item = box(x + inset, y, width - 2 * inset, height, theme.WHITE, 3)
    if way < 128:
        item += box(x + inset + 2, y + 2, width - 2 * inset - 4, height - 4, theme.BACK, 2)
    return item


def sparks(view: TableView, run: int, ms: int) -> bytes:
    """Stars fly from the pile, and slow down. There is one more for each card of a long run."""
    ends = view.spots.sparks  # the x and y of each in turn
    count = min(run - SPARKLING_RUN + 2, len(ends) // 2)
    ms_left = SPARKS_MS - ms
    way = 256 - 176 * ms_left * ms_left // (SPARKS_MS * SPARKS_MS)
    item = b""
    for at in range(0, 2 * count, 2):
        item += moved(view.spots.spark, ends[at] * way // 256, ends[at + 1] * way // 256)
    return item
