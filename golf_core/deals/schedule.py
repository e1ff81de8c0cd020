"""Which deals a day and a round get. Players compare these, so nothing here may ever change.

They depend on which deals are plain, and not on levels or par.
"""

from golf_core.deals import deal_table
from golf_core.errors import GolfError
from golf_core.game.rules import RuleSet

HOLES = 9
LAST_ROUND = 9999
PLAIN_DEALS = (7864, 25236, 30772, 4395)  # by rule set
_STRIDE = 10007  # a prime that divides none of those, so the days visit each plain deal once
_START = 1234
_ROUND_SPREAD = 25013  # keeps the seeds of neighbouring rounds far apart


def daily_deals(days: list[int], rule_set: RuleSet) -> list[int]:
    indexes = [(_START + day * _STRIDE) % PLAIN_DEALS[rule_set.index] for day in days]
    return deal_table.nths(rule_set, deal_table.PLAIN, indexes)


def daily_deal(day: int, rule_set: RuleSet) -> int:
    return daily_deals([day], rule_set)[0]


def round_deals(number: int, rule_set: RuleSet) -> list[int]:
    if not 1 <= number <= LAST_ROUND:
        raise GolfError(f"no round {number}: a round is a number from 1 to {LAST_ROUND}")
    seed = (number * 4 + rule_set.index) * _ROUND_SPREAD
    return deal_table.pick_plain(rule_set, seed, HOLES)
