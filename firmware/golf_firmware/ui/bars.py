"""The background, and the two bars that carry the title and the prompts."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.ui.description import Pressable
from golf_firmware.ui.prompts import EDGE, PlacedPrompts
from golf_firmware.ui.screen import Screen

_GAUGE_WIDTH = 24


class Bars:
    def __init__(self, layout: Layout, controls: Controls) -> None:
        self._layout = layout
        self._controls = controls
        width, bar = layout.width, layout.bar
        self._ground = (
            box(0, bar, width, layout.bottom - bar, theme.FELT)
            + box(0, 0, width, bar, theme.BAR)
            + box(0, layout.bottom, width, bar, theme.BAR)
        )
        self._prompts = PlacedPrompts(layout, controls, "list", ())
        self._table_prompts = self._prompts  # kept, so that the table comes back sooner
        self._top = b""
        self._top_shows: object = None

    def prompt_at(self, x: int, on_top: bool) -> Action:
        return self._prompts.action_at(x, on_top)

    def prompts_as_pressables(self, screen: Screen) -> list[Pressable]:
        """For the screen that was last drawn."""
        _, prompts, _ = self._prompts.shows
        placed = self._prompts.rectangles()
        ignores = self._controls.ignores
        return [
            Pressable(label, placed[action], key=screen.key_for(action), is_faded=ignores(action))
            for action, label in prompts
            if action in placed
        ]

    def items(self, screen: Screen, warning: str, battery: int | None) -> list[bytes]:
        """Each part is made again only when what it shows has changed."""
        mode, prompts = screen.mode, screen.prompts()
        wanted = (mode, prompts, self._controls.hushed)
        if wanted != self._prompts.shows:
            self._top_shows = None
            if wanted == self._table_prompts.shows:
                self._prompts = self._table_prompts
            else:
                self._prompts = PlacedPrompts(self._layout, self._controls, mode, prompts)
            if mode == "table" and not self._controls.hushed:
                self._table_prompts = self._prompts
        title, colour = (warning, theme.WARNING) if warning else screen.heading()
        if (title, colour, battery) != self._top_shows:
            self._top_shows = (title, colour, battery)
            self._top = self._top_bar(title, colour, battery)
        return [screen.ground or self._ground, self._prompts.lower, self._top]

    def _top_bar(self, title: str, colour: int, battery: int | None) -> bytes:
        """No word is ever cut. Short of room, it gives up the battery first, then the title's
        later parts, and then the whole title. A warning pushes the prompts out instead."""
        font, prompts = self._layout.small, self._prompts
        left, right, item = prompts.left, prompts.right, prompts.upper
        if battery is not None and font.width(title) <= right - left - _GAUGE_WIDTH:
            right -= _GAUGE_WIDTH
            item += _gauge(right, self._layout.bar // 2 - 5, battery)
        while font.width(title) > right - left and theme.DOT in title:
            title = title[: title.rfind(theme.DOT)]
        if font.width(title) > right - left:
            if colour != theme.WARNING:
                return item
            left, right, item = EDGE, self._layout.width - EDGE, b""
        if self._controls.scheme == "corners":
            return item + font.text((left + right) // 2, prompts.text_y, title, colour, CENTRE)
        return item + font.text(left, prompts.text_y, title, colour)


def _gauge(x: int, y: int, quarters: int) -> bytes:
    edge = theme.PALE if quarters else theme.WARNING
    item = box(x + 3, y, 19, 10, edge, 1) + box(x + 22, y + 3, 2, 4, edge)
    item += box(x + 4, y + 1, 17, 8, theme.BAR)
    for cell in range(quarters):
        item += box(x + 5 + cell * 4, y + 2, 3, 6, theme.PALE)
    return item
