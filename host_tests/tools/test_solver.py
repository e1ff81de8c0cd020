import json
import os
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from golf_core import Game
from golf_core.game.position import Position, replay
from golf_core.game.rules import RULE_SETS
from golf_tools.bench.hints import positions
from golf_tools.solver import kernel
from golf_tools.solver.best import solve
from golf_tools.solver.board_file import write_board
from support.reference import DATA, RULE_NAMES, column

BOARD = write_board(Game(2)) + "\n"


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_solve_equals_the_reference_and_every_line_replays(command, rules):
    _, out, _ = command("solve", "1-1000", "--rules", rules, "--json", "--jobs", 1)
    rows = [json.loads(line) for line in out.splitlines()]
    assert [row["best"] for row in rows] == column("best-scores.csv", rules)
    for deal, row in enumerate(rows, 1):
        game = replay(deal, rules, row["moves"])
        assert (row["deal"], row["rules"], row["winnable"]) == (deal, rules, row["best"] <= 0)
        assert (game.score(), game.legal_moves()) == (row["best"], "")


def test_the_reference_positions_get_their_best_scores():
    rows = positions()
    solutions = solve([replay(*row[:3]) for row in rows], lines=True)
    for row, (best, line) in zip(rows, solutions, strict=True):
        assert best == row.best == replay(row.deal, row.rules, row.moves + line).score()


def test_small_layouts_equal_a_plain_exhaustive_search():
    def exhaustive(position):
        @cache
        def best(*_state):
            scores = []
            for move in position.legal_moves():
                position.play(move)
                scores.append(best(bytes(position.heights), position.pile))
                position.undo()
            return min(scores, default=position.score())

        return best()

    for deal in range(1, 81):
        game = Game(deal, "putt-putt")
        columns = [bytes(c[: (deal + n) % 3]) for n, c in enumerate(game.columns)]
        stock = bytes(game.stock[: (17, 17, 16, 3, 0)[deal % 5]])
        position = Position(
            columns, (None, game.columns[0][4])[deal % 2], stock, RULE_SETS[deal // 2 % 4]
        )
        best, line = solve([position], lines=True)[0]
        assert best == exhaustive(position)
        for move in line:
            position.play(move)
        assert position.score() == best


def test_the_kernel_compiles_to_vector_instructions():
    from numba import njit

    solve([Game(1)])
    fresh = njit(kernel.sweep.signatures[0])(kernel.sweep.py_func)
    assert fresh.inspect_llvm(fresh.signatures[0]).count("and <16 x i16>") >= 49


def test_the_line_is_told_card_by_card(command):
    lines = command("solve", 2, "--moves", "3 D 2")[1].splitlines()
    assert lines[0] == "Deal 2, Standard: best score -5, winnable"
    assert lines[2:4] == ["  Pile 4H", "  Draw TS  9S(6) 8H(4) 7S(4) 6S(1)"]


def test_a_range_in_text_computes_no_lines(command, monkeypatch):
    monkeypatch.setattr("golf_tools.solver.best._Lane._line_to", None)
    assert command("solve", "1-2")[1].splitlines() == [
        "Deal 1: best score 6, cannot be cleared",
        "Deal 2: best score -5, winnable",
    ]


def solve_file(command, tmp_path, data):
    (tmp_path / "board").write_bytes(data)
    status, out, err = command("solve", tmp_path / "board", "--json")
    assert status == 0, err
    return json.loads(out)


SYMBOLS = BOARD.translate(str.maketrans("CDHS", "♣♦♥♠"))
AS_SAVED = {
    "crlf": BOARD.replace("\n", "\r\n").encode(),
    "cr": BOARD.replace("\n", "\r").encode(),
    "bom": BOARD.encode("utf-8-sig"),
    "utf-16": SYMBOLS.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be-no-mark": BOARD.encode("utf-16-be"),
    "utf-16-le-no-mark": BOARD.encode("utf-16-le"),
    "utf-16-be": ("\ufeff" + SYMBOLS).encode("utf-16-be"),
    "utf-32": SYMBOLS.encode("utf-32"),
    "comment-in-shift-jis": ("# 日本語のコメント\n" + BOARD).encode("shift_jis"),
    "lower": BOARD.lower().encode(),
    "ten": BOARD.replace(" T", " 10").replace("\nT", "\n10").encode(),
    "emoji": SYMBOLS.replace("♥", "♥\ufe0f").encode(),
    "spaces": BOARD.replace(" ", " \t\xa0").replace("\n", "  \n ").encode("cp1252"),
    "blank-lines": ("\n" + BOARD.replace("\n", "\n\n")).encode(),
    "peer-marks": f"[START BOARD]\n{BOARD}[END BOARD]\n".encode(),
    "no-last-newline": BOARD.strip().encode(),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(command, tmp_path, way):
    expected = json.loads(command("solve", 2, "--json")[1]) | {"deal": None}
    assert solve_file(command, tmp_path, AS_SAVED[way]) == expected


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_suit_symbols_in_utf_16_with_no_mark_are_refused_and_not_misread(
    refused, tmp_path, encoding
):
    (tmp_path / "board").write_bytes(SYMBOLS.encode(encoding))
    assert "is not a card" in refused("solve", tmp_path / "board")


@pytest.mark.parametrize("empty", [":", "-", ""])
def test_a_part_played_board_keeps_its_column_numbers(command, tmp_path, empty):
    game = replay(2, "standard", "3d2d6441d7436d5d126775523364d146d517d5")
    assert () in game.columns
    text = write_board(game).replace("\n:", "\n" + empty) + "\n"
    for move in solve_file(command, tmp_path, text.encode())["moves"]:
        game.play(move)
    assert game.score() == -5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOARD.replace("AC", "QD"), "line 5: QD is already on line 3"),
        (BOARD.replace("AC", "1C"), "line 5: '1C' is not a card"),
        (BOARD.replace("AC\n", "AC "), "line 5: 10 cards are too many for a column"),
        (BOARD.rsplit("\n", 2)[0], "line 8: only 6 columns"),
        (BOARD + ":\n", "line 10: an eighth column"),
        (BOARD + BOARD, "line 10: a second Talon"),
        ("", 'no "Foundations:" line'),
        ("\x00\x00\x00\x01", "not a text file"),
        (BOARD + " " * 65536, "larger than the limit of 64 KB"),
    ],
    ids=lambda value: value[:12].encode().hex(),
)
def test_a_wrong_board_is_named_with_its_line(refused, tmp_path, text, cause):
    (tmp_path / "board").write_text(text)
    assert cause in refused("solve", tmp_path / "board")


