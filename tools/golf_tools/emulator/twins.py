"""The pilot plays the simulator, and an emulated chip then gets the same presses."""

import numpy as np

from golf_tools.emulator.pico import Pico
from golf_tools.errors import CheckFailed
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot

_SAVE_MS = 300
_PATIENCE_MS = 40_000  # the longest review, while the heap is being counted, takes over half of it


class Twins:
    def __init__(self, pico: Pico, sim: Simulator) -> None:
        self.pico = pico
        self.pilot = Pilot(sim)
        self._sim = sim
        width, height = pico.profile["size"]
        frame_ms = width * height * 24_000 / pico.profile["baud"]  # at three bytes a pixel
        self._rest_ms = _SAVE_MS + 1.5 * frame_ms  # after each press
        self.pressed_at = 0.0

    def repeat(self) -> None:
        """Make the pilot's presses."""
        pico = self.pico
        for count, (button, ms) in enumerate(self.pilot.presses):
            pico.run(count + pico.now() % 7)  # so that presses fall at all points of the loop
            pico.bus.bursts.clear()
            pico.panel.bytes_heard = 0
            self.pressed_at = pico.now()
            pico.press(button, ms, self._rest_ms)
        self.pilot.presses.clear()

    def drawing_ms(self) -> tuple[float, float]:
        """From the last press to its first pixels, and to the end of the latest."""
        bursts = self.pico.bus.bursts
        return bursts[0][0] - self.pressed_at, bursts[-1][1] - self.pressed_at

    def match(self) -> bool:
        return np.array_equal(self.pico.panel.picture(), self._sim.panel.picture())

    def agree(self, step: str) -> None:
        """Make the presses, and run the chip until it shows what the simulator does."""
        self.repeat()
        for _ in range(_PATIENCE_MS // 100):
            if self.match() and self.pico.backlight() != 0:
                return
            self.pico.run(100)
        fault = "backlight is off" if self.match() else "picture differs from the simulator's"
        raise CheckFailed(f"{step}: the emulated chip's {fault}")
