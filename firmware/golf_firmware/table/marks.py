"""Marks on cards: a tint for those of a run, and a ring for those that a sentence is about."""

from struct import pack

from golf_core.game.cards import COLUMNS
from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box
from golf_firmware.table.view import TableView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

# In every template of a column's card, the second shape is the face. Its colour is at this byte.
_FACE_COLOUR_AT = 22
_THIN_RING_STEP = 14  # where cards lie closer than this, a ring is one pixel thick


def _with_face(item: bytes, start: int, colour: int) -> bytes:
    at = start + _FACE_COLOUR_AT
    return item[:at] + pack("<H", colour) + item[at + 2 :]


def tinted(view: TableView, cards: "Container[int]", colour: int) -> list[bytes]:
    """A copy of the view's items, in which those of these cards that it shows have this colour."""
    items = list(view.items)
    size = len(view.spots.covered)
    for column, shown in enumerate(view.game.columns):
        for row, card in enumerate(shown):
            if card not in cards:
                continue
            is_exposed = row == len(shown) - 1
            part = column * 2 + 1 if is_exposed else column * 2
            items[part] = _with_face(items[part], 0 if is_exposed else row * size, colour)
    return items


def rings(view: TableView, cards: "Container[int]") -> bytes:
    """An item with a ring round all that shows of each of these cards."""
    _, _, width, exposed_height = view.spots.card
    _, step = view.step
    thickness = 1 if step < _THIN_RING_STEP else 2
    item = b""
    for column in range(COLUMNS):
        height = view.game.heights[column]
        for row in range(height):
            if view.game.places[column][row] in cards:
                x, y = view.spot(column, row + 1)
                shown = exposed_height if row == height - 1 else step
                item += _ring(x - 1, y, width + 2, shown + 1, thickness)
    return item


def _ring(x: int, y: int, width: int, height: int, thickness: int) -> bytes:
    return (
        box(x + 1, y, width - 2, thickness, theme.RING)
        + box(x + 1, y + height - thickness, width - 2, thickness, theme.RING)
        + box(x, y, thickness + 1, height, theme.RING, 1)
        + box(x + width - thickness - 1, y, thickness + 1, height, theme.RING, 1)
    )
