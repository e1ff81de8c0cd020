"""How long a hint takes on an emulated RP2040, from a cold search."""

import ast
import csv
from functools import partial
from pathlib import Path
from typing import NamedTuple

from golf_core import Search
from golf_core.game.position import replay
from golf_tools.bench.report import on_the_chip, row, spread
from golf_tools.build.board import build_files, for_board
from golf_tools.emulator.pico import Pico, make_image
from golf_tools.errors import CheckFailed
from golf_tools.profiles import DEFAULT, find_profile
from golf_tools.workers import worker_pool

POSITIONS = Path(__file__).with_name("positions.csv")

_ON_THE_CHIP = """
import gc, time
from golf_core import Search
from golf_core.game.position import replay
def answer(search, game):
    longest, begun = 0, time.ticks_us()
    search.start(game)
    done = False
    while not done:
        before = time.ticks_us()
        done = search.step()
        longest = max(longest, time.ticks_diff(time.ticks_us(), before))
    return time.ticks_diff(time.ticks_us(), begun), longest
def follow(position):
    gc.collect()
    search, game = Search(), replay(*position)
    times = [answer(search, game)]
    won = search.move is not None
    while search.move and game.cards_left:
        game.play(search.move)
        if game.cards_left:
            times.append(answer(search, game))
    print((won, game.score(), times))
"""


class Row(NamedTuple):
    deal: int
    rules: str
    moves: str
    best: int


def positions() -> list[Row]:
    with open(POSITIONS, newline="") as file:
        rows = csv.DictReader(file)
        return [Row(int(r["deal"]), r["rules"], r["moves"], int(r["best"])) for r in rows]


def work_of(position: Row) -> int:
    search = Search()
    search.start(replay(*position[:3]))
    while not search.step():
        pass
    return search.work


def script(rows: list[Row]) -> str:
    return for_board(f"{_ON_THE_CHIP}for p in {[tuple(r[:3]) for r in rows]!r}: follow(p)")


def _time(uf2: Path, image: bytes, rows: list[Row]) -> list[list[tuple[int, int]]]:
    """For each row, the µs and longest slice of its first hint and of each later one."""
    with Pico(uf2, find_profile(DEFAULT), image) as pico:
        pico.start_code(script(rows))
        results = [ast.literal_eval(line) for line in pico.output(600_000).splitlines()]
    for position, (won, score, _) in zip(rows, results, strict=True):
        if won != (position.best <= 0) or won != (score <= 0):
            raise CheckFailed(f"a wrong hint on the emulated chip, from {position}")
    return [times for _, _, times in results]


def run(uf2: Path) -> None:
    rows = positions()
    files = build_files(find_profile(DEFAULT))
    image = make_image(uf2, {n: files[n] for n in files if n.startswith("golf_core/")})
    print(f"Hints, {on_the_chip(uf2)}", flush=True)
    with worker_pool() as pool:
        work = list(pool.map(work_of, rows, chunksize=20))
        row(f"work on {len(rows)} positions, in whole slices", spread(work, "", 0))
        sample = rows[::10]
        hardest = [r for _, r in sorted(zip(work, rows, strict=True))[-5:]]
        batches = [sample[n : n + 10] for n in range(0, len(sample), 10)] + [[r] for r in hardest]
        timed = [t for batch in pool.map(partial(_time, uf2, image), batches) for t in batch]
    first = [times[0][0] / 1000 for times in timed]
    later = [us / 1000 for times in timed for us, _ in times[1:]]
    row(f"first hint, every tenth position ({len(sample)})", spread(first[: len(sample)], " ms"))
    row("first hint, the five with most work", ", ".join(f"{ms:,.0f}" for ms in first[-5:]) + " ms")
    row(f"later hints along those wins ({len(later)})", spread(later, " ms"))
    row("longest slice", f"{max(us for times in timed for _, us in times) / 1000:.1f} ms")
