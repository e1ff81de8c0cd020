"""For checking wiring: colours, the panel's edges and every button."""

from golf_firmware import theme
from golf_firmware.screens import Prompts, Screen
from golf_firmware.shapes import CENTRE, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App

_SWATCHES = (("Red", 0xFF0000), ("Green", 0x00FF00), ("Blue", 0x0000FF), ("White", 0xFFFFFF))
_ORDER = ("a", "b", "x", "y", "up", "down", "left", "right", "press")
_LEAVE_MS = 1000


class SelfTest(Screen):
    """Buttons are read from the pins, so that a stuck one shows and hides no other."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._closed = app.buttons.closed()
        self._seen = set(self._closed)
        self._changed_at: int | None = None  # a button held since power-on does not leave

    def prompts(self) -> Prompts:
        return ()

    def act(self, action: str) -> None:
        self.tick(self.app.clock.ticks_ms())

    def busy(self) -> bool:
        return self._changed_at is not None

    def tick(self, now: int) -> bool:
        closed = self.app.buttons.closed()
        if closed != self._closed:
            self._changed_at = now if len(closed) > len(self._closed) else None
            self._closed = closed
            self._seen.update(closed)
        elif (
            self._changed_at is None or self.app.clock.ticks_diff(now, self._changed_at) < _LEAVE_MS
        ):
            return False
        else:
            self.app.pop()
        return True

    def items(self) -> list[bytes]:
        layout, font = self.layout, self.layout.small
        width, height = layout.width, layout.height
        middle, unit = width // 2, height // 9
        items = [box(0, 0, width, height, theme.WHITE) + box(1, 1, width - 2, height - 2, 0)]
        items.append(font.text(middle, unit // 3, "All four edges are white", theme.WHITE, CENTRE))
        pitch = (width - 8) // 4
        for n, (name, colour) in enumerate(_SWATCHES):
            x = 4 + n * pitch
            swatch = box(x + 1, unit * 5 // 4, pitch - 2, unit * 3 // 2, theme.rgb(colour))
            items.append(swatch + font.text(x + pitch // 2, unit * 3, name, theme.WHITE, CENTRE))
        pins, pitch = self.app.board["buttons"], (width - 8) // 5
        for name in pins:
            n = _ORDER.index(name)
            x, y = (4 + (n - 4) * pitch, unit * 6) if n > 3 else (4 + n * pitch, unit * 4)
            down = name in self._closed
            fill = theme.GOLD if down else theme.FELT if name in self._seen else theme.BACK
            ink = theme.INK if down else theme.WHITE
            label = name.upper() if len(name) == 1 else name
            key = box(x + 1, y, pitch - 2, unit * 2 - 3, fill, 2)
            key += font.text(x + pitch // 2, y + unit - font.height - 1, label, ink, CENTRE)
            pin = theme.TICK if name in self._seen and not down else f"GP{pins[name]}"
            items.append(key + font.text(x + pitch // 2, y + unit, pin, ink, CENTRE))
        y = height - font.height - 3
        return items + [font.text(middle, y, "Hold a button to leave", theme.GOLD, CENTRE)]
