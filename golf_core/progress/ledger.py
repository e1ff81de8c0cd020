"""What counts. These four rules decide it, and no other code does.

1. A game counts the moment it first ends, or when it is given up after a move.
2. Playing on after that is help. A lower finish replaces the score, and nothing makes it worse.
3. Show me plays a copy of the game, and never scores. To this module it is only help.
4. Help belongs to the deal. Once given, it marks later games of that deal too.
"""

from golf_core.game.position import Game
from golf_core.progress.attempt import (
    DAILY,
    FIRST_UNAIDED,
    HELPED_HERE,
    IN_STREAK,
    LATE_HELP,
    SLOTS,
    TIMELY,
    TOUR,
    Attempt,
)
from golf_core.progress.diary import Diary
from golf_core.progress.entering import enter_result
from golf_core.progress.records import Records, Result, had_help

RECENT_GAMES = 10
PEEKS = 4  # with more, the largest `play` document would not stay inside its folder's blocks


def _deal_code(game: Game) -> int:
    """One number for a deal and its rule set."""
    return game.deal * 4 + game.rule_set.index


class Ledger:
    """The games in progress, and all that has been written down of those that have counted."""

    def __init__(self, records: Records, diary: Diary) -> None:
        self.records = records
        self.diary = diary
        self.slots: list[Attempt | None] = [None] * SLOTS
        self.recent: list[Result] = []  # oldest first
        self.unfiled: list[int] = []  # the serials of those that the `recent` document still lacks
        # The codes of the last deals that were left after help, and are not among the recent games.
        self.peeks: list[int] = []
        self.changed = False  # since the last save

    def note_move(self, attempt: Attempt, today: int) -> None:
        """Call after each move. If it has ended the game, the game counts."""
        attempt.moved = True
        self.changed = True
        if attempt.slot == DAILY and today <= attempt.occasion:
            attempt.marks |= TIMELY
        if attempt.game.is_over():
            if attempt.keeps_streak(today):
                attempt.marks |= IN_STREAK
            self.count(attempt)

    def count(self, attempt: Attempt) -> None:
        """Score the table as it stands, unless the game has counted as low already."""
        if not attempt.would_count():
            return
        score = attempt.game.score()
        if attempt.counted is None:
            attempt.first = score
        elif not attempt.helped:
            attempt.marks |= FIRST_UNAIDED
            attempt.helped = True
        result = self.make_result(attempt, score)
        enter_result(self.records, self.diary, result)
        self.remember(result)
        attempt.counted = score  # last, so that `count_ended` can finish what an error cut short

    def count_ended(self, today: int) -> None:
        """Call after loading, since memory may have run out between a move and its counting."""
        for attempt in self.slots:
            if attempt and attempt.game.is_over() and attempt.would_count():
                self.note_move(attempt, today)

    def give_up(self, attempt: Attempt) -> None:
        """Call as a game is left for good. One that has counted keeps its score."""
        if attempt.counted is None and attempt.moved:
            self.count(attempt)
        if not had_help(attempt):
            return
        if attempt.slot == DAILY:
            self.diary.mark_helped(attempt.occasion, attempt.game.rule_set.index)
        code = _deal_code(attempt.game)
        if attempt.serial not in [result.serial for result in self.recent]:
            others = [other for other in self.peeks if other != code]
            self.peeks = (others + [code])[-PEEKS:]

    def help_with(self, game: Game) -> None:
        """Mark every game in progress of this deal. A score that has counted stays as it was."""
        hole = self.slots[TOUR]  # its stars go by the help in that game alone
        if hole and hole.game is game and hole.counted is None and not hole.marks & HELPED_HERE:
            hole.marks |= HELPED_HERE
            self.changed = True
        for attempt in self.slots:
            if not attempt or had_help(attempt) or _deal_code(attempt.game) != _deal_code(game):
                continue
            self.changed = True
            if attempt.counted is None:
                attempt.helped = True
                continue
            attempt.marks |= LATE_HELP
            for result in self.recent:
                if result.serial == attempt.serial:
                    # MicroPython's named tuples have no `_replace`. The marks are the last field.
                    other_fields = result[:-1]
                    self.remember(Result(*other_fields, attempt.marks))

    def knows_help(self, new: Attempt) -> bool:
        """Whether this game's deal has had help before, as far as that is remembered."""
        code = _deal_code(new.game)
        for attempt in self.slots:
            if attempt and had_help(attempt) and _deal_code(attempt.game) == code:
                return True
        deal = new.game.deal
        rules_index = new.game.rule_set.index
        for result in self.recent:
            if had_help(result) and result.deal == deal and result.rules_index == rules_index:
                return True
        if new.slot == DAILY and self.diary.had_help(new.occasion, rules_index):
            return True
        return code in self.peeks

    def has_score(self, new: Attempt) -> bool:
        """Whether this is a daily or a Tour hole that has been played before."""
        if new.slot == DAILY:
            return bool(self.diary.scores(new.occasion, new.game.rule_set.index))
        holes = self.records.holes
        return bool(new.slot == TOUR and holes and holes[new.occasion])

    def result_of(self, attempt: Attempt) -> Result:
        """A game that has counted, just as Recent games has it."""
        for result in self.recent:
            if result.serial == attempt.serial:
                return result
        assert attempt.counted is not None
        return self.make_result(attempt, attempt.counted)

    def make_result(self, attempt: Attempt, score: int) -> Result:
        """An attempt's result. It has the moves only if they are the ones that made this score."""
        game = attempt.game
        return Result(
            attempt.serial,
            attempt.slot,
            attempt.occasion,
            game.deal,
            game.rule_set.index,
            score,
            game.longest_run(),
            attempt.hints,
            attempt.undos,
            attempt.helped,
            game.moves if game.score() == score else None,
            attempt.par,
            attempt.first,
            attempt.marks,
        )

    def remember(self, result: Result) -> None:
        """Add it to the recent games. It takes the place of an earlier result of the same game."""
        if self.records.has_erased(result):
            return
        serials = [other.serial for other in self.recent]
        if result.serial in serials:
            self.recent[serials.index(result.serial)] = result
        else:
            self.recent = (self.recent + [result])[-RECENT_GAMES:]
        self.unfiled = [serial for serial in serials if serial in self.unfiled] + [result.serial]
        self.changed = True

    def erase(self, rules_index: int) -> None:
        """Erase one rule set's records and recent games. The rest of the progress is kept."""
        self.records.reset(rules_index)
        self.recent = [result for result in self.recent if result.rules_index != rules_index]
        self.unfiled.append(0)  # no game has this serial, but it gets the list written again
