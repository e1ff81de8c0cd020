"""Taps and typed keys. They name what they mean directly, and need none of the board's buttons."""

from golf_firmware.gfx.layout import Layout
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.input.controls import Controls

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    class Target(Protocol):
        """The part of a `Screen` that says what taps and keys mean on it."""

        def prompts(self) -> Prompts: ...

        def tap(self, x: int, y: int) -> Action: ...

        def tap_prompt(self, action: Action) -> Action: ...

        def key(self, name: str) -> Action: ...


_QUEUE = 16
# A tap so soon after the last, and so near it, makes a double tap.
_DOUBLE_MS = 300
_DOUBLE_PIXELS = 16


class DirectInput:
    def __init__(
        self,
        layout: Layout,
        controls: Controls,
        margins: tuple[int, int, int, int],
        prompt_at: "Callable[[int, bool], Action]",
    ) -> None:
        """`prompt_at` finds the prompt at some x, in the top bar or the bottom one."""
        self._layout = layout
        self._controls = controls
        self._margins = margins
        self._prompt_at = prompt_at
        self.waiting: list[tuple[int, int] | str] = []
        # Where and when the last tap was, and what was on show.
        self._last: tuple[int, int, int, object] = (0, 0, -_DOUBLE_MS, None)

    def post(self, event: tuple[int, int] | str) -> None:
        """A tap at this pixel of the glass, or a key: see `Screen.key` for their names."""
        if len(self.waiting) < _QUEUE:
            self.waiting.append(event)

    def on_glass(self, x: int, y: int) -> tuple[int, int]:
        """The pixel to tap for this point of the layout."""
        left, top, right, bottom = self._margins
        if self._controls.flipped:
            return self._layout.width + right - 1 - x, self._layout.height + bottom - 1 - y
        return x + left, y + top

    def _is_stray(self, x: int, y: int, now: int, shown: object) -> bool:
        """The second half of a double tap, when the first has put something else under it."""
        last_x, last_y, then, was_shown = self._last
        near = abs(x - last_x) + abs(y - last_y) <= _DOUBLE_PIXELS
        stray = near and shown != was_shown and 0 <= now - then < _DOUBLE_MS
        self._last = (x, y, now, was_shown if stray else shown)
        return stray

    def take(self, screen: "Target", now: int) -> Action:
        """What the oldest event means. The screen may move its cursor to where it points."""
        event = self.waiting.pop(0)
        if isinstance(event, str):
            return screen.key(event)
        x, y = event
        if self._is_stray(x, y, now, (id(screen), screen.prompts())):
            return ""
        if self._controls.flipped:
            x, y = self.on_glass(x, y)  # half a turn is its own reverse
        else:
            x, y = x - self._margins[0], y - self._margins[1]
        layout = self._layout
        if not 0 <= y < layout.height:
            return ""
        if layout.top <= y < layout.bottom:
            return screen.tap(x, y) if 0 <= x < layout.width else ""
        x = max(0, min(x, layout.width - 1))  # the bars run on through the margins
        prompt = self._prompt_at(x, y < layout.top)
        return screen.tap_prompt(self._controls.unless_overshot(prompt, now))
