"""Wheels of digits, for a number that names something to play."""

from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.ui.services import Services
from golf_firmware.ui.wheels import WheelsScreen


class DigitsScreen(WheelsScreen):
    last: int  # the highest number, which is all nines

    def __init__(self, services: Services) -> None:
        super().__init__(services, "digits", len(str(self.last)))
        self._digits = [0] * self.count
        self._show_rules()

    def play(self, number: int) -> None:
        raise NotImplementedError

    def _show_rules(self) -> None:
        self.note = self.services.player.rule_set.title
        self.note_colour = theme.PALE

    def faces(self) -> list[str]:
        return [str(digit) for digit in self._digits]

    def turn(self, way: int) -> None:
        self._digits[self.wheel] = (self._digits[self.wheel] + way) % 10
        self._show_rules()

    def key(self, name: str) -> Action:
        """Digits come in from the right, as on a calculator."""
        if name.isdigit():
            self._digits = self._digits[1:] + [int(name)]
        elif name == "backspace":
            self._digits = [0] + self._digits[:-1]
        else:
            return super().key(name)
        self.wheel = self.count - 1
        self._show_rules()
        return ""

    def accept(self) -> None:
        number = int("".join(self.faces()))
        if number:
            self.play(number)
        else:
            self.note = f"From 1 to {self.last}"
            self.note_colour = theme.WARNING
