"""What the handicap allows for a deal's rules and level, as golf does for a course."""

from golf_core.deals.deal_table import EASY

WORST = 6  # over par. A worse score counts as this.
# By rule set, for Easy, Medium, Hard, Expert and other plain deals: what to take off a score over
# par, and what then to divide it by. Both are in hundredths.
_ALLOWANCES = (
    ((0, 100), (70, 115), (110, 150), (0, 100), (0, 100)),
    ((0, 100), (70, 115), (110, 150), (0, 100), (0, 100)),
    ((0, 100), (70, 115), (110, 150), (0, 100), (0, 100)),
    ((0, 100), (70, 115), (110, 150), (0, 100), (0, 100)),
)


def allowed(over: int, rules_index: int, level: int) -> int:
    """A score over par, as hundredths of a point over par on an Easy deal of Standard."""
    rating, slope = _ALLOWANCES[rules_index][level - EASY]
    return (min(over, WORST) * 100 - rating) * 100 // slope
