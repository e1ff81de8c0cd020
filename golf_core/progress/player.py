"""A player's games in progress, round, results and settings; and when a game counts.

A clear counts at once. A loss counts when it is left, so that it can still be undone.
A game left before any move does not count, unless it is a hole of a round.
"""

from golf_core.deals import deal_table, schedule
from golf_core.game.position import Game
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, Attempt, Round
from golf_core.progress.diary import Diary
from golf_core.progress.records import Records, Result
from golf_core.progress.settings import LEVEL, LIVE_SIGN, OPEN_STOCK, RULE_SET

RECENT_GAMES = 10
MOST_COUNTED = 999  # hints or undos in one game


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
        if not game.cards_left:
            attempt.cleared = min(game.score(), attempt.cleared or 0)
            self._count(attempt)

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

    def note_shown(self) -> None:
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
        self.serial += 1
        self.slots[slot] = attempt
        self.switch(slot)

    def deal_any(self, seed: int) -> None:
        """Deal a winnable game of the chosen rules and level, other than the last one."""
        level = self.settings[LEVEL]
        last = self.slots[FREE]
        deals = deal_table.pick(self.rule_set, (level,) if level else deal_table.PLAIN, seed, 2)
        self.deal(deals[1] if last and last.game.deal == deals[0] else deals[0], self.rule_set)

    def deal_daily(self, day: int, rule_set: RuleSet) -> None:
        self.deal(schedule.daily_deal(day, rule_set), rule_set, DAILY, day)

    def start_round(self, number: int) -> None:
        deals = schedule.round_deals(number, self.rule_set)
        self.deal(deals[0], self.rule_set, HOLE)
        self.round = Round(self.serial, number, self.rule_set, deals)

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

    def _count(self, attempt: Attempt) -> None:
        game = attempt.game
        result = Result(
            attempt.serial,
            attempt.slot,
            attempt.occasion,
            game.deal,
            game.rule_set.index,
            attempt.score(),
            game.longest_run(),
            attempt.hints,
            attempt.undos,
            attempt.helped,
            game.moves,
        )
        if self.enter(result):
            self.remember(result)

    def enter(self, result: Result) -> bool:
        """Put a result in the records and the diary. False if the records had it already."""
        new = self.records.add(result)
        if result.slot == DAILY:
            self.diary.note(result.occasion, result.rules_index, result.score)
        return new

    def remember(self, result: Result) -> None:
        self.recent = self.recent[1 - RECENT_GAMES :] + [result]
        self.unfiled += 1

    def count_round(self) -> None:
        round_ = self.round
        if round_ and round_.finished():
            self.records.add_round(round_.serial, round_.rule_set.index, sum(round_.scores))
