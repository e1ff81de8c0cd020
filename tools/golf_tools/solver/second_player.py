"""A check on the grades that shares nothing with the grading player.

It plays through `golf_core`, one card at a time, and never looks past the next card.
"""

import random

from golf_core import Game
from golf_core.deals import deal_table
from golf_core.game.rules import RuleSet


def clears(game: Game, rng: random.Random) -> bool:
    """Play a deal from its start, favouring a card that keeps the run going."""
    game.seek(0)
    while legal := game.legal_moves():
        plays = legal.replace("d", "")
        if len(plays) > 1:
            weights = []
            for move in plays:
                game.play(move)
                weights.append(4 if game.legal_moves().replace("d", "") else 1)
                game.undo()
            plays = rng.choices(plays, weights)[0]
        game.play(plays or "d")
    return game.score() <= 0


def clear_rate(rule_set: RuleSet, level: int, deals: int, tries: int) -> float:
    """The share of games cleared over a seeded sample of the table's deals of one grade."""
    rng = random.Random(level)
    games = [
        Game(deal, rule_set.name) for deal in deal_table.pick(rule_set, (level,), level, deals)
    ]
    return sum(clears(game, rng) for game in games for _ in range(tries)) / (deals * tries)
