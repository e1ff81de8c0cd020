"""How the model players, and a player who only presses OK, get on at a hole.

A *rate* is a whole number of games in a thousand, so that every machine chooses the same holes.
"""

from typing import NamedTuple

import numpy as np

from golf_core.game.position import MOVES, Game
from golf_firmware.table.cursor import first_stop
from golf_tools.players.models import CARELESS, PLANNER, VARIED, scores
from golf_tools.tour.holes_file import Hole

ALWAYS = 1000  # as a rate
OPENING_COURSES = 2  # on these, following the cursor may make par
GENTLE_HOLES = 3  # at the start of the Tour


class Rates(NamedTuple):
    careless_clears: int
    planner_clears: int
    varied_makes_par: int
    varied_beats_par: int


def rates(hole: Hole, plays: int, seed: int) -> Rates:
    careless, planner, varied = (
        scores(player, hole.rule_set, [hole.deal], plays, seed)
        for player in (CARELESS, PLANNER, VARIED)
    )
    outcomes = (careless <= 0, planner <= 0, varied <= hole.par, varied < hole.par)
    return Rates(*(int(np.count_nonzero(each)) * ALWAYS // plays for each in outcomes))


def cursor_score(hole: Hole) -> int:
    """The score of a player who takes whatever the cursor offers, to the end."""
    game = Game(hole.deal, hole.rule_set.name)
    while legal := game.legal_moves():
        game.play(MOVES[first_stop(game, legal)])
    return game.score()
