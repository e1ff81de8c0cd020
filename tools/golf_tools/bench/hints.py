"""How long a hint takes on an emulated RP2040, from a cold search that the coach has made."""

import ast
import csv
from functools import partial
from pathlib import Path
from typing import NamedTuple

from golf_core import Search
from golf_core.game.position import replay
from golf_tools.bench.report import on_the_chip, row, spread
from golf_tools.build.board import build_files
from golf_tools.build.linking import for_board
from golf_tools.emulator.pico import Pico, make_file_system
from golf_tools.errors import CheckFailed
from golf_tools.profiles import DEFAULT, find_profile
from golf_tools.workers import worker_pool

POSITIONS = Path(__file__).with_name("positions.csv")

_ON_THE_CHIP = """
import builtins, gc, time
from golf_core.advice.coach import Coach
from golf_core.game.position import replay
loads, real_import = [], __import__
def noted_import(*arguments):
    loads.append(None)
    return real_import(*arguments)
builtins.__import__ = noted_import
def answer(search, game):
    longest, begun = [0, 0], time.ticks_us()  # of the slices that load no code, and that do
    search.start(game)
    done = False
    while not done:
        loads.clear()
        before = time.ticks_us()
        done = search.step()
        took = time.ticks_diff(time.ticks_us(), before)
        longest[bool(loads)] = max(longest[bool(loads)], took)
    return time.ticks_diff(time.ticks_us(), begun), longest[0], longest[1]
def follow(position):
    gc.collect()
    coach, game = Coach(), replay(*position)
    begun = time.ticks_us()
    search = coach.search()
    loading = time.ticks_diff(time.ticks_us(), begun)
    times = [answer(search, game)]
    won = search.move is not None
    while search.move and game.cards_left:
        game.play(search.move)
        if game.cards_left:
            times.append(answer(search, game))
    print((won, game.score(), loading, times))
"""
_HARDEST = 5
_BATCH = 10  # positions for each power-on


class Sample(NamedTuple):
    """A position to ask for a hint in."""

    deal: int
    rules: str
    moves: str
    best: int


class _Hint(NamedTuple):
    us: int
    longest_slice_us: int
    longest_load_us: int  # in changing between the descent and the sweep


def positions() -> list[Sample]:
    with open(POSITIONS, newline="") as file:
        return [
            Sample(int(line["deal"]), line["rules"], line["moves"], int(line["best"]))
            for line in csv.DictReader(file)
        ]


def work_of(sample: Sample) -> int:
    search = Search()
    search.start(replay(sample.deal, sample.rules, sample.moves))
    while not search.step():
        pass
    return search.work


def hardest(samples: list[Sample], work: list[int]) -> list[Sample]:
    """The five that take the most work, with the hardest last."""
    return [sample for _, sample in sorted(zip(work, samples, strict=True))[-_HARDEST:]]


def script(samples: list[Sample]) -> str:
    arguments = [(sample.deal, sample.rules, sample.moves) for sample in samples]
    return for_board(f"{_ON_THE_CHIP}for p in {arguments!r}: follow(p)")


def _time(uf2: Path, file_system: bytes, samples: list[Sample]) -> list[tuple[int, list[_Hint]]]:
    """For each position: the µs to load the search, and each hint from there along the win."""
    with Pico(uf2, find_profile(DEFAULT), file_system) as pico:
        pico.start_code(script(samples))
        results = [ast.literal_eval(line) for line in pico.output(600_000).splitlines()]
    games = []
    for sample, (won, score, loading_us, times) in zip(samples, results, strict=True):
        if won != (sample.best <= 0) or won != (score <= 0):
            raise CheckFailed(f"a wrong hint on the emulated chip, from {sample}")
        games.append((loading_us, [_Hint(*figures) for figures in times]))
    return games


def run(uf2: Path) -> None:
    samples = positions()
    tenths = samples[::10]
    files = build_files(find_profile(DEFAULT))
    file_system = make_file_system(uf2, {n: files[n] for n in files if n.startswith("golf_core/")})
    print(f"Hints, {on_the_chip(uf2)}", flush=True)
    with worker_pool() as pool:
        work = list(pool.map(work_of, samples, chunksize=20))
        row(f"work on {len(samples)} positions, in whole slices", spread(work, "", 0))
        batches = [tenths[first : first + _BATCH] for first in range(0, len(tenths), _BATCH)]
        batches += [[sample] for sample in hardest(samples, work)]
        timed = [
            game for batch in pool.map(partial(_time, uf2, file_system), batches) for game in batch
        ]
    games = [hints for _, hints in timed]
    first_ms = [game[0].us / 1000 for game in games]
    later_ms = [hint.us / 1000 for game in games for hint in game[1:]]
    hardest_ms = ", ".join(f"{ms:,.0f}" for ms in first_ms[len(tenths) :])
    longest_slice_us = max(hint.longest_slice_us for game in games for hint in game)
    longest_load_us = max(hint.longest_load_us for game in games for hint in game)
    row(f"first hint, every tenth position ({len(tenths)})", spread(first_ms[: len(tenths)], " ms"))
    row("first hint, the five with most work", hardest_ms + " ms")
    row(f"later hints along those wins ({len(later_ms)})", spread(later_ms, " ms"))
    row("loading the search, after another screen", spread([us / 1000 for us, _ in timed], " ms"))
    row("loading its other method, worst", f"{longest_load_us / 1000:.1f} ms")
    row("longest slice", f"{longest_slice_us / 1000:.1f} ms")
