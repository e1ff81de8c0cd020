"""An emulated chip with a full save, and a simulator in the same state to choose its presses."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from golf_firmware import SAVE_FOLDER
from golf_tools.bench.saves import fill_save
from golf_tools.device.backups import from_simulator
from golf_tools.device.build import build_files
from golf_tools.emulator.pico import Pico, make_image
from golf_tools.errors import CheckFailed
from golf_tools.profiles import Profile
from golf_tools.sim.chip import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot

DEAL, OPENING = 2, "3d2d6"
LINE = "441d7436d5d126775523364d146d517d5d2dd1327"  # on from there, to a clear


class Twins:
    def __init__(self, pico: Pico, pilot: Pilot) -> None:
        self.pico, self.pilot = pico, pilot

    def repeat(self, rest_ms: int = 330) -> list[tuple[float, float]]:
        """Make the pilot's presses. Gives the last one's bursts of pixels, in ms from the press."""
        pico, pressed = self.pico, 0.0
        for count, (button, ms) in enumerate(self.pilot.presses):
            pico.run(count + pico.now() % 7)  # so that presses fall at all points of the loop
            pico.bursts.clear()
            pico.bytes_sent = 0
            pico.set_button(button, True)
            pressed = pico.now()
            pico.press(button, ms, rest_ms)
        self.pilot.presses.clear()
        return [(start - pressed, end - pressed) for start, end in pico.bursts]


@contextlib.contextmanager
def resumed(uf2: Path, profile: Profile, *settings: str, main: bool = True) -> Iterator[Twins]:
    """With these settings changed. Without `main`, the caller starts the game."""
    with tempfile.TemporaryDirectory() as folder:
        sim = Simulator(profile, Path(folder), 1, lambda: UNSET_CLOCK)
        sim.chip.battery_mv = 0
        sim.app.start()
        fill_save(sim.app.player)
        sim.app.dealer.home()
        pilot = Pilot(sim)
        pilot.change(*settings)
        pilot.deal(DEAL)
        pilot.play(OPENING)
        pilot.presses.clear()
        saves = from_simulator(Path(folder))
        files = build_files(profile) | {f"{SAVE_FOLDER}/{name}": saves[name] for name in saves}
        if not main:
            del files["main.py"]
        pico = Pico(uf2, profile, make_image(uf2, files))
        if main:
            pico.wait_for_game()
        yield Twins(pico, pilot)
        if not np.array_equal(pico.panel.picture(), sim.panel.picture()):
            raise CheckFailed("the emulated chip did not end where the simulator did")
