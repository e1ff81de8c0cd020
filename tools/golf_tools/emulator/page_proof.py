"""An install from the site's page, onto a blank chip, must set its clock and deal a game."""

import datetime
from collections.abc import Callable
from pathlib import Path

from golf_tools.build.board import build_files
from golf_tools.emulator.image_proof import see_a_new_game
from golf_tools.emulator.pico import Pico
from golf_tools.errors import CheckFailed
from golf_tools.image.micropython_uf2 import read_micropython
from golf_tools.profiles import Profile

_SLACK = datetime.timedelta(seconds=2)  # the clock is set, and read, in whole seconds


def _check_clock(pico: Pico, began: datetime.datetime) -> None:
    """It was set at some time since the install began, and has run at the chip's pace since."""
    pico.start_code("import time; print(*time.localtime()[:6])")
    year, month, day, hour, minute, second = map(int, pico.output(1000).split())
    clock = datetime.datetime(year, month, day, hour, minute, second)
    latest = datetime.datetime.now() + datetime.timedelta(milliseconds=pico.now())
    if not began - _SLACK <= clock <= latest + _SLACK:
        raise CheckFailed(f"the install began at {began}, but the chip's clock says {clock}")
    print(f"ok: the chip's clock says {clock}", flush=True)


def prove_page(uf2: Path, profile: Profile, site: str, install: Callable[[str], str]) -> None:
    """`install` works the page of the `site`, with the board on a port, and gives what it said."""
    files = build_files(profile | {"site": site}, read_micropython(uf2).arch)
    with Pico(uf2, profile) as pico:
        pico.run(1500)  # MicroPython formats the blank flash
        began = datetime.datetime.now()
        said = pico.serve(install)
        print(f"ok: after {pico.now() / 1000:.0f} s on the chip, the page says: {said}", flush=True)
        see_a_new_game(pico, files, "the install from the page")
        _check_clock(pico, began)
