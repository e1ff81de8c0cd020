"""How quickly the firmware answers on an emulated RP2040, and how much heap it holds."""

import contextlib
import io
import statistics
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from golf_core.game import MOVES
from golf_core.player import Player
from golf_core.records import CHART_GAMES, FREE
from golf_core.rules import RULES
from golf_firmware import SAVE_FOLDER
from golf_firmware.boards import BOARDS
from golf_tools.bench.report import row, spread
from golf_tools.device.backups import from_simulator
from golf_tools.device.build import build_files
from golf_tools.emulator.pico import Pico, make_image
from golf_tools.errors import CheckFailed
from golf_tools.sim.chip import UNSET_CLOCK
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot

# One board with a stick for each size of panel.
_BOARDS = ("waveshare-1.3", "picopad", "waveshare-1.14")
_DEAL, _OPENING = 2, "3d2d6"
_LINE = "441d7436d5d126775523364d146d517d5d2dd132"  # on from there, but for the last move
_TOUR = (
    ("Restart",),
    ("Today's deal", "Calendar"),
    ("Round of nine", "Scorecard"),
    ("Deal number",),
    ("Recent games",),
    ("Records",),
    ("Settings",),
    ("Help", "Tips"),
)
_FRAME_GAP_MS = 4  # a longer silence on the bus than this starts another frame

_ONE_FRAME = """
import json, machine, time
from golf_firmware.st7789 import Display
board = json.load(open("golf_firmware/board.json"))
display = Display(board, machine, time)
display.start()
display.turn(False)
frame = bytearray(display.width * display.height * 2)
begun = time.ticks_us()
display.window(0, 0, display.width, display.height)
display.write(frame)
print(time.ticks_diff(time.ticks_us(), begun))
"""
# The game as it is, but collecting and counting the heap after every slice of search and picture.
_WATCH_HEAP = """
import gc
gc.collect()
ballast = bytearray(gc.mem_free() + gc.mem_alloc() - 192448)  # leaves a Pico W's heap
gc.threshold(10000)
from golf_core import Search
from golf_firmware.scene import Scene
def watch(owner, name):
    method = getattr(owner, name)
    def watched(*arguments):
        result = method(*arguments)
        gc.collect()
        print("heap", gc.mem_alloc() - len(ballast))
        return result
    setattr(owner, name, watched)
watch(Search, "step")
watch(Scene, "show")
from golf_firmware.start import run
run()
"""


def _fill_save(player: Player) -> None:
    """Every chart full, and a round and a daily going: it all stays in memory."""
    for rules in RULES:
        for deal in range(1, CHART_GAMES + 1):
            player.deal(deal, rules)
            player.play("d")
    player.start_round(1)
    player.finish_hole()
    player.deal_daily(0, player.rules)
    player.play("d")
    player.switch(FREE)


