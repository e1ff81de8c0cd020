"""Taps and typed keys: the ways to act that need none of the board's buttons."""

from golf_firmware.ui.actions import Action
from golf_firmware.ui.bars import Bars
from golf_firmware.ui.controls import Controls
from golf_firmware.ui.screen import Screen

_QUEUE = 16


class Direct:
    def __init__(self, bars: Bars, controls: Controls) -> None:
        self._bars, self._controls = bars, controls
        self.waiting: list[tuple[int, int] | str] = []

    def post(self, event: tuple[int, int] | str) -> None:
        """A tap at this pixel of the glass, or a key: see `Screen.key` for their names."""
        if len(self.waiting) < _QUEUE:
            self.waiting.append(event)

    def take(self, screen: Screen, now: int) -> Action:
        """What the oldest event means. The screen may move its cursor to where it points."""
        event, layout = self.waiting.pop(0), screen.layout
        if isinstance(event, str):
            return screen.key(event)
        x, y = event
        if self._controls.flipped:
            x, y = layout.width - 1 - x, layout.height - 1 - y
        if layout.top <= y < layout.bottom:
            return screen.tap(x, y)
        prompt = self._bars.prompt_at(x, y < layout.top)
        return screen.tap_prompt(self._controls.unless_overshot(prompt, now))
