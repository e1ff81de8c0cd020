"""For checking wiring: colours, the panel's edges and every button."""

from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.parts import Clock, Input
from golf_firmware.ui import theme
from golf_firmware.ui.actions import Action, Prompts
from golf_firmware.ui.screen import Nav, Screen

_RED, _GREEN, _BLUE = theme.rgb(0xFF0000), theme.rgb(0x00FF00), theme.rgb(0x0000FF)
_SWATCHES = (("Red", _RED), ("Green", _GREEN), ("Blue", _BLUE), ("White", theme.WHITE))
_ORDER = ("a", "b", "x", "y", "up", "down", "left", "right", "press")
_LEAVE_MS = 1000


class SelfTestScreen(Screen):
    """Buttons are read from the pins, so that a stuck one shows and hides no other."""

    needs = ("buttons", "clock")

    def __init__(self, nav: Nav, buttons: Input, clock: Clock) -> None:
        super().__init__(nav)
        self._buttons, self._clock = buttons, clock
        self._spots = self.layout.spots("self_test")
        self._closed = buttons.closed()
        self._seen = set(self._closed)
        self._changed_at: int | None = None  # a button held since power-on does not leave

    def prompts(self) -> Prompts:
        return ()

    def act(self, action: Action) -> None:
        if action == "close":
            self.nav.close()
        else:
            self.tick(self._clock.ticks_ms())

    def tap(self, x: int, y: int) -> Action:
        return "close"

    def tap_prompt(self, action: Action) -> Action:
        return "close"

    def key(self, name: str) -> Action:
        return "close" if name == "escape" else ""

    def busy(self) -> bool:
        return self._changed_at is not None

    def tick(self, now: int) -> bool:
        closed = self._buttons.closed()
        if closed != self._closed:
            self._changed_at = now if len(closed) > len(self._closed) else None
            self._closed = closed
            self._seen.update(closed)
        elif self._changed_at is None or self._clock.ticks_diff(now, self._changed_at) < _LEAVE_MS:
            return False
        else:
            self.nav.close()
        return True

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        width, height = layout.width, layout.height
        items = [box(0, 0, width, height, theme.WHITE) + box(1, 1, width - 2, height - 2, 0)]
        items.append(layout.label(spots.edges, "All four edges are white", theme.WHITE))
        x, y, width, height = spots.swatch
        for name, colour in _SWATCHES:
            label = layout.small.text(x + width // 2, spots.name_y, name, theme.WHITE, CENTRE)
            items.append(box(x, y, width, height, colour) + label)
            x += spots.pitch
        items += [self._draw_key(name) for name in self._buttons.wiring]
        return items + [layout.label(spots.leave, "Hold a button, or tap, to leave", theme.GOLD)]

    def _draw_key(self, name: str) -> bytes:
        spots, font, n = self._spots, self.layout.small, _ORDER.index(name)
        x, y, width, height = spots.key if n < 4 else spots.stick
        x += (n if n < 4 else n - 4) * spots.key_pitch
        down, seen = name in self._closed, name in self._seen
        fill = theme.GOLD if down else theme.FELT if seen else theme.BACK
        ink = theme.INK if down else theme.WHITE
        label = name.upper() if len(name) == 1 else name
        pin = theme.TICK if seen and not down else f"GP{self._buttons.wiring[name]}"
        middle, foot = x + width // 2, y + spots.pin_drop
        return (
            box(x, y, width, height, fill, 2)
            + font.text(middle, foot - font.cap - 4, label, ink, CENTRE)
            + font.text(middle, foot, pin, ink, CENTRE)
        )