class _Bench:
    def __init__(self, uf2: Path, name: str) -> None:
        self.uf2, self.board = uf2, BOARDS[name]
        self.files = build_files(self.board)
        width, height = self.board["size"]
        self.frame_bytes = width * height * 2

    @contextlib.contextmanager
    def resumed(self, *settings: str, main: bool = True) -> Iterator[tuple[Pico, Pilot]]:
        """A chip with a game saved, and a simulator in the same state to choose the presses."""
        with tempfile.TemporaryDirectory() as folder:
            sim = Simulator(self.board, Path(folder), 1, lambda: UNSET_CLOCK)
            sim.chip.battery_mv = 0
            sim.app.start()
            _fill_save(sim.app.player)
            sim.app.home()
            pilot = Pilot(sim)
            pilot.change(*settings)
            pilot.deal(_DEAL)
            pilot.play(_OPENING)
            pilot.presses.clear()
            saves = from_simulator(Path(folder))
            files = self.files | {f"{SAVE_FOLDER}/{name}": saves[name] for name in saves}
            if not main:
                del files["main.py"]
            pico = Pico(self.uf2, self.board, make_image(self.uf2, files))
            if main:
                pico.wait_for_game()
            yield pico, pilot
            if not np.array_equal(pico.panel.picture(), sim.panel.picture()):
                raise CheckFailed("the emulated chip did not end where the simulator did")

    def repeat(self, pico: Pico, pilot: Pilot) -> list[tuple[float, float]]:
        """Make the pilot's presses. Gives the last one's bursts of pixels, in ms from the press."""
        pressed = 0.0
        for count, (button, ms) in enumerate(pilot.presses):
            pico.run(count + pico.now() % 7)  # so that presses fall at all points of the loop
            pico.bursts.clear()
            pico.bytes_sent = 0
            pico.set_button(button, True)
            pressed = pico.now()
            pico.press(button, ms, 330)
        pilot.presses.clear()
        return [(start - pressed, end - pressed) for start, end in pico.bursts]

    def moves(self) -> None:
        first, whole, sizes = [], [], []
        with self.resumed("Animation") as (pico, pilot):
            row("power-on to the resumed table", f"{pico.bursts[-1][1]:,.0f} ms")
            pico.run(300)
            row("SPI rate", f"{pico.baud() / 1e6:.1f} MHz")
            for move in _LINE:
                pilot.aim(MOVES.index(move))
                pilot.do("ok")
                bursts = self.repeat(pico, pilot)
                first.append(bursts[0][0])
                whole.append(bursts[-1][1])
                sizes.append(pico.bytes_sent / self.frame_bytes)
            row("press to the first changed pixels", spread(first, " ms"))
            row("a move fully drawn, animation off", spread(whole, " ms"))
            row("bytes for a move, mean", f"{statistics.mean(sizes):.1%} of a frame")
            row("first pixels, for a press in a collection", f"{self.unlucky(pico, pilot):.1f} ms")
            screens = self.tour(pico, pilot)
            slowest = max(screens, key=screens.__getitem__)
            row("a whole screen: the table", f"{screens['the table']:.1f} ms")
            row("a whole screen: the menu", f"{screens['the menu']:.1f} ms")
            row("slowest screen, with loading its code", f"{screens[slowest]:.1f} ms ({slowest})")

    def unlucky(self, pico: Pico, pilot: Pilot) -> float:
        """The heap is collected straight after a picture. Press again just then."""
        pilot.do("undo", "undo")
        pilot.aim(MOVES.index(_LINE[-2]))
        self.repeat(pico, pilot)
        pilot.do("ok", "right")
        pilot.presses.clear()
        pico.bursts.clear()
        pico.press("a", 1, 0)
        while not pico.bursts or pico.now() - pico.bursts[-1][1] < _FRAME_GAP_MS:
            pico.run(0.5)
        pico.bursts.clear()
        pressed = pico.now()
        pico.press("right", 60, 600)
        return pico.bursts[0][0] - pressed

    def tour(self, pico: Pico, pilot: Pilot) -> dict[str, float]:
        """Open the screens of the menu. Gives the ms until each was drawn."""
        times = {}

        def timed(label: str, action: str) -> None:
            pilot.do(action)
            times[label] = self.repeat(pico, pilot)[-1][1]

        timed("the menu, first time", "menu")
        timed("the table", "back")
        timed("the menu", "menu")
        for path in _TOUR:
            for label in path:
                if label != "Calendar":  # which accepting the date leads to
                    pilot.point_at(label)
                timed(label, "ok")
            while pilot.where != "Menu":
                pilot.do("back")
        pilot.leave()
        self.repeat(pico, pilot)
        return times

    def animation(self) -> None:
        frames, spans, first = 0, 0.0, []
        with self.resumed() as (pico, pilot):
            pico.run(300)
            for move in _LINE[:8]:
                pilot.aim(MOVES.index(move))
                pilot.do("ok")  # on every board it acts as it goes down
                bursts = self.repeat(pico, pilot)
                pairs = zip(bursts, bursts[1:], strict=False)
                starts = [b[0] for a, b in pairs if b[0] - a[1] > _FRAME_GAP_MS]
                first.append(bursts[0][0])
                frames += len(starts)
                spans += starts[-1] - bursts[0][0]
        row("press to the first pixels, animation on", spread(first, " ms"))
        row("animation", f"{frames / spans * 1000:.0f} frames/s")

    def baseline(self) -> None:
        files = {name: self.files[name] for name in self.files if name != "main.py"}
        pico = Pico(self.uf2, self.board, make_image(self.uf2, files))
        pico.start_code(_ONE_FRAME)
        row("baseline: sending one whole frame", f"{int(pico.output(2000)) / 1000:.1f} ms")

    def heap(self) -> None:
        with self.resumed(main=False) as (pico, pilot):

            def peak() -> str:
                self.repeat(pico, pilot)
                lines, pico.heard = pico.heard.decode().splitlines(), b""
                return f"{max(int(n[5:]) for n in lines if n.startswith('heap ')) / 1024:.1f} KB"

            pico.start_code(_WATCH_HEAP)
            pico.wait_for_game()
            pilot.do("hint", "ok")
            row("peak live heap, during a hint", peak())
            self.tour(pico, pilot)
            row("peak live heap, in the menus", peak())
            pilot.do("hint", "ok")
            row("peak live heap, during a hint after that", peak())


def _measure(uf2: Path, name: str) -> str:
    bench = _Bench(uf2, name)
    with contextlib.redirect_stdout(io.StringIO()) as text:
        print("Screen of {} ({}x{}), on an emulated RP2040".format(name, *bench.board["size"]))
        bench.baseline()
        bench.moves()
        bench.animation()
        if bench.board["size"] == [320, 240]:
            bench.heap()
    return text.getvalue()


def run(uf2: Path) -> None:
    with ProcessPoolExecutor() as pool:
        for text in pool.map(partial(_measure, uf2), _BOARDS):
            print(text, end="", flush=True)
