"""Writes a result into all that sums games up: the records, handicap, stars and diary.

This runs only as a game counts, so a board loads all its code then, in one piece.
"""

from golf_core.progress.attempt import DAILY, FIRST_UNAIDED, IN_STREAK, TOUR
from golf_core.progress.diary import AIDED, ONCE_UNAIDED, UNAIDED, Diary
from golf_core.progress.handicap import note_game
from golf_core.progress.records import Records, Result, aid_of, had_help
from golf_core.progress.stars import note_stars


def enter_result(records: Records, diary: Diary, result: Result) -> None:
    """Doing so again changes nothing."""
    if result.serial > records.counted[result.slot]:
        note_game(records, result)
    if result.slot == TOUR:
        note_stars(records, result)
    records.add_result(result)
    if result.slot == DAILY:
        _enter_daily(diary, result)


def _enter_daily(diary: Diary, result: Result) -> None:
    day = result.occasion
    rules_index = result.rules_index
    if result.first is None:  # from format 1
        diary.note_score(day, rules_index, result.score)
        return
    aid = aid_of(result)
    last_aid = AIDED if aid == ONCE_UNAIDED else aid
    first_aid = UNAIDED if result.marks & FIRST_UNAIDED else last_aid
    in_streak = bool(result.marks & IN_STREAK)
    diary.note_score(day, rules_index, result.first, result.par, first_aid, in_streak)
    diary.note_score(day, rules_index, result.score, result.par, last_aid, in_streak)
    if had_help(result):
        diary.mark_helped(day, rules_index)
