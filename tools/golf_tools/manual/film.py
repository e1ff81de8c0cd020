"""The README's animation: an easy deal, played in the simulator as the caddie would play it."""

import tempfile
from pathlib import Path

from PIL import Image

from golf_core import Caddie
from golf_core.game.position import MOVES
from golf_tools.profiles import Profile
from golf_tools.sim.chosen_game import set_table
from golf_tools.sim.clock import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator

_DEAL = 196843  # the caddie makes a birdie
_FRAME_MS = 40
_MOVE_MS, _DRAW_MS = 280, 440


def film(profile: Profile, path: Path) -> None:
    frames: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as folder:
        sim = Simulator(profile, Path(folder), 1, lambda: UNSET_CLOCK)

        def watch(ms: int) -> None:
            for _ in range(ms // _FRAME_MS):
                sim.run(_FRAME_MS)
                frames.append(Image.fromarray(sim.picture()))

        sim.app.start(lambda services: set_table(services, _DEAL, None))
        watch(1800)
        game = sim.services.player.attempt.game
        caddie = Caddie()
        while game.legal_moves():
            caddie.start(game)
            while not caddie.step():
                pass
            sim.services.direct.post(caddie.move)
            watch(_DRAW_MS if caddie.move == MOVES[-1] else _MOVE_MS)
        watch(5000)
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=_FRAME_MS, loop=0)
