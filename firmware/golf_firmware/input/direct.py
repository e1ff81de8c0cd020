"""Taps and typed keys. They name what they mean directly, and need none of the board's buttons."""

from golf_firmware.gfx.layout import Layout
from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.input.taps import meaning_of_tap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from golf_firmware.input.taps import Target

_QUEUE = 16


class DirectInput:
    def __init__(
        self,
        layout: Layout,
        controls: Controls,
        margins: tuple[int, int, int, int],
        prompt_at: "Callable[[int, bool], Action]",
    ) -> None:
        """`prompt_at` finds the prompt at some x, in the top bar or the bottom one."""
        self.layout = layout
        self.controls = controls
        self.margins = margins
        self.prompt_at = prompt_at
        self.waiting: list[tuple[int, int] | str] = []
        # Where and when the last tap was, and what was on show.
        self.last_tap: tuple[int, int, int, object] | None = None

    def post(self, event: tuple[int, int] | str) -> None:
        """A tap at this pixel of the glass, or a key: see `Screen.key` for their names."""
        if len(self.waiting) < _QUEUE:
            self.waiting.append(event)

    def on_glass(self, x: int, y: int) -> tuple[int, int]:
        """The pixel to tap for this point of the layout."""
        left, top, right, bottom = self.margins
        if self.controls.flipped:
            return self.layout.width + right - 1 - x, self.layout.height + bottom - 1 - y
        return x + left, y + top

    def take(self, screen: "Target", now: int) -> Action:
        """What the oldest event means. The screen may move its cursor to where it points."""
        event = self.waiting.pop(0)
        if isinstance(event, str):
            return screen.key(event)
        x, y = event
        return meaning_of_tap(self, screen, x, y, now)
