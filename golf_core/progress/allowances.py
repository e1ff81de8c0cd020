"""What the handicap allows for a deal's rules and level, as golf does for a course."""

from golf_core.deals.deal_table import EASY

WORST = 6  # over par. A worse score counts as this.
# By rule set, for Easy, Medium, Hard, Expert and other plain deals: what to take off a score over
# par, and what then to divide it by. Both are in hundredths. `pico-golf allowances` fits them.
_ALLOWANCES = (
    ((0, 100), (42, 129), (112, 150), (0, 95), (-12, 110)),
    ((16, 100), (30, 126), (73, 147), (-5, 86), (-21, 101)),
    ((12, 114), (28, 131), (56, 154), (-4, 88), (-30, 106)),
    ((12, 133), (58, 136), (120, 151), (0, 111), (-13, 125)),
)


def allowed(over: int, rules_index: int, level: int) -> int:
    """A score over par, as hundredths of a point over par on an Easy deal of Standard."""
    rating, slope = _ALLOWANCES[rules_index][level - EASY]
    return (min(over, WORST) * 100 - rating) * 100 // slope
