"""Entering a number a wheel at a time."""

from golf_core.cards import LAST_DEAL
from golf_core.schedule import LAST_ROUND
from golf_firmware import theme
from golf_firmware.screens import Prompts, Screen, deals
from golf_firmware.shapes import CENTRE, box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_firmware.app import App


class Wheels(Screen):
    """With a stick, left and right pick the wheel. Without, the other two buttons do."""

    verb = "Deal"

    def __init__(self, app: "App", count: int) -> None:
        super().__init__(app)
        self.count = count
        self.wheel = 0
        self.note, self.note_colour = "", theme.PALE
        self._stepping = app.controls.scheme == "corners"

    def faces(self) -> list[str]:
        raise NotImplementedError

    def turn(self, way: int) -> None:
        raise NotImplementedError

    def accept(self) -> None:
        raise NotImplementedError

    def prompts(self) -> Prompts:
        onward = "Next" if self._stepping and self.wheel < self.count - 1 else self.verb
        return (("ok", onward), ("back", "Back"), ("up", "More"), ("down", "Less"))

    def act(self, action: str) -> None:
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
        else:
            super().act(action)

    def items(self) -> list[bytes]:
        layout, faces = self.layout, self.faces()
        font, pitch = (layout.huge, 36) if self.count > 3 else (layout.body, 66)
        height = layout.huge.cap + 14
        x = (layout.width - pitch * self.count) // 2 + pitch // 2
        y = (layout.top + layout.bottom - height) // 2 - 10
        items = []
        for wheel, face in enumerate(faces):
            chosen = wheel == self.wheel
            item = box(
                x - pitch // 2 + 2, y, pitch - 4, height, theme.CHOSEN if chosen else theme.SHADE, 4
            )
            ink = theme.INK if chosen else theme.WHITE
            item += font.text(x, y + (height - font.cap) // 2, face, ink, CENTRE)
            if chosen:
                item += layout.body.text(
                    x, y - layout.body.cap - 4, theme.ARROWS["up"], theme.GOLD, CENTRE
                )
                item += layout.body.text(
                    x, y + height + 3, theme.ARROWS["down"], theme.GOLD, CENTRE
                )
            items.append(item)
            x += pitch
        y += height + layout.row + 6
        return items + [layout.body.text(layout.width // 2, y, self.note, self.note_colour, CENTRE)]


class _Number(Wheels):
    def __init__(self, app: "App", last: int) -> None:
        super().__init__(app, len(str(last)))
        self._digits = [0] * self.count
        self._range = f"From 1 to {last}"
        self.note = app.player.rules.title

    def faces(self) -> list[str]:
        return [str(digit) for digit in self._digits]

    def turn(self, way: int) -> None:
        self._digits[self.wheel] = (self._digits[self.wheel] + way) % 10
        self.note, self.note_colour = self.app.player.rules.title, theme.PALE

    def accept(self) -> None:
        number = int("".join(self.faces()))
        if number:
            self.deal(number)
        else:
            self.note, self.note_colour = self._range, theme.WARNING

    def deal(self, number: int) -> None:
        raise NotImplementedError


class DealNumber(_Number):
    title = "Deal number"

    def __init__(self, app: "App") -> None:
        super().__init__(app, LAST_DEAL)
        self.wheel = 1  # every offered deal has five digits or fewer

    def deal(self, number: int) -> None:
        deals.numbered(self.app, number, self.app.player.rules)


class RoundNumber(_Number):
    title = "Round number"
    verb = "Start"

    def __init__(self, app: "App") -> None:
        super().__init__(app, LAST_ROUND)

    def deal(self, number: int) -> None:
        deals.new_round(self.app, number)
