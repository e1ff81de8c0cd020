"""Results, and the statistics made from them.

Adding a result twice changes nothing. That is what lets the save replay its recent
results into the records after a power cut.
"""

from collections import namedtuple

from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import FIRST_UNAIDED, LATE_HELP, SHOWN, SLOTS, Attempt, Round
from golf_core.progress.diary import AIDED, ONCE_UNAIDED, UNAIDED, WATCHED

ROUNDS = SLOTS  # after the slots, `Records.counted` notes whole rounds
CHART_GAMES = 20
_CHART_BITS = (1 << CHART_GAMES) - 1

# A game as it counts, named as in `Attempt`. `moves` is None if they were not kept. A game from a
# save of format 1 has no `par` or `first` either.
Result = namedtuple(
    "Result",
    "serial slot occasion deal rules_index score run hints undos helped moves par first marks",
)

# A lowest score, whether it had help, and its par if that is known.
Record = namedtuple("Record", "score helped par")

# How many games have counted for it, their running average in thousandths of a point, and the
# serial of the last. `handicap.py` reads the `trend`.
Handicap = namedtuple("Handicap", "games mean serial trend")


def _lower(old: Record, new: Record) -> Record:
    """Of two equal scores, one with no help is the better. Otherwise the old one stands."""
    return new if (new.score, new.helped) < (old.score, old.helped) else old


def _first_score(result: Result) -> int:
    return result.score if result.first is None else result.first


def first_had_help(result: Result) -> bool:
    return result.helped and not result.marks & FIRST_UNAIDED


def is_unaided_clear(result: Result) -> bool:
    """Whether the game first ended in a clear, with no help."""
    return not first_had_help(result) and _first_score(result) <= 0


def aid_of(result: Result) -> int:
    """The help that a game's score had, in the diary's terms."""
    if result.marks & SHOWN:
        return WATCHED
    if not result.helped:
        return UNAIDED
    return ONCE_UNAIDED if is_unaided_clear(result) else AIDED


def had_help(game: Attempt | Result) -> bool:
    return bool(game.helped or (game.marks & LATE_HELP))


def _par_to_make(result: Result) -> int | None:
    return None if result.marks & SHOWN else result.par


class Tally:
    """One rule set's statistics. `lowest` and `lowest_round` mean nothing until there is one."""

    def __init__(self) -> None:
        self.games = 0
        self.clears = 0
        self.unaided = 0  # clears with no help
        self.total = 0
        self.lowest = self.lowest_round = Record(score=0, helped=False, par=None)
        self.streak = 0  # clears in a row
        self.longest_streak = 0
        self.longest_run = 0
        self.rounds = 0
        self.rated = 0  # games that had a par
        self.pars_made = 0
        self.to_par = 0  # their scores, less their pars
        self.chart: list[int] = []  # the latest scores, oldest first
        self.chart_help = 0  # a bit for each of those that had help; bit 0 is the latest
        # A lower finish may yet improve each slot's last game. These are its number and its score.
        self.last_games = [0] * SLOTS
        self.last_scores = [0] * SLOTS
        self.erased = [0] * SLOTS  # the last serial that each slot had counted at the last reset

    def add_game(self, result: Result) -> None:
        self.games += 1
        self.last_games[result.slot] = self.games
        if _par_to_make(result) is not None:
            self.rated += 1
        self.chart = (self.chart + [0])[-CHART_GAMES:]  # `_score` fills the new place
        self.chart_help = (self.chart_help << 1) & _CHART_BITS
        self._score(result)
        if is_unaided_clear(result):
            self.unaided += 1
        self.streak = (self.streak + 1) if _first_score(result) <= 0 else 0
        self.longest_streak = max(self.longest_streak, self.streak)

    def improve(self, result: Result) -> bool:
        """Put a lower score in the place of the one counted. False if this is not lower."""
        old = self.last_scores[result.slot]
        if not self.last_games[result.slot] or result.score >= old:
            return False
        self._sum(old, _par_to_make(result), times=-1)
        self._score(result)
        return True

    def _score(self, result: Result) -> None:
        """Make this the score of its slot's last game."""
        score = result.score
        self.last_scores[result.slot] = score
        record = Record(score, result.helped, result.par)
        self.lowest = _lower(self.lowest, record) if self.games > 1 else record
        self.longest_run = max(self.longest_run, result.run)
        self._sum(score, _par_to_make(result), times=1)
        since = self.games - self.last_games[result.slot]
        if since < len(self.chart):
            self.chart[-1 - since] = score
            self.chart_help |= result.helped << since

    def _sum(self, score: int, par: int | None, times: int) -> None:
        """Add a score to the totals or, with `times` at -1, take it out again."""
        self.total += score * times
        if score <= 0:
            self.clears += times
        if par is not None:
            self.to_par += (score - par) * times
            if score <= par:
                self.pars_made += times


class Records:
    def __init__(self) -> None:
        self.tallies = [Tally() for _ in RULE_SETS]
        self.counted = [0] * (SLOTS + 1)  # the last serial counted from each; serials only rise
        self.ticks = b""  # the practice endings that are solved: see `ticks.py`
        self.holes = b""  # the Tour's stars: see `stars.py`
        self.celebrated = 0  # two bits for each course's milestones
        self.handicap = Handicap(games=0, mean=0, serial=0, trend=b"")
        self.known_deals = b""  # the latest that have had a score: see `handicap.py`
        self.changed = False

    def add_result(self, result: Result) -> None:
        """Count a game, or a lower finish of one, unless that has been counted before."""
        tally = self.tallies[result.rules_index]
        last = self.counted[result.slot]
        if result.serial > last:
            self.counted[result.slot] = result.serial
            tally.add_game(result)
            self.changed = True
        elif result.serial == last and tally.improve(result):
            self.changed = True

    def add_round(self, round_: Round) -> None:
        if round_.serial > self.counted[ROUNDS]:
            tally = self.tallies[round_.rule_set.index]
            record = Record(sum(round_.scores), round_.helped, sum(round_.pars()))
            tally.lowest_round = _lower(tally.lowest_round, record) if tally.rounds else record
            tally.rounds += 1
            self.counted[ROUNDS] = round_.serial
            self.changed = True

    def reset(self, rules_index: int) -> None:
        tally = Tally()
        tally.erased = self.counted[:ROUNDS]
        self.tallies[rules_index] = tally
        self.changed = True

    def has_erased(self, result: Result) -> bool:
        return result.serial <= self.tallies[result.rules_index].erased[result.slot]
