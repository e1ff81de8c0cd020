"""The compiled build under the real MicroPython interpreter. Nothing here may be skipped."""

import re

from core import test_core
from golf_tools.bench.hints import POSITIONS, positions

HEAP = "250K"  # a Pico W's, scaled for a 64-bit interpreter: see docs/development.md
NAMES_IN_SIX_POOLS = 1260


def test_the_core_tests_pass_under_the_capped_heap(micropython):
    expected = sum(name.startswith("test_") for name in dir(test_core))
    assert int(micropython("../../core/test_core.py", heap=HEAP)) == expected


def test_every_reference_verdict_is_right_and_hints_clear_every_winnable_position(micropython):
    rows = positions()
    printed = micropython("follow_hints.py", POSITIONS, heap=HEAP)
    assert printed.split() == [str(len(rows)), str(sum(row.best <= 0 for row in rows))]


def test_a_full_flash_is_reported_and_play_goes_on(micropython):
    assert micropython("full_flash.py").strip() == "dd"


def test_a_heap_too_broken_up_to_save_in_costs_a_restart_and_no_move(micropython):
    assert micropython("heap_in_pieces.py", heap="400K").split()[-1] == "d"


def test_all_the_names_fit_the_pools_that_are_there_at_power_on(micropython):
    """One name more, and opening a screen would need 7.7 KB in one piece for the next pool."""
    names = int(re.search(r"n_qstr=(\d+)", micropython("load_everything.py"))[1])
    assert 800 < names <= NAMES_IN_SIX_POOLS - 60  # the pins' names and the like come on top
