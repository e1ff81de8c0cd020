"""Entering a value a wheel at a time: the base of the date and the numbers."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.ui.description import Description, Pressable
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services


class WheelsScreen(Screen):
    """Left and Right pick the wheel. On a board with no Left button, OK and Back do that."""

    verb = "Deal"

    def __init__(self, services: Services, section: str, count: int) -> None:
        """The layout's `section` places the wheels, and there are `count` of them."""
        super().__init__(services)
        self._spots = self.layout.spots(section)
        self.count = count
        self.wheel = 0  # the one that Up and Down turn
        self.note = ""
        self.note_colour = theme.PALE
        self._ok_steps = not services.controls.offers(self.mode, "left")

    def faces(self) -> list[str]:
        """What each wheel shows."""
        raise NotImplementedError

    def turn(self, way: int) -> None:
        """Turn the chosen wheel by 1 or -1."""
        raise NotImplementedError

    def accept(self) -> None:
        """The player has finished."""
        raise NotImplementedError

    def prompts(self) -> Prompts:
        onward = "Next" if self._ok_steps and self.wheel < self.count - 1 else self.verb
        return (("ok", onward), ("back", "Back"), ("up", "More"), ("down", "Less"))

    def act(self, action: Action) -> None:
        if self._ok_steps and action == "ok" and self.wheel < self.count - 1:
            action = "right"
        elif self._ok_steps and action == "back" and self.wheel:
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
        """A tap on a wheel or above it means more, and one below it means less."""
        spots = self._spots
        wheel = (x - self._left()) // spots.pitch
        in_reach = -spots.reach <= y - spots.top < spots.height + spots.reach
        if not (in_reach and 0 <= wheel < self.count):
            return ""
        self.wheel = wheel
        return "up" if y < spots.top + spots.height else "down"

    def key(self, name: str) -> Action:
        if name == "enter":
            self.wheel = self.count - 1
        return "close" if name == "escape" else super().key(name)

    def items(self) -> list[bytes]:
        layout, spots = self.layout, self._spots
        font = layout.fonts[spots.font]
        arrows = layout.body
        y, height, pitch = spots.top, spots.height, spots.pitch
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

    def describe(self) -> Description:
        faces = self.faces()
        cursor = f"The cursor is on wheel {self.wheel + 1}, at {faces[self.wheel]}"
        return Description(["The wheels show " + " ".join(faces), cursor, self.note])

    def pressables(self) -> list[Pressable]:
        spots = self._spots
        found = []
        for wheel, face in enumerate(self.faces()):
            x = self._left() + wheel * spots.pitch
            name = f"Wheel {wheel + 1}, at {face}: "
            upper = (x, spots.top - spots.reach, spots.pitch, spots.reach + spots.height)
            lower = (x, spots.top + spots.height, spots.pitch, spots.reach)
            found += [Pressable(name + "more", upper), Pressable(name + "less", lower)]
        return found
