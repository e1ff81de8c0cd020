"""Five crosses to touch, from which the game learns which pixel each touch is on."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.input.touch_fit import fit
from golf_firmware.ui.description import Description
from golf_firmware.ui.screen import Screen
from golf_firmware.ui.services import Services

_PATIENCE_MS = 20_000


class CalibrateScreen(Screen):
    """It heeds only the chip's own readings, since where taps land may be nonsense."""

    name = title = "Calibrate"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        assert services.touch
        self._touch = services.touch
        layout = self.layout
        left, top = layout.width // 8, layout.top + 12
        right, bottom = layout.width - 1 - left, layout.height - 1 - top
        middle = (layout.width // 2, layout.height // 2)
        self._targets = [(left, top), (right, top), (left, bottom), (right, bottom), middle]
        self._readings: list[tuple[int, int]] = []
        self._missed = False  # the last five touches did not fit the crosses

    def enter(self) -> None:
        self._await_touch()

    def _await_touch(self) -> None:
        self._touch.reading = None
        self._waiting_since = self.services.clock.ticks_ms()

    def target(self) -> tuple[int, int]:
        return self._targets[len(self._readings)]

    def prompts(self) -> Prompts:
        return () if self.services.controls.scheme == "touch" else (("back", "Back"),)

    def tap_prompt(self, action: Action) -> Action:
        return ""

    def act(self, action: Action) -> None:
        reading = self._touch.reading
        self._await_touch()
        if not reading:
            super().act(action)
            return
        self._missed = False
        self._readings.append(reading)
        if len(self._readings) == len(self._targets):
            self._finish()

    def _finish(self) -> None:
        pixels = [self.services.direct.on_glass(x, y) for x, y in self._targets]
        matrix = fit(pixels, self._readings)
        self._readings = []
        self._missed = not matrix
        if matrix:
            try:
                self._touch.calibrate(matrix)
            except OSError:
                pass  # it is asked for again at the next start; autosave tells of a bad flash
            self.nav.close()

    def tick(self, now: int) -> bool:
        """Left alone, it keeps the calibration that there was: a pocket may have opened it."""
        waited_ms = self.services.clock.ticks_diff(now, self._waiting_since)
        if self._touch.matrix and waited_ms > _PATIENCE_MS:
            self.nav.close()
            return True
        return False

    def _lines(self) -> list[str]:
        request = "Missed. Try again" if self._missed else "Touch the cross"
        return [request, f"{len(self._readings) + 1} of 5"]

    def items(self) -> list[bytes]:
        font = self.layout.small
        x, y = self.target()
        cross = box(x - 8, y - 1, 17, 3, theme.GOLD) + box(x - 1, y - 8, 3, 17, theme.GOLD)
        request, count = self._lines()
        colour = theme.GOLD if self._missed else theme.WHITE
        x, y = self.layout.width // 2, self.layout.height // 2
        return [
            cross,
            font.text(x, y - 14 - font.cap, request, colour, CENTRE),
            font.text(x, y + 14, count, theme.PALE, CENTRE),
        ]

    def describe(self) -> Description:
        return Description(self._lines())
