"""An emulated chip with a full save, and a simulator in the same state to choose its presses."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_tools.build.board import build_files
from golf_tools.emulator.pico import Pico, make_file_system
from golf_tools.emulator.twins import Twins
from golf_tools.profiles import Profile
from golf_tools.saves.full_save import fill_save
from golf_tools.saves.simulator_save import from_simulator
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot

_DEAL, _OPENING = 2, "3d2d6"
LINE = "441d7436d5d126775523364d146d517d5d2dd132"  # on from there, but for the last move
# It is longer than a profile's may be, so that even a short game needs the largest QR code.
LONG_SITE = {"site": "https://example.org/".ljust(120, "x")}


def full_simulator(profile: Profile, folder: Path) -> Pilot:
    sim = Simulator(profile, folder, 1, lambda: UNSET_CLOCK)
    sim.app.start()
    fill_save(sim.services.player)
    sim.services.flow.home()
    return Pilot(sim)


@contextlib.contextmanager
def twins_of(uf2: Path, pilot: Pilot, folder: Path, *, main: bool) -> Iterator[Twins]:
    """A chip with the save in the simulator's folder. Without `main`, the caller starts it."""
    sim = pilot.handheld
    assert isinstance(sim, Simulator)
    saves = from_simulator(folder)
    files = build_files(sim.profile) | {f"{SAVE_FOLDER}/{name}": saves[name] for name in saves}
    if not main:
        del files["main.py"]
    with Pico(uf2, sim.profile, make_file_system(uf2, files)) as pico:
        if main:
            pico.wait_for_game()
        yield Twins(pico, sim)


@contextlib.contextmanager
def resumed(
    uf2: Path, profile: Profile, *settings: str, main: bool = True, on: str = ""
) -> Iterator[Twins]:
    """In the middle of a game, with these settings changed and moves played `on`."""
    with tempfile.TemporaryDirectory() as folder:
        pilot = full_simulator(profile, Path(folder))
        pilot.change(*settings)
        pilot.deal(_DEAL)
        pilot.play(_OPENING + on)
        with twins_of(uf2, pilot, Path(folder), main=main) as twins:
            yield twins
