"""How well the caddie plays beside the model players, and how soon it answers on an RP2040."""

import ast
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from golf_core import Game
from golf_core.game.rules import RULE_SETS
from golf_tools.bench.report import on_the_chip, row, spread
from golf_tools.build.board import build_files
from golf_tools.build.linking import for_board
from golf_tools.emulator.pico import Pico, make_file_system
from golf_tools.errors import CheckFailed
from golf_tools.players import models
from golf_tools.players.compiled import compiled_caddie, follow
from golf_tools.profiles import DEFAULT, find_profile
from golf_tools.solver.pool import over_deals
from golf_tools.workers import worker_pool

_DEALS = range(1, 20_001)  # it was trained on no numbered deal
_PLAYERS = {"careless": models.CARELESS, "planner": models.PLANNER, "learnt": models.LEARNT}
_TIMED = range(1, 13)  # Standard deals, each played to its end
_SCOUTED = range(1, 1001)  # of each rule set, for the positions with most work
_HARDEST = 4

_ON_THE_CHIP = """
import gc, time
from golf_core.advice.caddie import Caddie
from golf_core.game.position import replay
caddie = Caddie()
def answer(game):
    gc.collect()
    longest, begun = 0, time.ticks_us()
    caddie.start(game)
    done = False
    while not done:
        before = time.ticks_us()
        done = caddie.step()
        longest = max(longest, time.ticks_diff(time.ticks_us(), before))
    choice = len(game.legal_moves().rstrip("d")) > 1
    print((caddie.move, choice, time.ticks_diff(time.ticks_us(), begun), longest))
def follow(deal, rules, moves, count):
    game = replay(deal, rules, moves)
    for _ in range(count):
        answer(game)
        game.play(caddie.move)
"""


class _Task(NamedTuple):
    deal: int
    rules: str
    made: str  # the moves that come first
    advised: str  # and those that the caddie must then advise


class _Answer(NamedTuple):
    move: str
    had_a_choice: bool
    us: int
    longest_slice_us: int


def _scores(rules: str, deals: range) -> list[int]:
    return [follow(compiled_caddie(), Game(deal, rules)) for deal in deals]


def _strength() -> None:
    print(f"Cleared, and mean score, over deals 1 to {len(_DEALS):,}", flush=True)
    for rule_set in RULE_SETS:
        found = {name: models.scores(p, rule_set, _DEALS)[:, 0] for name, p in _PLAYERS.items()}
        found["caddie"] = np.array(list(over_deals(partial(_scores, rule_set.name), _DEALS, None)))
        for name, scores in found.items():
            row(f"{rule_set.title}, {name}", f"{np.mean(scores <= 0):.1%}, {np.mean(scores):.2f}")


def _whole_game(deal: int, rules: str) -> _Task:
    game = Game(deal, rules)
    follow(compiled_caddie(), game)
    return _Task(deal, rules, made="", advised=game.moves)


def _most_work(rules: str, deals: range) -> list[tuple[int, _Task]]:
    """Each game's hardest choice, after the work that it took."""
    caddie = compiled_caddie()
    found = []
    for deal in deals:
        game = Game(deal, rules)
        choices = []
        while game.legal_moves():
            caddie.start(game)
            while not caddie.step():
                pass
            choices.append((int(caddie.work), _Task(deal, rules, game.moves, caddie.move)))
            game.play(caddie.move)
        found.append(max(choices))
    return found


def script(call: str) -> str:
    return for_board(_ON_THE_CHIP + call)


def _call(uf2: Path, call: str) -> str:
    """What a function of the script prints on the chip."""
    profile = find_profile(DEFAULT)
    files = build_files(profile)
    del files["main.py"]
    with Pico(uf2, profile, make_file_system(uf2, files)) as pico:
        pico.start_code(script(call))
        return pico.output(600_000)


def _time(uf2: Path, task: _Task) -> list[_Answer]:
    printed = _call(uf2, f"follow({task.deal}, {task.rules!r}, {task.made!r}, {len(task.advised)})")
    answers = [_Answer(*ast.literal_eval(line)) for line in printed.splitlines()]
    if "".join(answer.move for answer in answers) != task.advised:
        raise CheckFailed(
            f"the emulated chip's caddie gave other advice, in {task.rules} deal {task.deal}"
        )
    return answers


def _speed(uf2: Path) -> None:
    print(f"The caddie's answers, {on_the_chip(uf2)}", flush=True)
    scouted = [
        found
        for rule_set in RULE_SETS
        for found in over_deals(partial(_most_work, rule_set.name), _SCOUTED, None)
    ]
    tasks = [task for _, task in sorted(scouted)[-_HARDEST:]]
    tasks += [_whole_game(deal, "standard") for deal in _TIMED]
    with worker_pool() as pool:
        timed = [answer for answers in pool.map(partial(_time, uf2), tasks) for answer in answers]
    in_games = timed[_HARDEST:]
    moves = [answer.us / 1000 for answer in in_games]
    choices = [answer.us / 1000 for answer in in_games if answer.had_a_choice]
    row(f"every move of {len(_TIMED)} games ({len(moves)})", spread(moves, " ms"))
    row(f"those with a choice of cards ({len(choices)})", spread(choices, " ms"))
    hardest = ", ".join(f"{answer.us / 1000:,.0f}" for answer in timed[:_HARDEST])
    row(f"the most work in {len(scouted):,} games", hardest + " ms")
    row("longest slice", f"{max(answer.longest_slice_us for answer in timed) / 1000:.1f} ms")


def run(uf2: Path | None) -> None:
    if uf2:
        _speed(uf2)
    _strength()
