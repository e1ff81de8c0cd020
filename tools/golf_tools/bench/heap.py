"""Where a Pico W's heap goes, and how full it gets, on the largest panel."""

import re
from collections.abc import Iterator
from pathlib import Path

from golf_core.deals.endings import PER_THEME
from golf_firmware import READY
from golf_tools.bench.report import kilobytes, on_the_chip, row
from golf_tools.bench.resumed import LINE, LONG_SITE, resumed
from golf_tools.build.board import build_files
from golf_tools.build.linking import bundles, for_board
from golf_tools.emulator.pico import Pico, make_file_system
from golf_tools.emulator.twins import Twins
from golf_tools.errors import CheckFailed
from golf_tools.profiles import find_profile
from golf_tools.sim.pilot import Pilot

_BOARD = "picocalc"
# A Pico W's heap on MicroPython 1.29. Under an earlier release, ballast takes up the difference.
_BUDGET = 193_000
_LEAST_FREE = 20 * 1024

# Names and their pools are counted apart, since they stay when a bundle is unloaded.
_BY_BUNDLE = """
import gc, micropython
def count():
    gc.collect()
    print(gc.mem_alloc(), end=" ")
    micropython.qstr_info()
def weigh(make, *arguments):
    count()
    made = make(*arguments)
    count()
for name in %r:
    weigh(__import__, name)
from golf_core.loader import load_bundle
for number in range(%d):
    weigh(load_bundle, number)
from golf_core import Search
from golf_firmware.gfx.scene import Scene
from golf_firmware.gfx.layout import Layout
weigh(Search)
weigh(Layout, 320, 320)
weigh(Scene, None, None, None)
"""
# The game as it is, but collecting and counting after every picture and write, and some slices.
_WATCH = """
import gc
gc.collect()
ballast = bytearray(max(0, gc.mem_free() + gc.mem_alloc() - %d))
from golf_core.advice.coach import Coach
from golf_firmware.gfx.scene import Scene
from golf_firmware.start import run
from golf_firmware.storage.folder import FlashFolder
def watch(owner, name, every=1):
    method, calls = getattr(owner, name), [0]
    def watched(*arguments):
        result = method(*arguments)
        calls[0] += 1
        if result is not False and calls[0] %% every == 0:  # False: the coach had nothing to do
            gc.collect()
            print("heap", gc.mem_alloc() - len(ballast))
        return result
    setattr(owner, name, watched)
watch(Coach, "step", 16)
watch(Scene, "show")
watch(FlashFolder, "replace")
run()
"""


def _by_bundle(uf2: Path) -> None:
    profile = find_profile(_BOARD)
    linked = bundles(profile)
    files = build_files(profile)
    del files["main.py"]
    with Pico(uf2, profile, make_file_system(uf2, files)) as pico:
        pico.start_code(for_board(_BY_BUNDLE % (linked.roots, len(linked.packed)), profile))
        counts = re.findall(r"(\d+) qstr pool: .*n_total_bytes=(\d+)", pico.output(20_000))
    held = [int(heap) - int(names) for heap, names in counts]
    steps = [after - before for before, after in zip(held[::2], held[1::2], strict=True)]
    row("MicroPython and littlefs", kilobytes(held[0]))
    row("the search's memory, descent and sweep", kilobytes(steps[-3]))
    row("fonts, layout and art", kilobytes(steps[-2]))
    row("the scene", kilobytes(steps[-1]))
    for name, size in zip(linked.roots + linked.packed, steps, strict=False):
        row(name.partition(".")[2] or name, kilobytes(size))


def _visit(pilot: Pilot) -> Iterator[str]:
    """The screens that take most, each with all that can be open under it."""
    pilot.do("hint", "ok")
    yield "during a hint"
    pilot.do("menu")
    for path in (
        ("Today's deal", "ok", "ok"),  # the date, the calendar, and leaving the daily
        ("Round of nine", "Round number", "up", "ok"),
        ("Round of nine", "Scorecard"),
        ("New game", "Deal number", "up", "ok"),
        ("This game", "Unseen cards"),
        ("Records", "Standard", "ok"),
        ("Tour", "ok", "up", "ok"),
        ("Settings", "Set the date"),
        ("How to play", "Scoring"),
    ):
        for step in path:
            if step[0].isupper():
                pilot.choose(step)
            else:
                pilot.do("up" if step == "up" else "ok")
        yield "under " + ", ".join(step for step in path if step[0].isupper())
        while pilot.where != "Menu":
            pilot.do("back")
    pilot.choose("Today's deal")
    pilot.do("back")
    pilot.choose("This game", "Show me")
    pilot.do("ok", "back")
    yield "in Show me"
    pilot.play("d" * len(pilot.game.stock))
    pilot.play_out()
    yield "at a result"
    pilot.do("hint")
    yield "in its review"
    pilot.choose(next(row[0] for row in pilot.screen.rows if "Move" in row[0]))
    yield "at a choice of the review"
    pilot.do("back")
    pilot.choose("Go back")
    pilot.do("undo", "hint")  # off the win that was found, so that the search is needed again
    yield "during a hint after all that"
    pilot.change("Hints from", "Show if winnable")
    pilot.do("hint")
    yield "with the caddie and Show if winnable"
    while ("hint", "Why") not in pilot.screen.prompts():
        pilot.do("ok", "hint")
    pilot.do("hint")
    yield "at the caddie's reason"
    pilot.do("ok")  # its run stays marked under all that follows
    pilot.menu("Settings", "Set the date")
    yield "with the caddie, under Settings"
    pilot.leave()
    pilot.menu("Records", "Recent games")
    pilot.do("ok")
    yield "in the review of a recent game"
    pilot.do("down", "down", "ok")
    yield "at a choice of a recent game"
    pilot.do("back")
    pilot.choose("Challenge")
    yield "at its challenge"


