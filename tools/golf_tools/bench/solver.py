"""The desktop solver on one core, beside black-hole-solver on the same deals."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from golf_core import Game
from golf_tools.bench.report import row
from golf_tools.errors import CheckFailed, UsageError
from golf_tools.solver.best import solve
from golf_tools.solver.board_file import write_board

_DEALS = range(1, 201)
_PEER_FLAGS = {
    "standard": ("--queens-on-kings", "--no-wrap-ranks"),
    "relaxed": ("--queens-on-kings", "--wrap-ranks"),
    "dead-king": ("--no-queens-on-kings", "--no-wrap-ranks"),
}


def _ours(rules: str, *, lines: bool) -> tuple[float, list[bool]]:
    """The median ms a deal over five runs, dealing included, and which deals can be won."""
    times = []
    for _ in range(5):
        begun = time.perf_counter()
        solutions = solve([Game(deal, rules) for deal in _DEALS], lines=lines)
        times.append((time.perf_counter() - begun) * 1000 / len(_DEALS))
    return statistics.median(times), [solution.best <= 0 for solution in solutions]


def _peer(peer: Path, rules: str) -> tuple[float, list[bool]]:
    """The mean ms a deal, less the time that the peer takes to start, and its verdicts."""

    def call(*arguments: str) -> tuple[float, str]:
        begun = time.perf_counter()
        done = subprocess.run([peer.resolve(), *arguments], capture_output=True, text=True)
        return time.perf_counter() - begun, done.stdout

    seconds = 0.0
    verdicts = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.txt")
        for deal in _DEALS:
            path.write_text(write_board(Game(deal, rules)) + "\n")
            taken, said = call("--game", "golf", *_PEER_FLAGS[rules], str(path))
            if "Solved!" not in said and "Unsolved!" not in said:
                raise UsageError(f"{peer} gave no verdict: --peer takes black-hole-solve's path")
            seconds += taken - call("--version")[0]
            verdicts.append("Solved!" in said)
    return seconds * 1000 / len(_DEALS), verdicts


def run(peer: Path | None) -> None:
    print(f"Solver, ms a deal on one core over deals {_DEALS[0]}-{_DEALS[-1]}", flush=True)
    solve([Game(1)], lines=True)  # compiling is not timed
    for rules in _PEER_FLAGS:
        score_ms, verdicts = _ours(rules, lines=False)
        line_ms, _ = _ours(rules, lines=True)
        figure = f"best score {score_ms:.2f}, with its line {line_ms:.2f}"
        if peer:
            peer_ms, peer_verdicts = _peer(peer, rules)
            if peer_verdicts != verdicts:
                raise CheckFailed(f"the peer's verdicts differ from ours under {rules} rules")
            figure += (
                f"; peer {peer_ms:.0f}: {peer_ms / score_ms:.0f} and {peer_ms / line_ms:.0f} times"
            )
        row(rules, figure)
