"""The picture of a grid of tiles with a wide button under it, and of fireworks over them."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, box, moved

ACROSS = 5  # tiles
_STAGE_MS = 75  # of a firework's burst


class Tiles:
    def __init__(self, layout: Layout, labels: list[str]) -> None:
        """The last label is the button's. A tile whose label ends with a tick is gold."""
        self._layout = layout
        self._labels = labels
        self._spots = layout.spots("tiles")
        self._drawn = [self._draw(place, is_chosen=False) for place in range(len(labels))]
        self._bursts: list[bytes] = []  # the stages of a firework
        self._firework = b""

    def _cell(self, place: int) -> tuple[int, int, int, int]:
        x, y, width, height = self._spots.tile
        down, across = divmod(place, ACROSS)
        if place == len(self._labels) - 1:
            return x, y + down * height, ACROSS * width, self._spots.button
        return x + across * width, y + down * height, width, height

    def place_at(self, x: int, y: int) -> int:
        """The tile or the button that a tap means, or -1."""
        for place in range(len(self._labels)):
            left, top, width, height = self._cell(place)
            if 0 <= x - left < width and 0 <= y - top < height:
                return place
        return -1

    def _draw(self, place: int, *, is_chosen: bool) -> bytes:
        font = self._layout.body
        label = self._labels[place]
        x, y, width, height = self._cell(place)
        fill, ink = theme.SHADE, theme.WHITE
        if is_chosen:
            fill, ink = theme.WHITE, theme.INK
        elif label.endswith(theme.TICK):
            fill, ink = theme.GOLD, theme.INK
        rim = 0 if is_chosen else self._spots.rim
        item = box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, fill, 3)
        return item + font.text(x + width // 2, y + (height - font.cap) // 2, label, ink, CENTRE)

    def show_fireworks(self, places: tuple[int, ...], ms: int) -> bool:
        """One bursts over each of these tiles in turn. False if by this ms they are over."""
        if not self._bursts:
            self._bursts = self._layout.spots("celebration").bursts
        number, stage = divmod(ms // _STAGE_MS, len(self._bursts))
        if number >= len(places):
            self.stop_fireworks()
            return False
        x, y, width, height = self._cell(places[number])
        self._firework = moved(self._bursts[stage], x + width // 2, y + height // 2, ink=theme.RED)
        return True

    def stop_fireworks(self) -> None:
        self._bursts = []
        self._firework = b""

    def items(self, chosen: int, caption: str, colour: int) -> list[bytes]:
        """The caption goes over the grid."""
        items = list(self._drawn)
        items[chosen] = self._draw(chosen, is_chosen=True)
        return items + [self._layout.label(self._spots.caption, caption, colour), self._firework]
