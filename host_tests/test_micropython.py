"""The compiled build under the real MicroPython interpreter. Nothing here may be skipped."""

import importlib
import inspect
import pkgutil

from golf_firmware import screens
from golf_firmware.boards import BOARDS
from golf_tools.bench.hints import POSITIONS, positions
from on_micropython import test_core

HEAP = "250K"  # a Pico W's, scaled for a 64-bit interpreter: see docs/development.md
PRESSES = 15_000  # on each of seven boards
WEAR_DAYS = 120


def test_the_core_tests_pass_under_the_capped_heap(micropython):
    expected = sum(name.startswith("test_") for name in dir(test_core))
    assert int(micropython("test_core.py", heap=HEAP)) == expected


def test_every_reference_verdict_is_right_and_hints_clear_every_winnable_position(micropython):
    rows = positions()
    printed = micropython("follow_hints.py", POSITIONS, heap=HEAP)
    assert printed.split() == [str(len(rows)), str(sum(row.best <= 0 for row in rows))]


def test_fifty_games_with_hints_on_the_largest_panel_do_not_grow_the_heap(micropython):
    heap = [int(size) for size in micropython("fifty_games.py", heap=HEAP).split()]
    assert len(heap) == 50
    assert min(heap[40:]) <= min(heap[20:30]) + 256  # the recent games and the chart are full by 20


def test_a_cut_at_any_write_or_erase_leaves_the_old_save_or_the_new(micropython):
    operations, erases, cuts = map(int, micropython("power_cuts.py").split())
    assert erases > 5 and operations > 80 and cuts == 3 * operations


def test_a_full_flash_is_reported_and_play_goes_on(micropython):
    assert micropython("full_flash.py").strip() == "dd"


def test_the_most_worn_block_lasts_25_years_at_20_games_a_day(micropython):
    worst, total = map(int, micropython("wear.py", WEAR_DAYS).split())
    print(f"{worst} erases of the most worn block, {total} in all, in {WEAR_DAYS} days")
    assert 0 < worst / WEAR_DAYS * 365.25 * 25 < 100_000


def screen_names():
    modules = [m.name for m in pkgutil.iter_modules(screens.__path__)]
    modules = [importlib.import_module(f"{screens.__name__}.{name}") for name in modules]
    classes = {c for module in modules for _, c in inspect.getmembers(module, inspect.isclass)}
    names = {c.__name__ for c in classes if issubclass(c, screens.Screen)}
    return names - {"Screen", "Choices", "Wheels", "_Number", "Fault"}


def test_random_presses_with_power_cuts_reach_every_screen_and_keep_the_records(micropython):
    reached = set()
    for board in BOARDS:
        cuts, games, *names = micropython("monkey.py", board, PRESSES).split()
        assert int(cuts) > 20 and int(games) > 50
        reached.update(names)
    assert reached == screen_names()
