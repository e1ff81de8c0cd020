"""Five crosses to touch, from which the glass learns where its pixels are."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.input.actions import Action, Prompts
from golf_firmware.input.controls import Controls
from golf_firmware.input.direct import Direct
from golf_firmware.input.touch_fit import fit
from golf_firmware.parts import Clock, Glass
from golf_firmware.ui.screen import Nav, Screen

_PATIENCE_MS = 20_000


class CalibrateScreen(Screen):
    """It heeds only the chip's own readings, since where taps land may be nonsense."""

    needs = ("touch", "controls", "direct", "clock")
    title = "Calibrate"

    def __init__(
        self, nav: Nav, touch: Glass, controls: Controls, direct: Direct, clock: Clock
    ) -> None:
        super().__init__(nav)
        self._touch, self._controls, self._clock = touch, controls, clock
        self._direct = direct
        layout = self.layout
        left, top = layout.width // 8, layout.top + 12
        right, bottom = layout.width - 1 - left, layout.height - 1 - top
        self._targets = [(left, top), (right, top), (left, bottom), (right, bottom)]
        self._targets.append((layout.width // 2, layout.height // 2))
        self._readings: list[tuple[int, int]] = []
        self._refused = False
        self.resume()

    def resume(self) -> None:
        self._touch.reading = None
        self._touched_at = self._clock.ticks_ms()

    def target(self) -> tuple[int, int]:
        return self._targets[len(self._readings)]

    def prompts(self) -> Prompts:
        return () if self._controls.scheme == "touch" else (("back", "Back"),)

    def tap_prompt(self, action: Action) -> Action:
        return ""

    def act(self, action: Action) -> None:
        reading = self._touch.reading
        self.resume()
        if not reading:
            super().act(action)
            return
        self._readings.append(reading)
        if len(self._readings) == len(self._targets):
            self._finish()

    def _finish(self) -> None:
        pixels = [self._direct.on_glass(self.layout, x, y) for x, y in self._targets]
        matrix = fit(pixels, self._readings)
        self._readings, self._refused = [], not matrix
        if matrix:
            try:
                self._touch.calibrate(matrix)
            except OSError:
                pass  # it is asked for again at the next start; autosave tells of a bad flash
            self.nav.close()

    def tick(self, now: int) -> bool:
        """Left alone, it keeps the calibration that there was: a pocket may have opened it."""
        if self._touch.matrix and self._clock.ticks_diff(now, self._touched_at) > _PATIENCE_MS:
            self.nav.close()
            return True
        return False

    def items(self) -> list[bytes]:
        layout, font = self.layout, self.layout.small
        x, y = self.target()
        cross = box(x - 8, y - 1, 17, 3, theme.GOLD) + box(x - 1, y - 8, 3, 17, theme.GOLD)
        missed = self._refused and not self._readings
        words = "Missed. Try again" if missed else "Touch the cross"
        x, y = layout.width // 2, layout.height // 2
        return [
            cross,
            font.text(x, y - 14 - font.cap, words, theme.GOLD if missed else theme.WHITE, CENTRE),
            font.text(x, y + 14, f"{len(self._readings) + 1} of 5", theme.PALE, CENTRE),
        ]
