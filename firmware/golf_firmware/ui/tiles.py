"""A grid of tiles with a wide button under it, and fireworks over them."""

from golf_firmware.gfx.layout import Layout, Spots
from golf_firmware.gfx.shapes import CENTRE, box, is_inside, moved
from golf_firmware.input.actions import Action
from golf_firmware.parts import Clock
from golf_firmware.ui.description import Pressable

_STAGE_MS = 75  # of a firework's burst
_AT_ONCE = 3  # fireworks


class Tiles:
    """The tiles' *places* count from 0, and the button has the one after the last."""

    def __init__(self, layout: Layout, spots: Spots, count: int) -> None:
        self._layout = layout
        self._spots = spots
        self._button = count
        self._bursts: list[bytes] = []  # the stages of a firework
        self._began_at = 0  # when the first went up
        self.fireworks: list[bytes] = []  # those in the air, as items

    def cell(self, place: int) -> tuple[int, int, int, int]:
        spots = self._spots
        x, y, width, height = spots.tile
        down, across = divmod(place, spots.across)
        if place == self._button:
            return x, y + down * height, spots.across * width, spots.button
        return x + across * width, y + down * height, width, height

    def plate(self, place: int, colour: int, *, is_chosen: bool = False) -> bytes:
        """The chosen one is the larger."""
        x, y, width, height = self.cell(place)
        rim = 0 if is_chosen else self._spots.rim
        return box(x + rim, y + rim, width - 2 * rim, height - 2 * rim, colour, 3)

    def label(self, place: int, words: str, colour: int) -> bytes:
        x, y, width, height = self.cell(place)
        font = self._layout.body
        return font.text(x + width // 2, y + (height - font.cap) // 2, words, colour, CENTRE)

    def place_at(self, x: int, y: int) -> int:
        """The tile or the button that a tap means, or -1."""
        for place in range(self._button + 1):
            if is_inside(x, y, self.cell(place)):
                return place
        return -1

    def as_pressables(self, labels: list[str], chosen: int) -> list[Pressable]:
        return [
            Pressable(label, self.cell(place), is_chosen=place == chosen)
            for place, label in enumerate(labels)
        ]

    def place_beside(self, place: int, way: Action) -> int:
        """Where the cursor goes. Left and right visit every place, for boards with no more."""
        button, across = self._button, self._spots.across
        if way == "down":
            return 0 if place == button else min(place + across, button)
        if way == "up":
            return place - across if place >= across else button
        return (place + (1 if way == "right" else -1)) % (button + 1)

    def show_fireworks(self, places: tuple[int, ...], inks: tuple[int, ...], clock: Clock) -> bool:
        """One bursts over each of these tiles in turn. Call it each frame, until it gives False."""
        if not self._bursts:
            self._bursts = self._layout.spots("celebration").bursts
            self._began_at = clock.ticks_ms()
        ms = clock.ticks_diff(clock.ticks_ms(), self._began_at)
        self.fireworks = [b""] * _AT_ONCE
        stagger = len(self._bursts) // _AT_ONCE  # stages
        for number, place in enumerate(places):
            stage = ms // _STAGE_MS - number * stagger
            if 0 <= stage < len(self._bursts):
                x, y, width, height = self.cell(place)
                ink = inks[number % len(inks)]
                burst = moved(self._bursts[stage], x + width // 2, y + height // 2, ink)
                self.fireworks[number % _AT_ONCE] = burst
        if not any(self.fireworks):
            self.stop_fireworks()
        return bool(self.fireworks)

    def stop_fireworks(self) -> None:
        self._bursts = []
        self.fireworks = []
