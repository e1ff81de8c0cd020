"""For checking wiring: colours, the panel's edges and every input."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_RED = theme.rgb(0xFF0000)
_GREEN = theme.rgb(0x00FF00)
_BLUE = theme.rgb(0x0000FF)
_SWATCHES = (("Red", _RED), ("Green", _GREEN), ("Blue", _BLUE), ("White", theme.WHITE))
_ORDER = ("a", "b", "x", "y", "up", "down", "left", "right", "press")
_LEAVE_MS = 1000


class SelfTestScreen(Screen):
    """Buttons are read from the pins, so that a stuck one shows and hides no other."""

    name = "SelfTest"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._buttons = buttons = services.buttons
        services.display.outline(shown=True)
        self._typed = "?"
        self._tapped: tuple[int, int] | None = None
        self._spots = self.layout.spots("self_test")
        self._closed = buttons.closed()
        self._seen = set(self._closed)
        # When the button that is down was pressed. It is None for one held since power-on.
        self._pressed_at: int | None = None

    def prompts(self) -> Prompts:
        return ()

    def act(self, action: Action) -> None:
        if action == "close":
            self._leave()
        else:
            self.tick(self.services.clock.ticks_ms())

    def tap(self, x: int, y: int) -> Action:
        _, top, _, height = self._spots.stick
        if not self.services.touch or y >= top + height:
            return "close"
        self._tapped = (x, y)
        return ""

    def tap_prompt(self, action: Action) -> Action:
        return "close"

    def key(self, name: str) -> Action:
        self._typed = name
        return "close" if name == "escape" else ""

    def busy(self) -> bool:
        return self._pressed_at is not None

    def tick(self, now: int) -> bool:
        closed = self._buttons.closed()
        if closed != self._closed:
            self._pressed_at = now if len(closed) > len(self._closed) else None
            self._closed = closed
            self._seen.update(closed)
            return True
        pressed_at = self._pressed_at
        if pressed_at is not None and self.services.clock.ticks_diff(now, pressed_at) >= _LEAVE_MS:
            self._leave()
            return True
        return False

    def _leave(self) -> None:
        self.services.display.outline(shown=False)
        self.nav.close()

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        wiring = self._buttons.wiring
        width, height = layout.width, layout.height
        # Where there is a margin, the glass's edge is beyond it and has its line already.
        left, top, right, bottom = [int(not margin) for margin in self.services.display.margins]
        inside = box(left, top, width - left - right, height - top - bottom, 0)
        items = [box(0, 0, width, height, theme.WHITE) + inside]
        items.append(layout.label(spots.edges, "All four edges are white", theme.WHITE))
        x, y, width, height = spots.swatch
        for name, colour in _SWATCHES:
            label = layout.small.text(x + width // 2, spots.name_y, name, theme.WHITE, CENTRE)
            items.append(box(x, y, width, height, colour) + label)
            x += spots.pitch
        items += [self._draw_button(name) for name in wiring]
        if self.services.keyboard:
            first = 4 if "a" in wiring else 0
            fill = theme.BACK if self._typed == "?" else theme.FELT
            items.append(self._tile(spots.key, first, 5 - first, "Key", self._typed, fill))
        if self.services.touch and not wiring:
            where = "%d, %d" % self._tapped if self._tapped else "?"
            fill = theme.FELT if self._tapped else theme.BACK
            items.append(self._tile(spots.stick, 0, 5, "Tap", where, fill))
        items.append(layout.label(spots.leave, self._way_out(), theme.GOLD))
        if self._tapped:
            x, y = self._tapped
            x = max(4, x)
            items.append(
                box(x - 4, y - 4, 9, 9, theme.INK, 4) + box(x - 3, y - 3, 7, 7, theme.GOLD, 3)
            )
        return items

    def describe(self) -> Description:
        return Description(["Self-test", "Pressed: " + ", ".join(self._closed), self._way_out()])

    def _way_out(self) -> str:
        if self._buttons.wiring:
            return (
                "Hold a button to leave"
                if self.services.touch
                else "Hold a button, or tap, to leave"
            )
        return "Esc to leave" if self.services.keyboard else "Tap here to leave"

    def _draw_button(self, name: str) -> bytes:
        """It shows its GPIO. It is gold while it is down, and has a tick afterwards."""
        value = f"GP{self._buttons.wiring[name]}"
        fill = theme.BACK
        if name in self._closed:
            fill = theme.GOLD
        elif name in self._seen:
            value, fill = theme.TICK, theme.FELT
        n = _ORDER.index(name)
        if n < 4:
            return self._tile(self._spots.key, n, 1, name.upper(), value, fill)
        return self._tile(self._spots.stick, n - 4, 1, name, value, fill)

    def _tile(
        self, row: list[int], place: int, places: int, name: str, value: str, fill: int
    ) -> bytes:
        spots, font = self._spots, self.layout.small
        x, y, width, height = row
        x += place * spots.key_pitch
        width += (places - 1) * spots.key_pitch
        while font.width(value) > width:
            value = value[:-1]
        ink = theme.INK if fill == theme.GOLD else theme.WHITE
        middle = x + width // 2
        foot = y + spots.pin_drop
        return (
            box(x, y, width, height, fill, 2)
            + font.text(middle, foot - font.cap - 4, name, ink, CENTRE)
            + font.text(middle, foot, value, ink, CENTRE)
        )
