"""For checking wiring: colours, the panel's edges and every input."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.parts import Clock, Display, Input
from golf_firmware.ui.screen import Nav, Screen

_RED, _GREEN, _BLUE = theme.rgb(0xFF0000), theme.rgb(0x00FF00), theme.rgb(0x0000FF)
_SWATCHES = (("Red", _RED), ("Green", _GREEN), ("Blue", _BLUE), ("White", theme.WHITE))
_ORDER = ("a", "b", "x", "y", "up", "down", "left", "right", "press")
_LEAVE_MS = 1000


class SelfTestScreen(Screen):
    """Buttons are read from the pins, so that a stuck one shows and hides no other."""

    needs = ("buttons", "clock", "keyboard", "touch", "display")

    def __init__(
        self,
        nav: Nav,
        buttons: Input,
        clock: Clock,
        keyboard: object,
        touch: object,
        display: Display,
    ) -> None:
        super().__init__(nav)
        self._buttons, self._clock = buttons, clock
        self._keyboard, self._touch = keyboard, touch
        self._display = display
        display.outline(True)
        self._typed = "?"
        self._tapped: tuple[int, int] | None = None
        self._spots = self.layout.spots("self_test")
        self._closed = buttons.closed()
        self._seen = set(self._closed)
        self._changed_at: int | None = None  # a button held since power-on does not leave

    def prompts(self) -> Prompts:
        return ()

    def act(self, action: Action) -> None:
        if action == "close":
            self._leave()
        else:
            self.tick(self._clock.ticks_ms())

    def tap(self, x: int, y: int) -> Action:
        if not self._touch or y >= self._spots.stick[1] + self._spots.stick[3]:
            return "close"
        self._tapped = (x, y)
        return ""

    def tap_prompt(self, action: Action) -> Action:
        return "close"

    def key(self, name: str) -> Action:
        self._typed = name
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
            self._leave()
        return True

    def _leave(self) -> None:
        self._display.outline(False)
        self.nav.close()

    def items(self) -> list[bytes]:
        layout, spots, wiring = self.layout, self._spots, self._buttons.wiring
        width, height = layout.width, layout.height
        # Where there is a margin, the glass's edge is beyond it and has its line already.
        left, top, right, bottom = [int(not margin) for margin in self._display.margins]
        inside = box(left, top, width - left - right, height - top - bottom, 0)
        items = [box(0, 0, width, height, theme.WHITE) + inside]
        items.append(layout.label(spots.edges, "All four edges are white", theme.WHITE))
        x, y, width, height = spots.swatch
        for name, colour in _SWATCHES:
            label = layout.small.text(x + width // 2, spots.name_y, name, theme.WHITE, CENTRE)
            items.append(box(x, y, width, height, colour) + label)
            x += spots.pitch
        items += [self._draw_button(name) for name in wiring]
        if self._keyboard:
            first, fill = (
                4 if "a" in wiring else 0,
                theme.BACK if self._typed == "?" else theme.FELT,
            )
            items.append(self._tile(spots.key, first, 5 - first, "Key", self._typed, fill))
        if self._touch and not wiring:
            where = "%d, %d" % self._tapped if self._tapped else "?"
            fill = theme.FELT if self._tapped else theme.BACK
            items.append(self._tile(spots.stick, 0, 5, "Tap", where, fill))
        items.append(layout.label(spots.leave, self._way_out(), theme.GOLD))
        if self._tapped:
            x, y = max(4, self._tapped[0]), self._tapped[1]
            items.append(
                box(x - 4, y - 4, 9, 9, theme.INK, 4) + box(x - 3, y - 3, 7, 7, theme.GOLD, 3)
            )
        return items

    def _way_out(self) -> str:
        if self._buttons.wiring:
            return "Hold a button to leave" if self._touch else "Hold a button, or tap, to leave"
        return "Esc to leave" if self._keyboard else "Tap here to leave"

    def _draw_button(self, name: str) -> bytes:
        spots, n = self._spots, _ORDER.index(name)
        down, seen = name in self._closed, name in self._seen
        label, pin = name.upper() if n < 4 else name, f"GP{self._buttons.wiring[name]}"
        fill = theme.GOLD if down else theme.FELT if seen else theme.BACK
        row, place = (spots.key, n) if n < 4 else (spots.stick, n - 4)
        return self._tile(row, place, 1, label, theme.TICK if seen and not down else pin, fill)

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
        middle, foot = x + width // 2, y + spots.pin_drop
        return (
            box(x, y, width, height, fill, 2)
            + font.text(middle, foot - font.cap - 4, name, ink, CENTRE)
            + font.text(middle, foot, value, ink, CENTRE)
        )