@pytest.mark.parametrize(
    ("name", "rules", "best", "said"),
    [
        ("no-stock-line", "standard", 0, "blank line for empty columns 2, 4, 5, 6, 7"),
        ("empty-pile", "dead-king", -1, "empty pile to accept any card"),
        ("empty-pile", "putt-putt", -1, ""),
        ("six-columns", "standard", None, "blank line for empty column 7"),
    ],
)
def test_a_board_that_can_be_read_two_ways_says_which_was_taken(command, name, rules, best, said):
    status, out, err = command("solve", DATA / f"cases/{name}.board", "--rules", rules, "--json")
    assert status == 0 and best in (None, json.loads(out)["best"])
    assert said in err and err.count("\n") == bool(said)


def test_a_whole_table_with_no_stock_line_is_remarked_on(command, tmp_path):
    (tmp_path / "board").write_text(BOARD.split("\n", 1)[1])
    assert "stock is taken to be empty" in command("solve", tmp_path / "board")[2]


def test_solve_takes_pysols_way_of_writing_a_deal(command):
    assert command("solve", "ms100000") == command("solve", 100000)


def start(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "golf_tools", *arguments]
    # A test run in the background of a shell inherits an ignored Ctrl-C.
    pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    return subprocess.Popen(command, text=True, start_new_session=True, **pipes)


def test_a_board_can_come_from_standard_input():
    assert json.loads(start("solve", "-", "--json").communicate(BOARD)[0])["best"] == -5


@pytest.mark.parametrize("ending", ["pipe", "ctrl-c"])
def test_a_range_streams_and_ends_cleanly(ending):
    with start("solve", "1-999999") as process:
        rows = [process.stdout.readline() for _ in range(300)]
        assert rows[-1].startswith("Deal 300:")
        if ending == "pipe":
            process.stdout.close()
            assert (process.stderr.read(), process.wait()) == ("", 0)
        else:
            os.killpg(process.pid, signal.SIGINT)
            assert (process.communicate()[1], process.returncode) == (
                "pico-golf: interrupted\n",
                130,
            )


@pytest.mark.parametrize("victim", ["worker", "parent"])
def test_a_killed_process_leaves_no_traceback_and_no_worker(victim):
    with start("solve", "1-999999", "--jobs", "2") as process:
        for _ in range(300):
            process.stdout.readline()
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        os.kill(int(workers[0]) if victim == "worker" else process.pid, signal.SIGKILL)
        err = process.communicate(timeout=60)[1]  # the pipes close when the last worker has ended
    assert ("worker process was killed" in err) == (victim == "worker") and "Traceback" not in err
