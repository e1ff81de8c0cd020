"""Results, and the statistics made from them.

Adding a result twice changes nothing. That is what lets the small save carry recent
results and replay them into the records after a power cut.
"""

from golf_core.rules import RULES

# Three games can be in progress at once, each in its own slot.
FREE = 0
DAILY = 1
HOLE = 2
ROUND = 3  # not a slot: where `Records.counted` notes whole rounds

CHART_GAMES = 20


class Result:
    """A game as it counts. `tag` is a daily's day or a hole's number from 0."""

    def __init__(
        self,
        serial: int,
        slot: int,
        tag: int,
        deal: int,
        rules: int,
        score: int,
        run: int,
        hints: int,
        undos: int,
        helped: int,
    ) -> None:
        self.serial = serial
        self.slot = slot
        self.tag = tag
        self.deal = deal
        self.rules = rules
        self.score = score
        self.run = run
        self.hints = hints
        self.undos = undos
        self.helped = helped


class Tally:
    """One rule set's statistics. `best` and `best_round` mean nothing until there is one."""

    def __init__(self) -> None:
        self.games = 0
        self.clears = 0
        self.unaided = 0  # clears with no help
        self.total = 0
        self.best = 0
        self.streak = 0  # clears in a row
        self.best_streak = 0
        self.longest_run = 0
        self.rounds = 0
        self.best_round = 0
        self.chart: list[int] = []  # the latest scores, oldest first

    def add(self, result: Result) -> None:
        score = result.score
        self.best = min(self.best, score) if self.games else score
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
        self.best_streak = max(self.best_streak, self.streak)


class Records:
    def __init__(self) -> None:
        self.tallies = [Tally() for _ in RULES]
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
            self.tallies[result.rules].add(result)
        return new

    def add_round(self, serial: int, rules: int, total: int) -> None:
        if self._is_new(ROUND, serial):
            tally = self.tallies[rules]
            tally.best_round = min(tally.best_round, total) if tally.rounds else total
            tally.rounds += 1

    def reset(self, rules: int) -> None:
        self.tallies[rules] = Tally()
        self.changed = True
