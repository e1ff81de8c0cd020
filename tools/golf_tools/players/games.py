"""Whole games by the model players, with their moves."""

from golf_core.deals import deal_table
from golf_core.game.cards import COLUMNS
from golf_core.game.position import MOVES, Game
from golf_core.game.rules import RuleSet
from golf_tools.players import models
from golf_tools.players.compiled import height_in


def _play_to(game: Game, heights: list[int]) -> bool:
    """Play a whole run that leaves the columns this high. False if there is none."""
    plays = game.legal_moves().rstrip("d")
    if list(game.heights[:COLUMNS]) == heights:
        return not plays
    for move in plays:
        column = MOVES.find(move)
        if game.heights[column] > heights[column]:
            game.play(move)
            if _play_to(game, heights):
                return True
            game.undo()
    return False


def played_by(player: int, rule_set: RuleSet, deal: int) -> Game:
    """The game that `models.scores` gives the score of, with its default seed."""
    game = Game(deal, rule_set.name)
    for key in models.keys_after_runs(player, rule_set, deal):
        _play_to(game, [height_in(key, column) for column in range(COLUMNS)])
        if game.legal_moves():
            game.play("d")
    return game


def fair_games(player: int, rule_set: RuleSet, count: int) -> list[Game]:
    """Of Easy, Medium and Hard deals in turn."""
    levels = deal_table.FAIR
    deals = [deal_table.nth(rule_set, levels[n % len(levels)], n) for n in range(count)]
    return [played_by(player, rule_set, deal) for deal in deals]
