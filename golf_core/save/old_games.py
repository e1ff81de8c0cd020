"""Brings the games in progress of a save of format 1 or 2 under today's rules of counting.

In those formats a loss counted only once it was left, and a game had one flag for all its help,
whether that came before its score or after.
"""

from golf_core.game.cards import TABLE_CARDS
from golf_core.progress.attempt import DAILY, IN_STREAK, LATE_HELP, SHOWN, Attempt
from golf_core.progress.entering import enter_result
from golf_core.progress.player import PLAYS_TAUGHT, Player


def _count_loss(player: Player, attempt: Attempt) -> None:
    """Count a game that has ever ended, with the lowest finish that the save knows of."""
    game = attempt.game
    if attempt.first is None:
        if not game.is_over():
            attempt.marks &= ~SHOWN  # the rest of the game is the player's own
            return
        attempt.first = game.score()  # it ended in format 1
        attempt.marks = IN_STREAK if attempt.slot == DAILY else 0
    made = len(game.moves)
    game.seek(len(game.history))  # a finish that was undone may still be there to redo
    attempt.counted = min(attempt.first, game.score()) if game.is_over() else attempt.first
    result = player.make_result(attempt, attempt.counted)
    game.seek(made)
    enter_result(player.records, player.diary, result)
    player.remember(result)


def _part_help(player: Player, attempt: Attempt) -> None:
    """Tell a clear's own help, which its result has, from any that came after it."""
    result = player.result_of(attempt)
    later = attempt.helped and not result.helped
    attempt.helped = result.helped
    attempt.first = result.first
    attempt.marks = result.marks | (attempt.marks & LATE_HELP)
    if attempt.first is None:
        attempt.first = attempt.counted
    if later:
        player.help_with(attempt.game)


def count_old_games(player: Player) -> None:
    games = [attempt for attempt in player.slots if attempt]
    for attempt in sorted(games, key=lambda attempt: attempt.serial):
        if attempt.counted is None:
            _count_loss(player, attempt)
        else:
            _part_help(player, attempt)
    scores = [tally.lowest.score for tally in player.records.tallies if tally.games]
    scores += [result.score for result in player.recent]
    scores += [attempt.game.score() for attempt in games]
    player.taught = TABLE_CARDS - min(scores) >= PLAYS_TAUGHT
