"""A buyer's first evening on the emulated chip, with the simulator played alongside as a check."""

import datetime
import tempfile
from pathlib import Path

from golf_tools.device.connection import connect
from golf_tools.device.jobs import flash_board
from golf_tools.emulator.pico import Pico
from golf_tools.emulator.twins import Twins
from golf_tools.errors import CheckFailed
from golf_tools.profiles import Profile
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator

_DEAL = 2
_SLOW_ANSWER_SECONDS = 120


def _twins(pico: Pico, sim: Simulator) -> Twins:
    sim.uncalibrate()
    sim.app.start()
    twins = Twins(pico, sim)
    if twins.pilot.where == "Calibrate":
        _compare(twins, "asked for the touch to be calibrated")
        twins.pilot.calibrate()
    return twins


def _compare(twins: Twins, step: str) -> None:
    twins.agree(step)
    print(f"ok: {step}", flush=True)


def _flash(pico: Pico) -> str:
    def client(port: str) -> str:
        with connect(port, _SLOW_ANSWER_SECONDS) as board:
            return flash_board(board, pico.profile)

    return pico.serve(client)


def _interrupt(pico: Pico, doing: str) -> None:
    pico.heard = b""
    started = pico.now()
    pico.type(b"\x03")
    pico.wait_for(">>> ", 1000)
    print(f"ok: Ctrl-C {doing} reached the REPL in {pico.now() - started:.0f} ms", flush=True)


def _fall_asleep(pico: Pico) -> None:
    pico.skip(121_000)
    pico.run(500)
    if not pico.panel.asleep:
        raise CheckFailed("the panel did not go to sleep")
    if pico.backlight():
        raise CheckFailed("the backlight stayed on in sleep")


def _install_and_play(pico: Pico, data: Path) -> None:
    pico.run(1500)  # MicroPython formats the blank flash
    print(f"ok: flashed through mpremote: {_flash(pico)}", flush=True)
    print(f"ok: flashed again: {_flash(pico)}", flush=True)
    twins = _twins(pico, Simulator(pico.profile, data))
    pilot = twins.pilot
    pilot.deal(_DEAL)
    _compare(twins, f"entered deal {_DEAL}; the picture equals the simulator's")
    pilot.menu("Today's deal")
    _compare(twins, f"the calendar knows that it is {datetime.date.today()}")
    pilot.leave()
    for _ in range(12):
        pilot.do("hint", "ok")
    _compare(twins, "followed twelve hints")
    pico.run(1000)


def _resume_and_sleep(pico: Pico, data: Path) -> None:
    pico.wait_for_game()
    twins = _twins(pico, Simulator(pico.profile, data, calendar=lambda: UNSET_CLOCK))
    pilot = twins.pilot
    _compare(twins, "cut the power; the same table came back")
    pilot.follow_hints()
    _compare(twins, f"cleared the table by hints, scoring {pilot.game.score()}")

    baud = pico.bus.baud
    wake = pilot.button_for("ok")
    assert wake
    _fall_asleep(pico)
    pico.press(wake[0], 80, 300)
    _compare(twins, "slept; a press woke it and did nothing else")
    pilot.menu("Records", "Standard")
    _compare(twins, "the records show the clear")
    if pico.bus.baud != baud:
        raise CheckFailed(f"SPI ran at {baud:.0f} Hz before sleep, and {pico.bus.baud:.0f} after")
    _interrupt(pico, "in the game")
    pico.type(b"\x04")
    pico.wait_for_game()
    _fall_asleep(pico)
    _interrupt(pico, "in sleep")


def prove(uf2: Path, profile: Profile) -> None:
    with tempfile.TemporaryDirectory() as folder:
        with Pico(uf2, profile) as pico:
            _install_and_play(pico, Path(folder))
            file_system = pico.file_system()
        with Pico(uf2, profile, file_system) as pico:
            _resume_and_sleep(pico, Path(folder))
