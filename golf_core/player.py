"""A player's games in progress, round, results and settings; and when a game counts.

A clear counts at once. A loss counts when it is left, so that it can still be undone.
A game left before any move does not count, unless it is a hole of a round.
"""

from golf_core import schedule, table
from golf_core.diary import Diary
from golf_core.game import Game
from golf_core.records import DAILY, FREE, HOLE, Records, Result
from golf_core.rules import RULES, Rules
from golf_core.settings import DEFAULTS, LEVEL, RULE_SET

RECENT_GAMES = 10
MOST_COUNTED = 999  # hints or undos in one game


class Attempt:
    """One go at a deal. It stays the same go through undo and restart."""

    def __init__(self, serial: int, slot: int, tag: int, game: Game) -> None:
        self.serial = serial
        self.slot = slot
        self.tag = tag  # a daily's day, or a hole's number from 0
        self.game = game
        self.hints = 0
        self.undos = 0
        self.helped = False
        self.cleared: int | None = None  # the best score that it has been cleared with
        self.par, self.level = table.look_up(game.deal, game.rule_set)
        self.moved = False

    def score(self) -> int:
        """What leaving now would score."""
        return self.game.score() if self.cleared is None else self.cleared

    def in_progress(self) -> bool:
        """Whether leaving would give up a game that is under way."""
        return self.moved and self.cleared is None and bool(self.game.legal_moves())


class Round:
    def __init__(self, serial: int, number: int, rules: Rules, deals: list[int]) -> None:
        self.serial = serial
        self.number = number
        self.rules = rules
        self.deals = deals
        self.scores: list[int] = []  # of the holes that have been left
        self.helped = False

    def finished(self) -> bool:
        return len(self.scores) == schedule.HOLES


class Player:
    def __init__(self, records: Records, diary: Diary) -> None:
        self.records = records
        self.diary = diary
        self.settings = bytearray(DEFAULTS)
        self.slots: list[Attempt | None] = [None, None, None]
        self.active = FREE
        self.round: Round | None = None
        self.recent: list[Result] = []  # oldest first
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
    def rules(self) -> Rules:
        """The rule set for the next deal."""
        return RULES[self.settings[RULE_SET]]

    def catch_up(self) -> None:
        """After loading: count whatever a power cut kept from reaching the records."""
        self.serial = max(self.serial, max(self.records.counted))
        for result in self.recent:
            self.records.add(result)
            if result.slot == DAILY:
                self.diary.note(result.tag, result.rules, result.score)
        daily = self.slots[DAILY]
        if daily and daily.cleared is not None:
            self.diary.note(daily.tag, daily.game.rule_set.index, daily.cleared)
        self._count_round()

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

    def switch(self, slot: int) -> None:
        """Put another game in progress on the table."""
        self.active = slot
        self.changed = True

    def deal(self, number: int, rules: Rules, slot: int = FREE, tag: int = 0) -> None:
        """Put a fresh deal on the table, leaving the game that had its slot."""
        game = Game(number, rules.name)
        attempt = Attempt(self.serial + 1, slot, tag, game)
        self.leave(slot)
        self.serial += 1
        self.slots[slot] = attempt
        self.switch(slot)

    def deal_any(self, seed: int) -> None:
        """Deal a winnable game of the chosen rules and level, other than the last one."""
        level = self.settings[LEVEL]
        last = self.slots[FREE]
        deals = table.pick(self.rules, (level,) if level else table.PLAIN, seed, 2)
        self.deal(deals[1] if last and last.game.deal == deals[0] else deals[0], self.rules)

    def deal_daily(self, day: int, rules: Rules) -> None:
        self.deal(schedule.daily_deal(day, rules), rules, DAILY, day)

    def start_round(self, number: int) -> None:
        deals = schedule.round_deals(number, self.rules)
        self.deal(deals[0], self.rules, HOLE)
        self.round = Round(self.serial, number, self.rules, deals)

    def finish_hole(self) -> None:
        """Write the hole on the scorecard, and deal the next if there is one."""
        attempt, card = self.slots[HOLE], self.round
        assert attempt and card
        attempt.moved = True
        card.scores.append(attempt.score())
        card.helped = card.helped or attempt.helped
        if card.finished():
            self.leave(HOLE)
            self._count_round()
        else:
            hole = len(card.scores)
            self.deal(card.deals[hole], card.rules, HOLE, hole)

    def leave(self, slot: int) -> None:
        attempt = self.slots[slot]
        if attempt and attempt.moved:
            self._count(attempt)
        self.slots[slot] = None
        self.switch(FREE if slot == self.active else self.active)

    def _count(self, attempt: Attempt) -> None:
        game = attempt.game
        rules = game.rule_set.index
        result = Result(
            attempt.serial,
            attempt.slot,
            attempt.tag,
            game.deal,
            rules,
            attempt.score(),
            game.longest_run(),
            attempt.hints,
            attempt.undos,
            attempt.helped,
        )
        if self.records.add(result):
            self.recent = self.recent[1 - RECENT_GAMES :] + [result]
        if attempt.slot == DAILY:
            self.diary.note(attempt.tag, rules, result.score)

    def _count_round(self) -> None:
        card = self.round
        if card and card.finished():
            self.records.add_round(card.serial, card.rules.index, sum(card.scores))
