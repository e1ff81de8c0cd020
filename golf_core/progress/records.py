"""Results, and the statistics made from them.

Adding a result twice changes nothing. That is what lets the save replay its recent
results into the records after a power cut.
"""

from collections import namedtuple

from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import FIRST_UNAIDED, SHOWN, Round

_ROUNDS = 3  # after the three slots, `Records.counted` notes whole rounds
CHART_GAMES = 20

# A game as it counts, named as in `Attempt`. `moves` is None if they were not kept. A game from a
# save of format 1 has no `par` or `first` either.
Result = namedtuple(
    "Result",
    "serial slot occasion deal rules_index score run hints undos helped moves par first marks",
)

# A lowest score, whether it had help, and its par if that is known.
Record = namedtuple("Record", "score helped par")


def _lower(old: Record, new: Record) -> Record:
    return new if new[:2] < old[:2] else old


def _first_score(result: Result) -> int:
    return result.score if result.first is None else result.first


def is_unaided_clear(result: Result) -> bool:
    """Whether the game first ended in a clear, with no help."""
    return _first_score(result) <= 0 and bool(not result.helped or result.marks & FIRST_UNAIDED)


def _par_to_make(result: Result) -> int | None:
    return None if result.marks & SHOWN else result.par


class Tally:
    """One rule set's statistics. `lowest` and `lowest_round` mean nothing until there is one."""

    def __init__(self) -> None:
        self.games = 0
        self.clears = 0
        self.unaided = 0  # clears with no help
        self.total = 0
        self.lowest = self.lowest_round = Record(0, False, None)
        self.streak = 0  # clears in a row
        self.longest_streak = 0
        self.longest_run = 0
        self.rounds = 0
        self.rated = 0  # games that had a par
        self.pars_made = 0
        self.to_par = 0  # their scores, less their pars
        self.chart: list[int] = []  # the latest scores, oldest first
        self.chart_help = 0  # a bit for each that had help, the latest lowest
        # The last game from each slot, which a lower finish may improve: which game, and its score.
        self.last_games = [0, 0, 0]
        self.last_scores = [0, 0, 0]
        self.erased = [0, 0, 0]  # the last serial that each slot had counted at the last reset

    def add(self, result: Result) -> None:
        self.games += 1
        self.last_games[result.slot] = self.games
        self.rated += _par_to_make(result) is not None
        self.chart = self.chart[1 - CHART_GAMES :] + [0]
        self.chart_help = self.chart_help << 1 & (1 << CHART_GAMES) - 1
        self._score(result)
        self.unaided += is_unaided_clear(result)
        self.streak = self.streak + 1 if _first_score(result) <= 0 else 0
        self.longest_streak = max(self.longest_streak, self.streak)

    def improve(self, result: Result) -> bool:
        """Put a lower score in the place of the one counted. False if this is not lower."""
        old = self.last_scores[result.slot]
        if not self.last_games[result.slot] or result.score >= old:
            return False
        self._sum(old, _par_to_make(result), -1)
        self._score(result)
        return True

    def _score(self, result: Result) -> None:
        score = self.last_scores[result.slot] = result.score
        record = Record(score, result.helped, result.par)
        self.lowest = _lower(self.lowest, record) if self.games > 1 else record
        self.longest_run = max(self.longest_run, result.run)
        self._sum(score, _par_to_make(result), 1)
        since = self.games - self.last_games[result.slot]
        if since < len(self.chart):
            self.chart[-1 - since] = score
            self.chart_help |= result.helped << since

    def _sum(self, score: int, par: int | None, times: int) -> None:
        self.total += score * times
        self.clears += (score <= 0) * times
        if par is not None:
            self.to_par += (score - par) * times
            self.pars_made += (score <= par) * times


class Records:
    def __init__(self) -> None:
        self.tallies = [Tally() for _ in RULE_SETS]
        self.counted = [0, 0, 0, 0]  # the last serial counted from each slot; serials only rise
        self.changed = False

    def add(self, result: Result) -> None:
        """Count a game, or a lower finish of one, unless that has been counted before."""
        tally, last = self.tallies[result.rules_index], self.counted[result.slot]
        if result.serial > last:
            self.counted[result.slot] = result.serial
            tally.add(result)
        elif result.serial < last or not tally.improve(result):
            return
        self.changed = True

    def add_round(self, round_: Round) -> None:
        if round_.serial > self.counted[_ROUNDS]:
            tally = self.tallies[round_.rule_set.index]
            record = Record(sum(round_.scores), round_.helped, sum(round_.pars()))
            tally.lowest_round = _lower(tally.lowest_round, record) if tally.rounds else record
            tally.rounds += 1
            self.counted[_ROUNDS] = round_.serial
            self.changed = True

    def reset(self, rules_index: int) -> None:
        tally = self.tallies[rules_index] = Tally()
        tally.erased = self.counted[:_ROUNDS]
        self.changed = True

    def has_erased(self, result: Result) -> bool:
        return result.serial <= self.tallies[result.rules_index].erased[result.slot]
