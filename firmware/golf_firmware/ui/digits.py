"""Wheels of digits, for a number that names something to play."""

from golf_core.progress.player import Player
from golf_firmware.gfx import theme
from golf_firmware.input.actions import Action
from golf_firmware.input.controls import Controls
from golf_firmware.ui.screen import Nav
from golf_firmware.ui.wheels import WheelsScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class DigitsScreen(WheelsScreen):
    def __init__(
        self, nav: Nav, controls: Controls, player: Player, last: int, then: "Callable[[int], None]"
    ) -> None:
        super().__init__(nav, controls, "digits", len(str(last)))
        self._digits = [0] * self.count
        self._last, self._then = last, then
        self.note = self._rules_title = player.rule_set.title

    def faces(self) -> list[str]:
        return [str(digit) for digit in self._digits]

    def turn(self, way: int) -> None:
        self._digits[self.wheel] = (self._digits[self.wheel] + way) % 10
        self.note, self.note_colour = self._rules_title, theme.PALE

    def key(self, name: str) -> Action:
        """Digits come in from the right, as on a calculator."""
        if name.isdigit():
            self._digits = self._digits[1:] + [int(name)]
        elif name == "backspace":
            self._digits = [0] + self._digits[:-1]
        else:
            return super().key(name)
        self.wheel = self.count - 1
        self.turn(0)
        return ""

    def accept(self) -> None:
        number = int("".join(self.faces()))
        if number:
            self._then(number)
        else:
            self.note, self.note_colour = f"From 1 to {self._last}", theme.WARNING
