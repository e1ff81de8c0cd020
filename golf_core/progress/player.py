"""A player's games in progress, round, results and settings; and when a game counts.

A clear counts at once, and a better one later improves it, unless it is Show me's.
A loss counts when it is left, so that it can be undone; but a daily goes in the diary as soon as
it ends. A game left before any move does not count, unless it is a hole of a round.
"""

from golf_core.deals import deal_table, schedule
from golf_core.game.position import DRAW, Game
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import (
    DAILY,
    FREE,
    HOLE,
    IN_STREAK,
    SHOWN,
    SPOILT,
    TIMELY,
    Attempt,
    Round,
)
from golf_core.progress.diary import AIDED, HELP_UNKNOWN, UNAIDED, WATCHED, Diary
from golf_core.progress.records import Records, Result
from golf_core.progress.settings import LEVEL, LIVE_SIGN, OPEN_STOCK, RULE_SET

RECENT_GAMES = 10
MOST_COUNTED = 999  # hints or undos in one game
_DEAL_STRIDE = 7919  # a prime above the size of any level, so that each deal has its turn


class Player:
    def __init__(self, records: Records, diary: Diary, settings: bytearray) -> None:
        self.records = records
        self.diary = diary
        self.settings = settings
        self.slots: list[Attempt | None] = [None, None, None]
        self.active = FREE
        self.round: Round | None = None
        self.recent: list[Result] = []  # oldest first
        self.unfiled = 0  # how many of the last of those the save's own list of them lacks
        self.serial = 0  # the last one given out
        self.turns = [0] * 16  # for each rule set's four levels: 1 + the last deal's place, or 0
        self.last_day: int | None = None  # the last date known
        self.day_from_clock = False  # and whether a running clock gave it
        self.changed = False  # since the last save

    @property
    def attempt(self) -> Attempt:
        """The game on the table."""
        attempt = self.slots[self.active]
        assert attempt
        return attempt

    @property
    def rule_set(self) -> RuleSet:
        """The rule set for the next deal."""
        return RULE_SETS[self.settings[RULE_SET]]

    def unsaved(self) -> bool:
        return self.changed or self.records.changed or bool(self.diary.unsaved)

    def choose(self, setting: int, value: int) -> None:
        self.settings[setting] = value
        self.changed = True

    def set_day(self, day: int | None, from_clock: bool) -> None:
        if day != self.last_day or from_clock != self.day_from_clock:
            self.last_day, self.day_from_clock = day, from_clock
            self.changed = True

    def play(self, move: str) -> None:
        attempt = self.attempt
        game = attempt.game
        game.play(move)
        attempt.moved = self.changed = True
        days_late = (self.last_day or 0) - attempt.occasion
        if attempt.slot == DAILY and days_late <= 0:
            attempt.marks |= TIMELY
        if game.cards_left and (game.heights[DRAW] or game.legal_moves()):
            return
        score = game.score()
        if attempt.first is None:
            attempt.first = score if attempt.cleared is None else attempt.cleared
        if attempt.marks & TIMELY and days_late <= 1:
            attempt.marks |= IN_STREAK
        if attempt.cleared is None:
            counts = score <= 0
        else:
            counts = score < attempt.cleared and not attempt.marks & SHOWN
        if counts:
            attempt.cleared = score
            self._count(attempt, True)
        else:
            self.note_day(self.result_of(attempt))

    def go_back(self, moves: int) -> None:
        """Undo `moves` moves."""
        attempt = self.attempt
        attempt.game.seek(len(attempt.game.moves) - moves)
        attempt.undos = min(attempt.undos + moves, MOST_COUNTED)
        self.note_help()

    def restart(self) -> None:
        self.attempt.game.seek(0)
        self.note_help()

    def note_help(self, hints: int = 0) -> None:
        attempt = self.attempt
        attempt.hints = min(attempt.hints + hints, MOST_COUNTED)
        attempt.helped = self.changed = True

    def note_watched(self) -> None:
        """Show me is about to play: in the game or, if that is over, in a copy."""
        attempt = self.attempt
        attempt.marks |= SPOILT
        self.changed = True
        game = attempt.game
        if game.legal_moves():
            attempt.marks |= SHOWN
        for other in self.slots:
            if other and other.game.deal == game.deal and other.game.rule_set is game.rule_set:
                other.helped = other.helped or bool(other.game.legal_moves())
        for result in self.recent:
            if result.serial == attempt.serial and not result.marks & SPOILT:
                self.remember(Result(*(result[:-1] + (result.marks | SPOILT,))))

    def note_in_view(self) -> None:
        """A position with moves left is on show. Two settings make that help."""
        if (self.settings[OPEN_STOCK] or self.settings[LIVE_SIGN]) and not self.attempt.helped:
            self.note_help()

    def switch(self, slot: int) -> None:
        """Put another game in progress on the table."""
        self.active = slot
        self.changed = True

    def at_stake(self, slot: int) -> Attempt | None:
        """The game that a new one in this slot would forfeit, with its round if it has one."""
        old = self.slots[slot]
        if old and (old.moved or old.occasion if slot == HOLE else old.in_progress()):
            return old
        return None

    def daily_for(self, day: int, rule_set: RuleSet) -> Attempt | None:
        """This daily deal's game, if it is the one in the slot."""
        old = self.slots[DAILY]
        return old if old and old.occasion == day and old.game.rule_set is rule_set else None

    def deal(self, number: int, rule_set: RuleSet, slot: int = FREE, occasion: int = 0) -> None:
        """Put a fresh deal on the table, leaving the game that had its slot."""
        attempt = Attempt(self.serial + 1, slot, occasion, Game(number, rule_set.name))
        self.leave(slot)
        self._carry_help(attempt)
        self.serial += 1
        self.slots[slot] = attempt
        self.switch(slot)

    def _carry_help(self, attempt: Attempt) -> None:
        """Help in an earlier go at this deal still helps, as far as it is remembered."""
        deal, index = attempt.game.deal, attempt.game.rule_set.index
        if attempt.slot == DAILY and self.diary.standing(attempt.occasion, index)[1] == WATCHED:
            attempt.helped, attempt.marks = True, SPOILT
        going = [self.result_of(other) for other in self.slots if other]
        for result in self.recent + going:
            if result.deal == deal and result.rules_index == index:
                attempt.marks |= result.marks & SPOILT
                attempt.helped = attempt.helped or result.helped or bool(attempt.marks)

    def deal_any(self, seed: int) -> None:
        """Deal the next game of the chosen rules and level. Each level is entered at random."""
        rule_set, seed = self.rule_set, seed >> 12
        level = self.settings[LEVEL] or deal_table.FAIR[seed % 3]
        at = rule_set.index * 4 + level - 1
        turn = self.turns[at]
        place = (turn - 1 + _DEAL_STRIDE if turn else seed) % deal_table.count(rule_set, level)
        self.deal(deal_table.nth(rule_set, level, place), rule_set)
        self.turns[at] = place + 1

    def play_on(self, game: Game) -> None:
        """Start another go at a deal from a position in it, which is help."""
        self.deal(game.deal, game.rule_set)
        self.attempt.game, self.attempt.moved = game, bool(game.moves)
        self.note_help()

    def deal_daily(self, day: int, rule_set: RuleSet) -> None:
        self.deal(schedule.daily_deal(day, rule_set), rule_set, DAILY, day)

    def start_round(self, number: int, rule_set: RuleSet | None = None) -> None:
        rule_set = rule_set or self.rule_set
        deals = schedule.round_deals(number, rule_set)
        self.deal(deals[0], rule_set, HOLE)
        self.round = Round(self.serial, number, rule_set, deals)

    def finish_hole(self) -> None:
        """Write the hole on the scorecard, and deal the next if there is one."""
        attempt, round_ = self.slots[HOLE], self.round
        assert attempt and round_
        attempt.moved = True
        round_.scores.append(attempt.score())
        round_.helped = round_.helped or attempt.helped
        if round_.finished():
            self.leave(HOLE)
            self.count_round()
        else:
            hole = len(round_.scores)
            self.deal(round_.deals[hole], round_.rule_set, HOLE, hole)

    def fall_back(self, seed: int) -> None:
        """After a daily or a hole, put the latest game that is still open on the table."""
        free, hole = self.slots[FREE], self.slots[HOLE]
        assert free
        if hole and not (free.in_progress() and free.serial > hole.serial):
            self.switch(HOLE)
        elif not free.game.cards_left:
            self.deal_any(seed)

    def leave(self, slot: int) -> None:
        attempt = self.slots[slot]
        if attempt and attempt.moved:
            self._count(attempt)
        self.slots[slot] = None
        self.switch(FREE if slot == self.active else self.active)

    def result_of(self, attempt: Attempt) -> Result:
        """As it would count now."""
        game, score = attempt.game, attempt.score()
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
            game.moves,
            attempt.par,
            score if attempt.first is None else attempt.first,
            attempt.marks,
        )

    def _count(self, attempt: Attempt, cleared_lower: bool = False) -> None:
        result = self.result_of(attempt)
        if self.enter(result) or cleared_lower:
            self.remember(result)

    def enter(self, result: Result) -> bool:
        """Put a result in the records and the diary. False if the records had it already."""
        self.note_day(result)
        return self.records.add(result)

    def note_day(self, result: Result) -> None:
        if result.slot != DAILY:
            return
        day, marks, note = result.occasion, result.marks, self.diary.note
        if result.first is None:  # from format 1
            note(day, result.rules_index, result.score, None, HELP_UNKNOWN, True)
            return
        aid = WATCHED if marks & SHOWN else AIDED if result.helped else UNAIDED
        for score in (result.first, result.score):
            note(day, result.rules_index, score, result.par, aid, marks & IN_STREAK > 0)

    def remember(self, result: Result) -> None:
        """It becomes the latest, in the place of any earlier result of the same go."""
        others = [other for other in self.recent if other.serial != result.serial]
        self.recent = others[1 - RECENT_GAMES :] + [result]
        self.unfiled += 1

    def count_round(self) -> None:
        if self.round and self.round.finished():
            self.records.add_round(self.round)