def _practise(pilot: Pilot) -> Iterator[str]:
    """The last ending of the last theme, with animation on."""
    pilot.menu("Practice", "Hold a card back")
    yield "at the page of a theme"
    pilot.do("ok")
    pilot.pick(PER_THEME - 1)
    yield "at an ending"
    pilot.do("hint")
    yield "at its idea"
    pilot.do("undo")  # which, unlike OK, is never hushed
    while pilot.where != "Lesson":
        pilot.do("ok")
    yield "at a wrong move in it"
    pilot.do("undo")
    while pilot.where == "PracticeTable":
        pilot.do("hint", "ok")
    yield "as it is solved"


def _clear(pilot: Pilot) -> Iterator[str]:
    """From a move before the end, with animation on."""
    pilot.follow_hints()
    yield "in the celebration of a clear"
    pilot.menu("This game", "Challenge")
    yield "at a challenge"
    pilot.leave()
    pilot.do("left")
    yield "as it is dealt again"


def _on_tour(pilot: Pilot) -> Iterator[str]:
    """The last hole, whose clear wins the Tour."""
    pilot.menu("Tour")
    yield "at the map"
    pilot.do("ok", "ok")
    pilot.do("hint")
    yield "during a hint on the Tour"
    pilot.follow_hints()
    yield "in the celebration of a hole"
    pilot.do("ok")
    yield "in the celebration of the Tour"


def _peak(twins: Twins, tour: Iterator[str]) -> int:
    pico = twins.pico
    pico.start_code(for_board(_WATCH % _BUDGET, pico.profile))
    peaks = [_most(pico.wait_for(READY, 20_000))]
    row("peak at power-on", kilobytes(peaks[0]))
    for label in tour:
        twins.agree(label)
        peaks.append(_most(pico.heard.decode()))
        pico.heard = b""
        row("peak " + label, kilobytes(peaks[-1]))
    return max(peaks)


def _most(said: str) -> int:
    return max(map(int, re.findall(r"heap (\d+)", said)))


def _names(pico: Pico) -> list[int]:
    """Stops the game, and counts the pools of names, the names and their bytes."""
    pico.type(b"\x03")
    pico.wait_for(">", 2000)
    pico.start_code("import micropython; micropython.qstr_info()")
    return [int(n) for n in re.findall(r"(?:pool|qstr|total_bytes)=(\d+)", pico.output(1000))]


def _peaks(uf2: Path) -> None:
    profile = find_profile(_BOARD) | LONG_SITE
    with resumed(uf2, profile, main=False, on=LINE) as twins:
        peak = _peak(twins, _clear(twins.pilot))
    with resumed(uf2, profile, main=False) as twins:
        peak = max(peak, _peak(twins, _practise(twins.pilot)))
    with resumed(uf2, profile, main=False) as twins:
        peak = max(peak, _peak(twins, _on_tour(twins.pilot)))
    with resumed(uf2, profile, "Animation", main=False) as twins:
        peak = max(peak, _peak(twins, _visit(twins.pilot)))
        pools, names, size = _names(twins.pico)
    row("names and their pools", f"{kilobytes(size)}: {names:,} in {pools} pools")
    row(f"free at the tightest, of {_BUDGET:,} bytes", kilobytes(_BUDGET - peak))
    if _BUDGET - peak < _LEAST_FREE:
        raise CheckFailed(f"less than {kilobytes(_LEAST_FREE)} of the heap stays free")


def run(uf2: Path) -> None:
    print(f"Heap of {_BOARD} (320x320), {on_the_chip(uf2)}", flush=True)
    _by_bundle(uf2)
    _peaks(uf2)
