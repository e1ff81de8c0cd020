"""How many presses a move takes, playing best lines on the simulator."""

import tempfile
from pathlib import Path

from golf_core import Game
from golf_core.deals import deal_table
from golf_core.game.rules import RULE_SETS
from golf_tools.bench.report import row
from golf_tools.profiles import find_profile
from golf_tools.sim.desktop import Simulator
from golf_tools.sim.pilot import Pilot
from golf_tools.solver.best import solve

_DEALS = 25  # of each rule set


def run() -> None:
    print(
        f"Presses a move, over the best lines of {_DEALS * len(RULE_SETS)} table deals", flush=True
    )
    games = [
        Game(deal_table.nth(rule_set, deal_table.PLAIN, n), rule_set.name)
        for rule_set in RULE_SETS
        for n in range(_DEALS)
    ]
    lines = [solution.moves or "" for solution in solve(games, lines=True)]
    for label, name in (("with a stick", "waveshare-1.3"), ("with four buttons", "display-pack")):
        with tempfile.TemporaryDirectory() as folder:
            sim = Simulator(find_profile(name), Path(folder))
            sim.app.start()
            pilot = Pilot(sim)
            pilot.change("Animation")
            pilot.presses.clear()
            for game, line in zip(games, lines, strict=True):
                sim.services.player.deal(game.deal, game.rule_set)
                sim.services.flow.home()
                pilot.play(line)
        row(label, f"{len(pilot.presses) / sum(map(len, lines)):.2f}")
