"""Which deals a day and a round get. Players compare these, so nothing here may ever change.

They depend on which deals are plain, and not on grades.
"""

from golf_core import table
from golf_core.errors import GolfError
from golf_core.rules import Rules

HOLES = 9
LAST_ROUND = 9999
PLAIN_DEALS = (7864, 25236, 30772, 4395)  # by rule set
_STRIDE = 10007  # a prime that divides none of those, so the days visit each plain deal once
_START = 1234


def daily_deal(day: int, rules: Rules) -> int:
    return table.nth_plain(rules, (_START + day * _STRIDE) % PLAIN_DEALS[rules.index])


def round_deals(number: int, rules: Rules) -> list[int]:
    if not 1 <= number <= LAST_ROUND:
        raise GolfError(f"no round {number}: a round is a number from 1 to {LAST_ROUND}")
    return table.pick(rules, table.PLAIN, (number * 4 + rules.index) * 25013, HOLES)
