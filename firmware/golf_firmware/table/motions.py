"""What moves on the table after a move. Each gives the item for so many ms after it."""

from golf_core.game.position import DRAW
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box, moved
from golf_firmware.table.view import TableView

FLIGHT_MS = 150
SPARKS_MS = 280  # they follow the flight
SPARKLING_RUN = 4
_HEAD_START_MS = 16  # so that the first frame already shows the card on its way


def way_flown(ms: int) -> int:
    """In 256ths."""
    return min(256, (ms + _HEAD_START_MS) * 256 // (FLIGHT_MS + _HEAD_START_MS))


def flight(view: TableView, place: int, way: int) -> bytes:
    """The pile's top card, coming from a column; or from the stock, turning over."""
    spots, card = view.spots, view.game.pile or 0
    x, y = view.spot(place, view.game.heights[place] + 1)
    left, top, width, height = spots.pile
    if place != DRAW:
        way = 256 - ((256 - way) * (256 - way) >> 8)
        x += (left + (width - spots.card[2]) // 2 - x) * way >> 8
        y += (top + (height - spots.card[3]) // 2 - y) * way >> 8
        return view.faces.small(spots.exposed[0], card, x, y)
    x += (left - x) * way >> 8
    y += (top - y) * way >> 8
    inset = min(width * min(way, 256 - way) >> 8, width // 2 - 4)
    if way > 128 and inset < width // 4:
        return view.faces.large(card, x, y)
    item = box(x + inset, y, width - 2 * inset, height, theme.WHITE, 3)
    if way < 128:
        item += box(x + inset + 2, y + 2, width - 2 * inset - 4, height - 4, theme.BACK, 2)
    return item


def sparks(view: TableView, run: int, ms: int) -> bytes:
    """Stars fly from the pile: one more for each card of a long run."""
    spots, item = view.spots, b""
    way, ends = 256 - (SPARKS_MS - ms) ** 2 * 176 // SPARKS_MS**2, spots.sparks
    for n in range(0, min(2 * (run - SPARKLING_RUN + 2), len(ends)), 2):
        item += moved(spots.spark, ends[n] * way >> 8, ends[n + 1] * way >> 8)
    return item
