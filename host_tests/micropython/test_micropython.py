"""The compiled build under the real MicroPython interpreter. Nothing here may be skipped."""

import re
import subprocess

import pytest

from core import test_core
from golf_core import Caddie, Game
from golf_tools.bench import caddie, hints
from golf_tools.bench.hints import POSITIONS, positions
from golf_tools.build.linking import aliases, bundles
from golf_tools.paths import CORE
from golf_tools.players.compiled import follow
from support.boards import BOARDS
from support.on_micropython import BOARD_HEAP, HEAP, RIG_HEAP, TESTS
from support.reference import DATA, RULE_NAMES

CORE_TESTS = sum(name.startswith("test_") for name in dir(test_core))


def test_the_core_tests_pass_under_the_capped_heap(micropython):
    assert int(micropython("test_core.py", heap=HEAP)) == CORE_TESTS


def test_the_core_runs_from_its_source_too(interpreter):
    command = [interpreter, TESTS / "core/test_core.py"]
    done = subprocess.run(command, env={"MICROPYPATH": str(CORE.parent)}, capture_output=True)
    assert done.stdout.strip() == b"%d" % CORE_TESTS, done.stdout + done.stderr


def test_every_reference_verdict_is_right_and_hints_clear_every_winnable_position(micropython):
    rows = positions()
    printed = micropython("follow_hints.py", POSITIONS, heap=HEAP)
    assert printed.split() == [str(len(rows)), str(sum(row.best <= 0 for row in rows))]


def test_the_caddie_gives_the_same_advice_as_on_cpython(micropython):
    lines = []
    for rules in RULE_NAMES:
        follow(Caddie(), game := Game(7, rules))
        lines.append(game.moves)
    assert micropython("follow_caddie.py", 7, *RULE_NAMES, heap=HEAP).split() == lines


def test_practice_runs_on_a_boards_build_and_its_ticks_are_saved(micropython):
    assert micropython("practice.py").split() == ["1/15"] * 5


def test_the_documented_example_runs_on_a_boards_build_and_no_public_name_has_an_alias(
    micropython, tmp_path
):
    page = (CORE.parent / "docs/reference.md").read_text().split("## Python")[1].split("\n## ")[0]
    quoted = " ".join(re.findall(r"`([^`\n]+)`", page))
    assert not set(re.findall(r"\w+", quoted)) & set(aliases().attributes)
    example = page.split("```python")[1].split("```")[0]
    (tmp_path / "example.py").write_text(example)
    assert int(micropython(tmp_path / "example.py").split()[1]) <= 0


def test_code_that_loads_on_use_minds_neither_a_programs_folder_nor_its_modules(
    micropython, flashed
):
    (flashed / "bundle.py").write_text("mine = 'kept'")
    (flashed / "program.py").write_text(
        f"import os, sys; os.chdir({str(flashed)!r}); sys.path[:] = ['']\n"
        "import bundle, golf_core\n"
        "os.chdir('golf_firmware')\n"
        "search = golf_core.Search(); search.start(golf_core.Game(2))\n"
        "while not search.step(): pass\n"
        "print(bool(search.move), sys.modules['bundle'].mine)"
    )
    assert micropython(flashed / "program.py").split() == ["True", "kept"]


def test_a_boards_error_log_has_the_sources_names_and_not_their_aliases(micropython):
    log = micropython("logged_error.py")
    assert {"_step_or_fault", "note_move"} <= set(aliases().attributes)
    assert ", in _step_or_fault\n" in log and "attribute 'note_move'" in log
    assert "'Services' object" in log


def test_a_full_flash_is_reported_and_play_goes_on(micropython):
    assert micropython("full_flash.py").strip() == "dd"


def test_a_heap_too_broken_up_to_save_in_costs_a_restart_and_no_move(micropython):
    assert micropython("heap_in_pieces.py", heap="400K").split()[-1] == "d"


def test_main_plays_a_full_save_in_a_pico_ws_heap(micropython, flashed):
    printed = micropython("small_heap.py", flashed, BOARD_HEAP, 500, 1, heap=RIG_HEAP)
    assert {"Table", "Menu", "Dialog"} <= set(printed.split())


def test_a_cut_at_any_write_or_erase_of_the_migration_loses_nothing(micropython):
    operations, cuts = map(int, micropython("migration_cuts.py", DATA / "save-v1").split())
    assert operations > 5 and cuts == 3 * operations


@pytest.mark.parametrize("board", ["picopad", "picocalc", "waveshare-touch-2.8"])
def test_the_names_of_code_that_loads_on_use_are_made_at_power_on(micropython, board):
    """A name is never freed, and one made late would sit in the part of the heap that is open."""
    count = len(bundles(BOARDS[board]).packed)
    printed = micropython("names.py", count, board=board)
    at_first, at_last = map(int, re.findall(r"n_qstr=(\d+)", printed))
    assert at_last - at_first <= 2  # what the loader's first import makes


def test_both_fake_flashes_only_clear_bits_until_they_are_erased(micropython):
    assert micropython("flash_rules.py").split() == ["60", "12", "255"] * 2


def test_a_fake_pin_holds_a_hard_interrupt_to_allocating_nothing(micropython):
    assert micropython("hard_interrupt.py").split() == ["ran", "MemoryError"]


def test_the_benchmarks_scripts_find_their_names_in_a_build(micropython, tmp_path):
    def printed(script):
        (tmp_path / "script.py").write_text(script)
        return micropython(tmp_path / "script.py")

    winnable = next(row for row in positions() if row.best <= 0)
    assert printed(hints.script([winnable])).startswith("(True, ")
    assert len(printed(caddie.script("follow(2, 'standard', '', 3)")).splitlines()) == 3
