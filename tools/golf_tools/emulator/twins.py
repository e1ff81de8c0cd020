"""The pilot plays the simulator, and an emulated chip then gets the same presses."""

import numpy as np

from golf_tools.emulator.pico import Pico
from golf_tools.errors import CheckFailed
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot

_REST_MS = 330  # long enough for a save
_PATIENCE_MS = 20_000  # a celebration or a review takes seconds


class Twins:
    def __init__(self, pico: Pico, sim: Simulator) -> None:
        self.pico, self._sim, self.pilot = pico, sim, Pilot(sim)

    def repeat(self) -> list[tuple[float, float]]:
        """Make the pilot's presses. Gives the last one's bursts of pixels, in ms from the press."""
        pico, pressed = self.pico, 0.0
        for count, (button, ms) in enumerate(self.pilot.presses):
            pico.run(count + pico.now() % 7)  # so that presses fall at all points of the loop
            pico.bus.bursts.clear()
            pico.bus.bytes_sent = 0
            pico.set_button(button, True)
            pressed = pico.now()
            pico.press(button, ms, _REST_MS)
        self.pilot.presses.clear()
        return [(start - pressed, end - pressed) for start, end in pico.bus.bursts]

    def match(self) -> bool:
        return np.array_equal(self.pico.panel.picture(), self._sim.panel.picture())

    def agree(self, step: str) -> None:
        """Make the presses, and run the chip until it shows what the simulator does."""
        self.repeat()
        for _ in range(_PATIENCE_MS // 100):
            if self.match():
                return
            self.pico.run(100)
        raise CheckFailed(f"{step}: the emulated chip's picture differs from the simulator's")
