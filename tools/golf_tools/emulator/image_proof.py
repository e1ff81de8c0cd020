"""The one-file image, dragged onto a new chip and onto a used one, must boot to a dealt table."""

import tempfile
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_tools.build.board import build_files
from golf_tools.emulator.boot_rom import drag
from golf_tools.emulator.pico import Pico
from golf_tools.emulator.twins import Twins
from golf_tools.errors import CheckFailed
from golf_tools.image.joined import join
from golf_tools.image.micropython_uf2 import MicroPythonUf2, read_micropython
from golf_tools.image.uf2 import FLASH
from golf_tools.image.volume import files_in, make_volume
from golf_tools.profiles import Profile
from golf_tools.saves.full_save import full_save
from golf_tools.saves.saved_player import read_player
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator

_REWRITES = 40
_SAVES = SAVE_FOLDER + "/"


def earlier_install(micropython: MicroPythonUf2, files: dict[str, bytes]) -> bytes:
    """A file system with a full save, whose folders have been rewritten more than the image's."""
    volume = make_volume(micropython.blocks, files | full_save(years=1))
    for folder, _, _ in list(volume.walk("/")):
        for _ in range(_REWRITES):
            with volume.open(f"{folder}/earlier", "wb") as file:
                file.write(b"install")
    return bytes(volume.context.buffer)


def see_a_new_game(pico: Pico, files: dict[str, bytes], step: str) -> None:
    """The game has just started. The chip must hold only these files and a new save."""
    found = files_in(pico.file_system())
    saved_names = [name for name in found if name.startswith(_SAVES)]
    saves = {name.removeprefix(_SAVES): found.pop(name) for name in saved_names}
    if found != files:
        raise CheckFailed(f"{step}: the chip's files are not the build's")
    player = read_player(saves, "the emulated chip").player
    if player.recent:
        raise CheckFailed(f"{step}: an earlier save is still there")
    game = player.attempt.game
    with tempfile.TemporaryDirectory() as folder:
        sim = Simulator(pico.profile, Path(folder), calendar=lambda: UNSET_CLOCK)
        sim.uncalibrate()
        sim.app.start(lambda services: services.player.deal(game.deal, game.rule_set))
        sim.settle()
        twins = Twins(pico, sim)
        if twins.pilot.where == "Calibrate":
            twins.pilot.calibrate()
        twins.agree(step)
    print(f"ok: {step} dealt {game.deal}; the picture equals the simulator's", flush=True)


def prove_image(uf2: Path, profile: Profile) -> None:
    micropython = read_micropython(uf2)
    files = build_files(profile, micropython.arch)
    image = join(micropython, files)
    start = micropython.file_system.start - FLASH
    flash = bytearray(start) + earlier_install(micropython, files)
    drag(image, flash, micropython.uf2.family)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "golf.uf2")
        path.write_bytes(image)
        with Pico(path, profile) as new:
            new.wait_for_game()
            see_a_new_game(new, files, "the image on a new chip")
        with Pico(path, profile, bytes(flash[start:])) as used:
            used.wait_for_game()
            see_a_new_game(used, files, "the image over an earlier install")
