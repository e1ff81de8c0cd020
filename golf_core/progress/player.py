"""A player's settings and round, and the dealing of their games. `Ledger` has what counts."""

from golf_core.deals import deal_table, schedule
from golf_core.game.cards import TABLE_CARDS
from golf_core.game.position import Game
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, PLAYED_BEFORE, Attempt, Round
from golf_core.progress.diary import Diary
from golf_core.progress.ledger import Ledger
from golf_core.progress.records import Records
from golf_core.progress.settings import LEVEL, LIVE_SIGN, OPEN_STOCK, RULE_SET

MOST_COUNTED = 999  # hints or undos in one game
PLAYS_TAUGHT = 12  # a player who has made so many in one game needs no more tips
_DEAL_STRIDE = 7919  # a prime above the size of any level, so that each deal has its turn
_LEVELS = 4  # easy, medium, hard and expert
_WEAK_SEED_BITS = 12  # the generator's low bits repeat soon


class Player(Ledger):
    def __init__(self, records: Records, diary: Diary, settings: bytearray) -> None:
        super().__init__(records, diary)
        self.settings = settings
        self.active = FREE
        self.round: Round | None = None
        self.serial = 0  # the last one given out
        # For each level of each rule set: 1 + the place of the last deal dealt, or 0 if none was.
        self.turns = [0] * (len(RULE_SETS) * _LEVELS)
        self.last_day: int | None = None  # the last date known
        self.day_from_clock = False  # a running clock gave that date
        self.taught = False  # the player needs no more tips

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
            self.last_day = day
            self.day_from_clock = from_clock
            self.changed = True

    def play(self, move: str) -> None:
        attempt = self.attempt
        attempt.game.play(move)
        if TABLE_CARDS - attempt.game.cards_left >= PLAYS_TAUGHT:
            self.taught = True
        self.note_move(attempt, self.last_day or 0)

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
        self.help_with(attempt.game)
        self.changed = True

    def note_in_view(self) -> None:
        """Call when a position with moves left is shown. Under two settings, that is help."""
        if self.settings[OPEN_STOCK] or self.settings[LIVE_SIGN]:
            self.help_with(self.attempt.game)

    def switch(self, slot: int) -> None:
        """Put another game in progress on the table."""
        self.active = slot
        self.changed = True

    def at_stake(self, slot: int) -> Attempt | None:
        """The game that a new one in this slot would forfeit, with its round if it has one."""
        old = self.slots[slot]
        if old and slot == HOLE:
            round_has_begun = old.moved or old.occasion > 0
            return old if round_has_begun else None
        return old if old and old.in_progress() else None

    def streak_at_stake(self, attempt: Attempt) -> int:
        """The streak that finishing this game would keep; 0 if it makes no difference."""
        today = self.last_day or 0
        if not attempt.keeps_streak(today):
            return 0
        kept = self.diary.streak_on(today, finished=attempt.occasion)
        return kept if kept > self.diary.streak_on(today) else 0

    def daily_for(self, day: int, rule_set: RuleSet) -> Attempt | None:
        """This daily deal's game, if it is the one in the slot."""
        old = self.slots[DAILY]
        return old if old and old.occasion == day and old.game.rule_set is rule_set else None

    def deal(self, number: int, rule_set: RuleSet, slot: int = FREE, occasion: int = 0) -> None:
        """Put a fresh deal on the table, leaving the game that had its slot."""
        attempt = Attempt(self.serial + 1, slot, occasion, Game(number, rule_set.name))
        attempt.helped = self.knows_help(attempt)
        self.empty_slot(slot)
        if self.has_score(attempt):  # which the game just left may have given it
            attempt.marks = PLAYED_BEFORE
        self.serial += 1
        self.slots[slot] = attempt
        self.switch(slot)

    def deal_any(self, seed: int) -> None:
        """Deal the next game of the chosen rules and level. Each level is entered at random."""
        rule_set = self.rule_set
        seed >>= _WEAK_SEED_BITS
        level = self.settings[LEVEL] or deal_table.FAIR[seed % 3]
        at = rule_set.index * _LEVELS + level - 1
        turn = self.turns[at]
        place = (turn - 1 + _DEAL_STRIDE) if turn else seed
        place %= deal_table.count(rule_set, level)
        self.deal(deal_table.nth(rule_set, level, place), rule_set)
        self.turns[at] = place + 1

    def play_on(self, game: Game) -> None:
        """Start another go at a deal from a position in it, which is help."""
        self.deal(game.deal, game.rule_set)
        self.attempt.game = game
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
        attempt = self.slots[HOLE]
        round_ = self.round
        assert attempt and round_
        if attempt.counted is None:
            self.count(attempt)
        round_.scores.append(self.result_of(attempt).score)
        round_.helped = round_.helped or attempt.helped
        if round_.finished():
            self.empty_slot(HOLE)
            self.count_round()
        else:
            hole = len(round_.scores)
            self.deal(round_.deals[hole], round_.rule_set, HOLE, hole)

    def fall_back(self, seed: int) -> None:
        """After a daily or a hole, put the latest game that is still open on the table."""
        free, _, hole, on_tour = self.slots
        assert free
        latest = hole
        if on_tour and on_tour.in_progress() and not (hole and hole.serial > on_tour.serial):
            latest = on_tour
        if latest and not (free.in_progress() and free.serial > latest.serial):
            self.switch(latest.slot)
        elif not free.game.cards_left:
            self.deal_any(seed)

    def empty_slot(self, slot: int) -> None:
        """Its game is given up."""
        attempt = self.slots[slot]
        if attempt:
            self.give_up(attempt)
        self.slots[slot] = None
        self.switch(FREE if slot == self.active else self.active)

    def count_round(self) -> None:
        if self.round and self.round.finished():
            self.records.add_round(self.round)
