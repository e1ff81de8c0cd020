"""Long runs of the compiled build under the real MicroPython."""

import pytest

from golf_tools.build.linking import bundles
from support.boards import BOARDS, KINDS
from support.on_micropython import BOARD_HEAP, RIG_HEAP, write_files
from support.saves import with_old_dailies
from support.screens import REACHED_BY_PLAY

PRESSES = 15_000
WEAR_DAYS = 120
# The desktop MicroPython keeps a record for ever of each viper function that it loads
# (ports/unix/alloc.c). A board's keeps none.
KEPT_FOR_A_KERNEL = 32


def test_fifty_games_with_hints_on_the_largest_panel_do_not_grow_the_heap(micropython):
    linked = bundles(BOARDS["picocalc"])
    kernels = [linked.sources[name].count("@micropython.viper") for name in linked.packed]
    kept = [count * KEPT_FOR_A_KERNEL for count in kernels]
    printed = micropython("fifty_games.py", BOARD_HEAP, *kept, board="picocalc", heap=RIG_HEAP)
    heap = [int(size) for size in printed.split()]
    assert len(heap) == 50
    # The recent games and the chart are full by 20. A fall would mean that too much is taken off.
    assert abs(min(heap[40:]) - min(heap[20:30])) <= 256


def test_a_cut_at_any_write_or_erase_leaves_the_old_save_or_the_new(micropython):
    operations, erases, cuts = map(
        int, micropython("power_cuts.py", board="waveshare-1.14").split()
    )
    assert erases > 5 and operations > 80 and cuts == 3 * operations


def test_the_most_worn_block_lasts_25_years_at_20_games_a_day(micropython):
    worst, total = map(int, micropython("wear.py", WEAR_DAYS).split())
    print(f"{worst} erases of the most worn block, {total} in all, in {WEAR_DAYS} days")
    assert 0 < worst / WEAR_DAYS * 365.25 * 25 < 100_000


@pytest.mark.parametrize(
    "board", [*KINDS, "picopad", "waveshare-1.44", "picocalc", "waveshare-touch-2.8"]
)
def test_random_presses_with_power_cuts_reach_every_screen_and_keep_the_records(micropython, board):
    cuts, games, *reached = micropython("monkey.py", len(board), PRESSES, board=board).split()
    assert int(cuts) > 20 and int(games) > 50
    assert set(reached) == REACHED_BY_PLAY | ({"Calibrate"} if "touch" in board else set())


def test_loading_a_full_save_leaves_room_to_save_however_the_heap_falls(micropython, flashed):
    for heap in range(BOARD_HEAP - 8000, BOARD_HEAP + 8000, 500):
        assert "Table" in micropython("small_heap.py", flashed, heap, 12, 1, heap=RIG_HEAP)


def test_an_old_diary_of_six_years_is_moved_within_a_pico_ws_heap(micropython, flashed):
    old = with_old_dailies(2, years=6)
    write_files(flashed / "golf_save", {name: old[name] for name in old if "days/" in name})
    printed = micropython("small_heap.py", flashed, BOARD_HEAP, 12, 1, heap=RIG_HEAP)
    assert "Table" in printed and "diary" in printed.split() and "days" not in printed.split()


def test_hours_of_random_presses_never_run_out_of_a_pico_ws_heap(micropython, flashed):
    reached = set()
    for seed in range(1, 7):
        printed = micropython("small_heap.py", flashed, BOARD_HEAP, 3000, seed, heap=RIG_HEAP)
        reached.update(printed.splitlines()[-1].split())
    assert reached == REACHED_BY_PLAY


@pytest.mark.parametrize("version", [1, 2])
def test_a_cut_at_any_write_or_erase_of_moving_a_diary_of_several_files_loses_nothing(
    micropython, tmp_path, version
):
    write_files(tmp_path, with_old_dailies(version, years=2))
    operations, cuts = map(int, micropython("migration_cuts.py", tmp_path).split())
    assert operations > 60 and cuts == 3 * operations
