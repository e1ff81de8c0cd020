"""How quickly the firmware answers on an emulated RP2040."""

import contextlib
import io
import statistics
from functools import partial
from pathlib import Path

from golf_core.game.position import MOVES
from golf_firmware.ui.actions import Action
from golf_tools.bench.report import row, spread
from golf_tools.bench.resumed import LINE, resumed
from golf_tools.device.build import build_files, for_board
from golf_tools.emulator.pico import Pico, make_image
from golf_tools.emulator.twins import Twins
from golf_tools.profiles import find_profile
from golf_tools.workers import worker_pool

# One board with a stick for each size of panel.
_BOARDS = ("waveshare-1.3", "picopad", "waveshare-1.14")
_TOUR = (
    ("Restart",),
    ("Today's deal", "Calendar"),
    ("Round of nine", "Scorecard"),
    ("Unseen cards",),
    ("Deal number",),
    ("Recent games",),
    ("Records",),
    ("Settings",),
    ("Help", "Tips"),
)
_FRAME_GAP_MS = 4  # a longer silence on the bus than this starts another frame

_ONE_FRAME = """
import machine, time
from golf_firmware.start import assemble, read_profile
from golf_firmware.storage.folder import FlashFolder
class Unlimited: unload_code = None
display = assemble(read_profile(), machine, time, FlashFolder("none"), Unlimited, 0).display
display.turn(False)
frame = bytearray(display.width * display.height * 2 // 4)
begun = time.ticks_us()
display.window(0, 0, display.width, display.height)
for _ in range(4): display.write(frame)
print(time.ticks_diff(time.ticks_us(), begun))
"""


class _Bench:
    def __init__(self, uf2: Path, name: str) -> None:
        self.uf2, self.profile = uf2, find_profile(name)
        self.files = build_files(self.profile)
        width, height = self.profile["size"]
        self.frame_bytes = width * height * 2

    def moves(self) -> None:
        first, whole, sizes = [], [], []
        with resumed(self.uf2, self.profile, "Animation") as twins:
            pico, pilot = twins.pico, twins.pilot
            row("power-on to the resumed table", f"{pico.bursts[-1][1]:,.0f} ms")
            pico.run(300)
            row("SPI rate", f"{pico.baud() / 1e6:.1f} MHz")
            for move in LINE:
                pilot.aim(MOVES.index(move))
                pilot.do("ok")
                bursts = twins.repeat()
                first.append(bursts[0][0])
                whole.append(bursts[-1][1])
                sizes.append(pico.bytes_sent / self.frame_bytes)
            row("press to the first changed pixels", spread(first, " ms"))
            row("a move fully drawn, animation off", spread(whole, " ms"))
            row("bytes for a move, mean", f"{statistics.mean(sizes):.1%} of a frame")
            row("first pixels, for a press in a collection", f"{self.unlucky(twins):.1f} ms")
            screens = self.tour(twins)
            slowest = max(screens, key=screens.__getitem__)
            row("a whole screen: the table", f"{screens['the table']:.1f} ms")
            row("a whole screen: the menu", f"{screens['the menu']:.1f} ms")
            row("slowest screen, with loading its code", f"{screens[slowest]:.1f} ms ({slowest})")

    def unlucky(self, twins: Twins) -> float:
        """The heap is collected straight after a picture. Press again just then."""
        pico, pilot = twins.pico, twins.pilot
        pilot.do("undo", "undo")
        pilot.aim(MOVES.index(LINE[-2]))
        twins.repeat()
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

    def tour(self, twins: Twins) -> dict[str, float]:
        """Open the screens of the menu. Gives the ms until each was drawn."""
        pilot, times = twins.pilot, {}

        def timed(label: str, action: Action) -> None:
            pilot.do(action)
            times[label] = twins.repeat()[-1][1]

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
        twins.repeat()
        return times

    def animation(self) -> None:
        frames, spans, first = 0, 0.0, []
        with resumed(self.uf2, self.profile) as twins:
            pico, pilot = twins.pico, twins.pilot
            pico.run(300)
            for move in LINE[:8]:
                pilot.aim(MOVES.index(move))
                pilot.do("ok")  # on every board it acts as it goes down
                bursts = twins.repeat()
                pairs = zip(bursts, bursts[1:], strict=False)
                starts = [b[0] for a, b in pairs if b[0] - a[1] > _FRAME_GAP_MS]
                first.append(bursts[0][0])
                frames += len(starts)
                spans += starts[-1] - bursts[0][0]
        row("press to the first pixels, animation on", spread(first, " ms"))
        row("animation", f"{frames / spans * 1000:.0f} frames/s")

    def baseline(self) -> None:
        files = {name: self.files[name] for name in self.files if name != "main.py"}
        pico = Pico(self.uf2, self.profile, make_image(self.uf2, files))
        pico.start_code(for_board(_ONE_FRAME))
        row("baseline: sending one whole frame", f"{int(pico.output(4000)) / 1000:.1f} ms")


def _measure(uf2: Path, name: str) -> str:
    bench = _Bench(uf2, name)
    with contextlib.redirect_stdout(io.StringIO()) as text:
        print("Screen of {} ({}x{}), on an emulated RP2040".format(name, *bench.profile["size"]))
        bench.baseline()
        bench.moves()
        bench.animation()
    return text.getvalue()


def run(uf2: Path) -> None:
    with worker_pool() as pool:
        for text in pool.map(partial(_measure, uf2), _BOARDS):
            print(text, end="", flush=True)
