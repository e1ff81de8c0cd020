"""Results, and the statistics made from them.

Adding a result twice changes nothing. That is what lets the save replay its recent
results into the records after a power cut.
"""

from collections import namedtuple

from golf_core.game.rules import RULE_SETS

_ROUNDS = 3  # after the three slots, `Records.counted` notes whole rounds
CHART_GAMES = 20

# A game as it counts. The first three are as in `Attempt`; `moves` is None if they were not kept.
Result = namedtuple(
    "Result", "serial slot occasion deal rules_index score run hints undos helped moves"
)


class Tally:
    """One rule set's statistics. `lowest` and `lowest_round` mean nothing until there is one."""

    def __init__(self) -> None:
        self.games = 0
        self.clears = 0
        self.unaided = 0  # clears with no help
        self.total = 0
        self.lowest = 0
        self.streak = 0  # clears in a row
        self.longest_streak = 0
        self.longest_run = 0
        self.rounds = 0
        self.lowest_round = 0
        self.chart: list[int] = []  # the latest scores, oldest first

    def add(self, result: Result) -> None:
        score = result.score
        self.lowest = min(self.lowest, score) if self.games else score
        self.games += 1
        self.total += score
        self.longest_run = max(self.longest_run, result.run)
        self.chart = self.chart[1 - CHART_GAMES :] + [score]
        if score > 0:
            self.streak = 0
            return
        self.clears += 1
        self.unaided += not result.helped
        self.streak += 1
        self.longest_streak = max(self.longest_streak, self.streak)


class Records:
    def __init__(self) -> None:
        self.tallies = [Tally() for _ in RULE_SETS]
        self.counted = [0, 0, 0, 0]  # the last serial counted from each slot; serials only rise
        self.changed = False

    def _is_new(self, slot: int, serial: int) -> bool:
        if serial <= self.counted[slot]:
            return False
        self.counted[slot] = serial
        self.changed = True
        return True

    def add(self, result: Result) -> bool:
        """Count a game. False if it has been counted before."""
        new = self._is_new(result.slot, result.serial)
        if new:
            self.tallies[result.rules_index].add(result)
        return new

    def add_round(self, serial: int, rules_index: int, total: int) -> None:
        if self._is_new(_ROUNDS, serial):
            tally = self.tallies[rules_index]
            tally.lowest_round = min(tally.lowest_round, total) if tally.rounds else total
            tally.rounds += 1

    def reset(self, rules_index: int) -> None:
        self.tallies[rules_index] = Tally()
        self.changed = True
