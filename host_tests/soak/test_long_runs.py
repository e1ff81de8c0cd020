"""Long runs of the compiled build under the real MicroPython."""

import importlib
import inspect
import pkgutil
import shutil

import pytest

from golf_firmware import SAVE_FOLDER, screens
from golf_firmware.boards import BOARDS
from golf_tools.device.build import build_files, write_build
from support.reference import DATA

HEAP = "250K"  # a Pico W's, scaled for a 64-bit interpreter: see docs/development.md
BOARD_HEAP = 222_000  # likewise with the rig's share left out, less 10,000 for a margin
PRESSES = 15_000  # on each of seven boards
WEAR_DAYS = 120


def test_fifty_games_with_hints_on_the_largest_panel_do_not_grow_the_heap(micropython):
    heap = [int(size) for size in micropython("fifty_games.py", heap=HEAP).split()]
    assert len(heap) == 50
    assert min(heap[40:]) <= min(heap[20:30]) + 256  # the recent games and the chart are full by 20


def test_a_cut_at_any_write_or_erase_leaves_the_old_save_or_the_new(micropython):
    operations, erases, cuts = map(int, micropython("power_cuts.py").split())
    assert erases > 5 and operations > 80 and cuts == 3 * operations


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
        cuts, games, *names = micropython("../../support/monkey.py", board, PRESSES).split()
        assert int(cuts) > 20 and int(games) > 50
        reached.update(names)
    assert reached == screen_names()


@pytest.fixture
def flashed(tmp_path):
    write_build(build_files(BOARDS["picopad"], "x64"), tmp_path)
    shutil.copytree(DATA / "save-v1", tmp_path / SAVE_FOLDER)
    return tmp_path


def test_loading_a_full_save_leaves_room_to_save_however_the_heap_falls(micropython, flashed):
    for heap in range(BOARD_HEAP - 8000, BOARD_HEAP + 8000, 500):
        assert "Table" in micropython("small_heap.py", flashed, heap, 12, 1, heap="520K")


def test_hours_of_random_presses_never_run_out_of_a_pico_ws_heap(micropython, flashed):
    reached = set()
    for seed in range(1, 5):
        printed = micropython("small_heap.py", flashed, BOARD_HEAP, 3000, seed, heap="520K")
        reached.update(printed.splitlines()[-1].split())
    assert reached == screen_names()
