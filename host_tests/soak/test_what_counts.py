"""Long mixes of play, held to a model of the four rules."""

import pytest

from support.boards import KINDS
from support.long_day import FIRST_DATE, LongDay


@pytest.mark.parametrize("seed", range(10, 16))
def test_a_long_mix_of_everything_counts_as_the_four_rules_say(power_on, shapes_only, seed):
    day = LongDay(power_on(KINDS[seed % 3], date=FIRST_DATE, seed=seed), seed)
    day.run(600)
    assert len(day.umpire.counted) > 50 and len(day.done) > 20
