"""A choice between two runs, as a review or a hint tells of it."""

from collections import namedtuple

# The kinds of choice.
MISTAKE = 0  # by the caddie's estimate, its own run was better
TURNING_POINT = 1  # the last choice of a lost fair deal from which the caddie still clears
CREDIT = 2  # the player passed up a longer run, and that paid

# After `made` moves, the player finished the run with `played`. `other` is the caddie's run or, for
# a credit, the longer one. `halves` is what the choice cost or saved, in half points. For a
# close call it is 0, or -1 if the estimate even leans towards the player's run.
Choice = namedtuple("Choice", "made kind played other halves")
