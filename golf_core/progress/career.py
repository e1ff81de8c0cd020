"""What builds up over many games: the handicap, and the Tour's stars.

The ledger calls only this, so that a board loads all their code in one piece as a game counts.
"""

from golf_core.progress.attempt import TOUR
from golf_core.progress.handicap import note_game
from golf_core.progress.records import Records, Result
from golf_core.progress.stars import note_stars


def note_result(records: Records, result: Result) -> None:
    """Call just before the records gain a game, or a lower finish of one."""
    if result.serial > records.counted[result.slot]:
        note_game(records, result)
    if result.slot == TOUR:
        note_stars(records, result)
