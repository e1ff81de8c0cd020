"""How often a review can say why, and how soon it is ready on an emulated RP2040."""

import tempfile
from functools import partial
from itertools import pairwise, product
from pathlib import Path

from golf_core.advice.choice import CREDIT
from golf_core.advice.review import Review
from golf_core.deals.deal_table import look_up
from golf_core.game.position import Game
from golf_core.game.rules import RULE_SETS
from golf_tools.bench.report import on_the_chip, percentile, row, spread
from golf_tools.bench.resumed import full_simulator, twins_of
from golf_tools.build.linking import for_board
from golf_tools.errors import CheckFailed
from golf_tools.players import models
from golf_tools.players.compiled import compiled_caddie
from golf_tools.players.games import fair_games
from golf_tools.profiles import find_profile
from golf_tools.workers import worker_pool

_PLAYERS = {"careless": models.CARELESS, "planner": models.PLANNER}
_COUNTED = 900  # games, by each player under each rule set
_TIMED = 12  # Standard games, by each player
_BOARD = "picopad"
_LIMIT_S = 8  # for the median
_SPARE_PIN = 23

# The game as it is, but with a pin that changes whenever the main loop looks for a press.
_MARK_STEPS = f"""
import machine
from golf_firmware.app import App
from golf_firmware.start import run
step, mark = App.step, machine.Pin({_SPARE_PIN}, machine.Pin.OUT).toggle
def marked(app):
    mark()
    return step(app)
App.step = marked
run()
"""


def _shares(rules_index: int, player: int) -> str:
    named = counted = longer = 0
    for game in fair_games(player, RULE_SETS[rules_index], _COUNTED):
        review = Review(game, look_up(game.deal, game.rule_set)[0], is_fair=True)
        review.do_all(compiled_caddie())
        for choice, reason in review.lessons:
            named += 1
            if reason:
                counted += 1
            elif choice.kind != CREDIT and len(choice.other) > len(choice.played):
                longer += 1
    return f"{counted / named:.0%} of {named:,}; {(counted + longer) / named:.0%} with a longer run"


def _timed(uf2: Path, game: Game) -> tuple[float, float]:
    """The seconds from the press to the finished review, and the ms of its longest step."""
    profile = find_profile(_BOARD)
    with tempfile.TemporaryDirectory() as folder:
        pilot = full_simulator(profile, Path(folder))
        pilot.deal(game.deal)
        pilot.play(game.moves)
        with twins_of(uf2, pilot, Path(folder), main=False) as twins:
            pico = twins.pico
            steps = pico.edges(_SPARE_PIN)
            pico.start_code(for_board(_MARK_STEPS, profile))
            pico.wait_for_game()
            pico.run(1500)
            twins.pilot.do("hint")
            twins.agree(f"the review of deal {game.deal}")
    _, last_pixels = twins.drawing_ms()
    ready_at = twins.pressed_at + last_pixels
    # The first of these steps opens the screen.
    during = [at for at in steps if twins.pressed_at < at < ready_at]
    gaps = [later - earlier for earlier, later in pairwise(during[1:])]
    return last_pixels / 1000, max(gaps)


def _speed(uf2: Path) -> None:
    print(f"Reviews on {_BOARD}, {on_the_chip(uf2)}", flush=True)
    for name, player in _PLAYERS.items():
        with worker_pool() as pool:
            timed = list(pool.map(partial(_timed, uf2), fair_games(player, RULE_SETS[0], _TIMED)))
        seconds = [ready for ready, _ in timed]
        row(f"{_TIMED} {name} games, until ready", spread(seconds, " s"))
        row("the longest that a press could wait", f"{max(wait for _, wait in timed):.0f} ms")
        if percentile(seconds, 0.5) > _LIMIT_S:
            raise CheckFailed(f"a review takes over {_LIMIT_S} s at the median")


def run(uf2: Path | None) -> None:
    if uf2:
        _speed(uf2)
    print(f"Choices with a reason, in the reviews of {_COUNTED} games of fair deals", flush=True)
    for rule_set, (name, player) in product(RULE_SETS, _PLAYERS.items()):
        row(f"{rule_set.title}, {name}", _shares(rule_set.index, player))
