"""How quickly the firmware answers on an emulated RP2040."""

import contextlib
import io
import statistics
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from golf_core.game.position import MOVES
from golf_firmware.input.actions import Action
from golf_firmware.table.celebration import CELEBRATION_MS
from golf_firmware.table.motions import SPARKLING_RUN
from golf_tools.bench.report import on_the_chip, percentile, row, spread
from golf_tools.bench.resumed import LINE, LONG_SITE, resumed
from golf_tools.build.board import build_files
from golf_tools.build.linking import for_board
from golf_tools.emulator.pico import Pico, make_file_system
from golf_tools.emulator.twins import Twins
from golf_tools.profiles import find_profile
from golf_tools.workers import worker_pool

# The slowest board, and then one with a stick for each common size of panel.
_BOARDS = ("picocalc", "picopad", "waveshare-1.3", "waveshare-1.14")
_PATHS = (
    ("This game", "Restart"),
    ("Today's deal", "Calendar"),
    ("Round of nine", "Scorecard"),
    ("This game", "Unseen cards"),
    ("New game", "Deal number"),
    ("Records", "Recent games"),
    ("Records", "Standard"),
    ("Settings",),
    ("How to play", "The basics"),
    ("How to play", "Tips"),
)
_AFTER_A_HOLE: tuple[Action, ...] = ("draw", "ok", "ok")  # to its table, its result, and its course
_FILMED = slice(8, 21)  # of the line: draws, plays and a run of ten


class _Target(NamedTuple):
    """A figure beyond the limit is a fault. The aim is what the game is tuned towards."""

    limit: float
    aim: float

    def judge(self, figure: float) -> str:
        # The aim is the harder of the two, which tells whether more is better.
        better = 1 if self.aim > self.limit else -1
        if (figure - self.limit) * better < 0:
            return f"BEYOND THE LIMIT of {self.limit:,g}"
        if (figure - self.aim) * better < 0:
            return f"within the limit of {self.limit:,g}; the aim is {self.aim:,g}"
        return f"meets the aim of {self.aim:,g}"


# By board. They are in ms, but for the frames a second. Where there is a spread, they are for
# its median.
_TARGETS = {
    "picopad": {
        "first pixels": _Target(limit=12, aim=8),
        "in a collection": _Target(limit=36, aim=28),
        "move": _Target(limit=25, aim=16),
        "table": _Target(limit=80, aim=50),
        "screen": _Target(limit=150, aim=80),
        "reason": _Target(limit=500, aim=250),
        "code": _Target(limit=1000, aim=500),
        "frames": _Target(limit=45, aim=60),
        "power-on": _Target(limit=1200, aim=800),
    },
    "picocalc": {"table": _Target(limit=260, aim=180)},
}

_ONE_FRAME = """
import array, machine, time
from golf_firmware.start import assemble, read_profile
from golf_firmware.storage.folder import FlashFolder
app = assemble(read_profile(), machine, time, FlashFolder("none"), object, 0)
display = app.services.display
display.turn(False)
twentieth = memoryview(array.array("I", range(display.width * display.height // 40)))
display.window(0, 0, display.width, display.height)
write = display.write
for _ in range(20): write(twentieth)
"""
# The game as it is, but with a pin that changes at the end of every picture.
_SPARE_PIN = 23
_MARK_FRAMES = f"""
import machine
from golf_firmware.gfx.scene import Scene
from golf_firmware.start import run
show, mark = Scene.show, machine.Pin({_SPARE_PIN}, machine.Pin.OUT).toggle
def marked(scene, items):
    show(scene, items)
    mark()
Scene.show = marked
run()
"""


def _drawing(twins: Twins, action: Action) -> tuple[float, float]:
    """The ms from a press to its first pixels, and to its last."""
    twins.pilot.do(action)
    twins.agree(f"on the {twins.pilot.where} screen")
    return twins.drawing_ms()


