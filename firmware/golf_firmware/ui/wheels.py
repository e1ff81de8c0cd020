"""Entering a value a wheel at a time: the base of the date and the numbers."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.input.controls import Controls
from golf_firmware.ui.screen import Nav, Screen


class WheelsScreen(Screen):
    """Left and right pick the wheel. Where there is no left, OK and Back do."""

    verb = "Deal"

    def __init__(self, nav: Nav, controls: Controls, section: str, count: int) -> None:
        super().__init__(nav)
        self._spots = self.layout.spots(section)
        self.count = count
        self.wheel = 0
        self.note, self.note_colour = "", theme.PALE
        self._stepping = not controls.offers(self.mode, "left")

    def faces(self) -> list[str]:
        raise NotImplementedError

    def turn(self, way: int) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        raise NotImplementedError

    def prompts(self) -> Prompts:
        onward = "Next" if self._stepping and self.wheel < self.count - 1 else self.verb
        return (("ok", onward), ("back", "Back"), ("up", "More"), ("down", "Less"))

    def act(self, action: Action) -> None:
        if self._stepping and action == "ok" and self.wheel < self.count - 1:
            action = "right"
        elif self._stepping and action == "back" and self.wheel:
            action = "left"
        if action in ("left", "right"):
            self.wheel = (self.wheel + (1 if action == "right" else -1)) % self.count
        elif action in ("up", "down"):
            self.turn(1 if action == "up" else -1)
        elif action == "ok":
            self.accept()
        elif action in ("back", "close"):
            self.nav.close()

    def _left(self) -> int:
        return (self.layout.width - self._spots.pitch * self.count) // 2

    def tap(self, x: int, y: int) -> Action:
        """On a wheel or above it, more; below it, less."""
        spots = self._spots
        wheel = (x - self._left()) // spots.pitch
        if not (
            0 <= wheel < self.count and -spots.reach <= y - spots.top < spots.height + spots.reach
        ):
            return ""
        self.wheel = wheel
        return "up" if y < spots.top + spots.height else "down"

    def key(self, name: str) -> Action:
        if name == "enter":
            self.wheel = self.count - 1
        return "close" if name == "escape" else super().key(name)

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        font, arrows, pitch = layout.fonts[spots.font], layout.body, spots.pitch
        y, height = spots.top, spots.height
        x = self._left() + pitch // 2
        items = []
        for wheel, face in enumerate(self.faces()):
            chosen = wheel == self.wheel
            fill, ink = (theme.CHOSEN, theme.INK) if chosen else (theme.SHADE, theme.WHITE)
            item = box(x - pitch // 2 + 2, y, pitch - 4, height, fill, 4)
            item += font.text(x, y + (height - font.cap) // 2, face, ink, CENTRE)
            ink = theme.GOLD if chosen else theme.FADED
            item += arrows.text(x, y - arrows.cap - 4, theme.ARROWS["up"], ink, CENTRE)
            item += arrows.text(x, y + height + 4, theme.ARROWS["down"], ink, CENTRE)
            items.append(item)
            x += pitch
        return items + [layout.label(spots.note, self.note, self.note_colour)]
