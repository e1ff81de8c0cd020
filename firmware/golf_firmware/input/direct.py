"""Taps and typed keys: the ways to act that need none of the board's buttons."""

from golf_firmware.gfx.layout import Layout
from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.ui.bars import Bars
from golf_firmware.ui.screen import Screen

_QUEUE = 16
_DOUBLE_MS, _DOUBLE_PIXELS = 300, 16


class Direct:
    def __init__(self, bars: Bars, controls: Controls, margins: tuple[int, int, int, int]) -> None:
        self._bars, self._controls, self._margins = bars, controls, margins
        self.waiting: list[tuple[int, int] | str] = []
        self._last: tuple[int, int, int, object] = (0, 0, -_DOUBLE_MS, None)  # tap, and what it met

    def post(self, event: tuple[int, int] | str) -> None:
        """A tap at this pixel of the glass, or a key: see `Screen.key` for their names."""
        if len(self.waiting) < _QUEUE:
            self.waiting.append(event)

    def on_glass(self, layout: Layout, x: int, y: int) -> tuple[int, int]:
        """The pixel to tap for this point of the layout."""
        left, top, right, bottom = self._margins
        if self._controls.flipped:
            return layout.width + right - 1 - x, layout.height + bottom - 1 - y
        return x + left, y + top

    def _is_stray(self, x: int, y: int, now: int, shown: object) -> bool:
        """The second half of a double tap, when the first has put something else under it."""
        last_x, last_y, then, was_shown = self._last
        near = abs(x - last_x) + abs(y - last_y) <= _DOUBLE_PIXELS
        stray = near and shown != was_shown and 0 <= now - then < _DOUBLE_MS
        self._last = (x, y, now, was_shown if stray else shown)
        return stray

    def take(self, screen: Screen, now: int) -> Action:
        """What the oldest event means. The screen may move its cursor to where it points."""
        event, layout = self.waiting.pop(0), screen.layout
        if isinstance(event, str):
            return screen.key(event)
        x, y = event
        if self._is_stray(x, y, now, (id(screen), screen.prompts())):
            return ""
        left, top, right, bottom = self._margins
        if self._controls.flipped:
            x, y = layout.width + right - 1 - x, layout.height + bottom - 1 - y
        else:
            x, y = x - left, y - top
        if not 0 <= y < layout.height:
            return ""
        if layout.top <= y < layout.bottom:
            return screen.tap(x, y) if 0 <= x < layout.width else ""
        x = max(0, min(x, layout.width - 1))  # the bars run on through the margins
        prompt = self._bars.prompt_at(x, y < layout.top)
        return screen.tap_prompt(self._controls.unless_overshot(prompt, now))