def _timed(twins: Twins, action: Action) -> float:
    return _drawing(twins, action)[1]


class _Bench:
    def __init__(self, uf2: Path, name: str) -> None:
        self.uf2 = uf2
        self.profile = find_profile(name) | LONG_SITE
        self.targets = _TARGETS.get(name, {})
        self.files = build_files(self.profile)

    def report(self, label: str, text: str, figure: float, target: str) -> None:
        """Print a row, and how its figure stands against this board's target, if it has one."""
        if target in self.targets:
            text += f" [{self.targets[target].judge(figure)}]"
        row(label, text)

    def report_ms(self, label: str, ms: float, target: str) -> None:
        self.report(label, f"{ms:,.1f} ms", ms, target)

    def report_spread(self, label: str, times: list[float], target: str) -> None:
        self.report(label, spread(times, " ms"), percentile(times, 0.5), target)

    def play(self, frame_bytes: int) -> None:
        """Power on, play a game with animation off, and then open each screen."""
        with resumed(self.uf2, self.profile, "Animation") as twins:
            pico = twins.pico
            self.report_ms("power-on to the resumed table", pico.bus.bursts[-1][1], "power-on")
            pico.run(300)
            row("SPI rate", f"{pico.bus.baud / 1e6:.1f} MHz")
            screens = self.menu_and_back(twins)  # while the table is nearly full
            self.moves(twins, frame_bytes)
            unlucky_ms = self.unlucky(twins)
            self.report_ms(
                "first pixels, for a press in a collection", unlucky_ms, "in a collection"
            )
            screens |= self.menus(twins)
            twins.agree("after the menus")
        screens |= self.endings()
        screens |= self.challenge()
        screens |= self.practice()
        screens |= self.tour()
        row("each screen, in ms", ", ".join(f"{name} {ms:.0f}" for name, ms in screens.items()))
        self.report_ms("a whole screen: the table", screens["the table"], "table")
        self.report_ms("the same, on the Tour", screens["a Tour table"], "table")
        self.report_ms("a whole screen: the menu", screens["the menu"], "screen")
        slowest = max(screens, key=screens.__getitem__)
        self.report_ms(f"slowest screen, with its code: {slowest}", screens[slowest], "screen")

    def moves(self, twins: Twins, frame_bytes: int) -> None:
        first_ms = []
        last_ms = []
        shares = []
        for move in LINE:
            twins.pilot.aim(MOVES.index(move))
            began, ended = _drawing(twins, "ok")
            first_ms.append(began)
            last_ms.append(ended)
            shares.append(twins.pico.panel.bytes_heard / frame_bytes)
        self.report_spread("press to the first changed pixels", first_ms, "first pixels")
        self.report_spread("a move fully drawn, animation off", last_ms, "move")
        row("bytes for a move, mean", f"{statistics.mean(shares):.1%} of a frame")

    def unlucky(self, twins: Twins) -> float:
        """The heap is collected straight after a picture. Press again just then."""
        pico = twins.pico
        pilot = twins.pilot
        pilot.do("undo", "undo")
        pilot.aim(MOVES.index(LINE[-2]))
        twins.repeat()
        pilot.do("ok")
        play, _ = pilot.presses.pop()
        pico.set_button(play, closed=True)
        while not twins.match() or pico.now() < pico.bus.bursts[-1][1]:
            pico.run(0.5)
        pico.set_button(play, closed=False)
        pico.run(3)  # for the loop to come round
        pilot.do("right")
        pico.bus.bursts.clear()
        pressed = pico.now()
        pico.press(*pilot.presses.pop(), 600)
        return pico.bus.bursts[0][0] - pressed

    def menu_and_back(self, twins: Twins) -> dict[str, float]:
        """Open the menu and close it, twice. Gives the ms until each was drawn."""
        steps: dict[str, Action] = {"the menu, first time": "menu", "a table": "back"}
        steps |= {"the menu": "menu", "the table": "back"}
        return {label: _timed(twins, action) for label, action in steps.items()}

    def menus(self, twins: Twins) -> dict[str, float]:
        """Open the screens of the menu. Gives the ms until each was drawn."""
        pilot = twins.pilot
        times = {}
        pilot.do("menu")
        for path in _PATHS:
            for label in path:
                if label != "Calendar":  # which accepting the date leads to
                    pilot.point_at(label)
                times[label] = _timed(twins, "ok")
            while pilot.where != "Menu":
                pilot.do("back")
            twins.agree("back at the menu")
        pilot.leave()
        twins.repeat()
        return times

    def endings(self) -> dict[str, float]:
        """Open the screens of a game that is lost. Gives the ms until each was first drawn."""
        times: dict[str, float] = {}

        def pause(label: str) -> None:
            twins.agree("before " + label)
            twins.pico.run(1500)  # for the save, and for presses to stop being hushed

        def open_by(action: Action, label: str) -> None:
            pause(label)
            frames.clear()
            pilot.do(action)
            twins.agree(label)
            times[label] = frames[0] - twins.pressed_at

        def lose(label: str) -> None:
            pilot.play("d" * len(pilot.game.stock))
            pilot.play_out()
            pause(label)
            pilot.do("draw")  # to see the table
            open_by("ok", label)

        with self.filming(0) as (twins, frames):
            pilot = twins.pilot
            lose("Result")
            open_by("hint", "Review")
            pilot.point_at(next(row[0] for row in pilot.screen.rows if "Move" in row[0]))
            open_by("ok", "a review's choice")
            pilot.leave()
            pilot.menu("Today's deal")
            pilot.do("ok", "ok")
            pause("a daily")
            pilot.agree()
            lose("a daily's result")
        return times

    def challenge(self) -> dict[str, float]:
        """Show the card for a game that is won. Gives the ms until its words were drawn."""
        with self.filming(len(LINE), "Animation") as (twins, frames):
            pilot = twins.pilot
            pilot.play_out()
            pilot.menu("This game")
            pilot.point_at("Challenge")
            twins.agree("before a challenge")
            twins.pico.run(1500)
            frames.clear()
            pilot.do("ok")
            twins.agree("at a challenge")
            self.report_ms(
                "a challenge, with its largest code", frames[-1] - twins.pressed_at, "code"
            )
            return {"Challenge": frames[0] - twins.pressed_at}

    def practice(self) -> dict[str, float]:
        """Open the screens of Practice, at its last ending. Gives the ms until each was drawn."""
        with resumed(self.uf2, self.profile, "Animation") as twins:
            pilot = twins.pilot
            pilot.do("menu")
            pilot.point_at("Practice")
            times = {"the themes": _timed(twins, "ok")}
            pilot.do("up")
            times["a theme's page"] = _timed(twins, "ok")
            times["its endings"] = _timed(twins, "ok")
            pilot.do("left", "left")
            times["an ending"] = _timed(twins, "ok")
            times["its idea"] = _timed(twins, "hint")
            pilot.do("undo")
            while pilot.where != "Lesson":
                pilot.do("ok")
            twins.repeat()  # it stops short of the hush's end, which would repaint the prompts
            # This is the move, the search and the reasoning, and then the screen of the idea again.
            self.report_ms("a wrong move in Practice, explained", twins.drawing_ms()[1], "reason")
            twins.agree("at a wrong move")
        return times

    def tour(self) -> dict[str, float]:
        """Play out the last hole of the Tour. Gives the ms until each screen was drawn."""
        with self.filming(0, "Animation") as (twins, frames):
            pilot = twins.pilot
            pilot.do("menu")
            pilot.point_at("Tour")
            times = {"the map": _timed(twins, "ok"), "another course on it": _timed(twins, "left")}
            pilot.do("right")
            times["a course"] = _timed(twins, "ok")
            times["its hole"] = _timed(twins, "ok")
            pilot.do("menu")
            times["a Tour table"] = _timed(twins, "back")
            pilot.play_out()
            for action in _AFTER_A_HOLE:
                twins.agree("at the end of a hole")
                twins.pico.run(1500)
                frames.clear()
                _timed(twins, action)
                times[f"a hole's {pilot.where.lower()}"] = frames[0] - twins.pressed_at
        return times

    @contextlib.contextmanager
    def filming(self, made: int, *settings: str) -> Iterator[tuple[Twins, list[float]]]:
        """The game this far along its line, and a list that gains the time of each frame."""
        with resumed(self.uf2, self.profile, *settings, main=False, on=LINE[:made]) as twins:
            frames = twins.pico.edges(_SPARE_PIN)
            twins.pico.start_code(for_board(_MARK_FRAMES, self.profile))
            twins.pico.wait_for_game()
            twins.pico.run(300)
            yield twins, frames
            twins.agree("after the animations")

    def animation(self) -> None:
        gaps: dict[str, list[float]] = defaultdict(list)
        first = []

        def film(label: str, ms: int) -> float:
            """Press OK, which acts as it goes down. Gives the ms until the first pixels."""
            twins.repeat()
            frames.clear()
            twins.pilot.do("ok")
            twins.repeat()
            twins.pico.run(ms)
            gaps[label] += [later - earlier for earlier, later in pairwise(frames[1:])]
            return twins.drawing_ms()[0]

        with self.filming(_FILMED.start) as (twins, frames):
            for move in LINE[_FILMED]:
                twins.pilot.aim(MOVES.index(move))
                long_run = twins.pilot.game.run() + 1 >= SPARKLING_RUN
                label = "a draw" if move == "d" else "a long run" if long_run else "a play"
                first.append(film(label, 150))
        with self.filming(len(LINE)) as (twins, frames):
            film("a play", 200)
            frames.clear()  # of the last look at the table
            twins.pico.run(CELEBRATION_MS + 700)
            gaps["the celebration"] = [later - earlier for earlier, later in pairwise(frames)]
            twins.pilot.menu("New game", "Deal number")
            twins.pilot.do("up")
            film("dealing", 800)
            twins.pilot.menu("Tour")
            twins.pilot.do("ok", "left", "ok")  # to another hole than the one in progress
            film("dealing on the Tour", 800)
            for _ in range(6):
                film("a move on the Tour", 150)
        self.report_spread("press to the first pixels, animation on", first, "first pixels")
        for label, times in gaps.items():
            rate = 1000 / statistics.mean(times)
            text = f"{rate:.1f} frames/s; longest frame {max(times):.0f} ms"
            self.report("animation: " + label, text, rate, "frames")

    def baseline(self) -> int:
        """Send one frame, with no painting. Gives the bytes that it takes."""
        files = {name: self.files[name] for name in self.files if name != "main.py"}
        with Pico(self.uf2, self.profile, make_file_system(self.uf2, files)) as pico:
            pico.start_code(for_board(_ONE_FRAME, self.profile))
            pico.output(4000)
        bursts = pico.bus.bursts
        row("baseline: sending one whole frame", f"{bursts[-1][1] - bursts[0][0]:.1f} ms")
        return pico.panel.bytes_heard


def _measure(uf2: Path, name: str) -> str:
    bench = _Bench(uf2, name)
    with contextlib.redirect_stdout(io.StringIO()) as text:
        print("Screen of {} ({}x{}), {}".format(name, *bench.profile["size"], on_the_chip(uf2)))
        bench.play(frame_bytes=bench.baseline())
        bench.animation()
    return text.getvalue()


def run(uf2: Path) -> None:
    with worker_pool() as pool:
        for text in pool.map(partial(_measure, uf2), _BOARDS):
            print(text, end="", flush=True)
