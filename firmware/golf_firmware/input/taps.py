"""What a tap means. A board with no touch leaves this out, and with it every screen's `tap`."""

from golf_firmware.input.actions import Action, Prompts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from golf_firmware.gfx.layout import Layout
    from golf_firmware.input.controls import Controls

    class Target(Protocol):
        """The part of a `Screen` that says what taps and keys mean on it."""

        def prompts(self) -> Prompts: ...

        def tap(self, x: int, y: int) -> Action: ...

        def tap_prompt(self, action: Action) -> Action: ...

        def key(self, name: str) -> Action: ...

    class Glass(Protocol):
        """The part of `DirectInput` that knows where things are, and what was last tapped."""

        layout: Layout
        controls: Controls
        margins: tuple[int, int, int, int]
        prompt_at: Callable[[int, bool], Action]
        last_tap: tuple[int, int, int, object] | None

        def on_glass(self, x: int, y: int) -> tuple[int, int]: ...


# A tap so soon after the last, and so near it, makes a double tap.
_DOUBLE_MS = 300
_DOUBLE_PIXELS = 16


def _is_stray(glass: "Glass", x: int, y: int, now: int, shown: object) -> bool:
    """The second half of a double tap, when the first has put something else under it."""
    last_x, last_y, then, was_shown = glass.last_tap or (x, y, now, shown)
    near = abs(x - last_x) + abs(y - last_y) <= _DOUBLE_PIXELS
    stray = near and shown != was_shown and 0 <= now - then < _DOUBLE_MS
    glass.last_tap = (x, y, now, was_shown if stray else shown)
    return stray


def meaning_of_tap(glass: "Glass", screen: "Target", x: int, y: int, now: int) -> Action:
    if _is_stray(glass, x, y, now, (id(screen), screen.prompts())):
        return ""
    if glass.controls.flipped:
        x, y = glass.on_glass(x, y)  # half a turn is its own reverse
    else:
        x, y = x - glass.margins[0], y - glass.margins[1]
    layout = glass.layout
    if not 0 <= y < layout.height:
        return ""
    if layout.top <= y < layout.bottom:
        return screen.tap(x, y) if 0 <= x < layout.width else ""
    x = max(0, min(x, layout.width - 1))  # the bars run on through the margins
    prompt = glass.prompt_at(x, y < layout.top)
    return screen.tap_prompt(glass.controls.unless_overshot(prompt, now))
