import datetime
import errno
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from golf_core.advice import caddie
from golf_core.deals import deal_table, endings, tour
from golf_core.game.rules import RULE_SETS
from golf_tools.build import checksums
from golf_tools.sim.pilot import Pilot
from golf_tools.workers import worker_pool
from support.boards import BOARDS
from support.reference import RULE_NAMES
from support.uf2s import uf2


def play(command, *arguments):
    status, out, err = command("play", *arguments)
    assert (status, err) == (0, "")
    return json.loads(out)


def test_deal_prints_the_board(command):
    lines = command("deal", "#1", "--rules", "Putt Putt")[1].splitlines()
    assert lines[0].startswith("Talon: TH 8H 2C") and lines[1:3] == [
        "Foundations: -",
        "JD 5H KH AS 4H",
    ]


def test_daily_gives_the_date_deal_rules_and_par(command):
    expected = {"date": "2026-12-25", "deal": 5854, "rules": "standard", "par": 2}
    assert json.loads(command("daily", "2026-12-25", "--json")[1]) == expected
    assert command("daily")[1].startswith(str(datetime.date.today()))


def test_boards_lists_every_profile(command):
    assert [line.split()[0] for line in command("boards")[1].splitlines()] == list(BOARDS)
    released = "waveshare-1.3 waveshare-1.14 waveshare-2 display-pack display-pack-2 picosystem"
    assert list(BOARDS)[:6] == released.split() and "picopad" in BOARDS


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal 0", "no deal 0"),
        ("deal 1000000", "1 to 999999"),
        ("deal ²", "no deal '²'"),
        ("deal " + "9" * 5000, "1 to 999999"),
        ("play --deal x --keys a", "no deal 'x'"),
        ("deal 1 --rules easy", "no rules called 'easy'"),
        ("solve 1 --moves dd9", "move 3 of --moves: '9' is not a move"),
        ("solve 1 --moves 1", "4H does not go on TH"),
        ("solve 9-1", "runs backwards"),
        ("solve 0-5", "no deal 0"),
        ("solve 1-5 --moves d", "not a range"),
        ("solve 1-5 --jobs 0", "not a number of cores"),
        ("solve nothing.txt", "'nothing.txt' is not a deal number"),
        ("solve .", "Is a directory"),
        ("play --board pico --keys a", "no board called 'pico'"),
        ("play --board waveshare-1.14 --keys x", "bad key 'x'"),
        ("play --keys wait:soon", "wait takes"),
        ("play --keys a --screenshot /no/such/folder.png", "/no/such/folder.png: No such file"),
        ("play --keys a --screenshot .", "is a folder"),
        ("build --arch z80 out", "cannot compile for 'z80'"),
        ("daily 2024-12-31", "from 2025 to 2099"),
        ("daily 2026-02-30", "not a date"),
        ("play --keys a --data x/golf_save", "the folder that holds golf_save"),
        ("flash", "--board"),
        ("bench --only hints", "needs --uf2"),
        ("emulate --uf2 README.md", "not a UF2"),
        ("", "COMMAND"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_gets_one_line_that_names_the_cause(refused, arguments, cause):
    assert cause in refused(*arguments.split())


@pytest.mark.parametrize(
    ("board", "keys"),
    [
        ("waveshare-1.3", "a a"),
        ("waveshare-1.44", "a a"),
        ("picoboy-color", "a b"),
        ("picocalc", "3 d"),
    ],
)
def test_keys_play_with_no_window_and_the_screenshot_fits_the_glass(command, tmp_path, board, keys):
    shot = tmp_path / "shot.png"
    state = play(
        command, "--board", board, "--deal", 2, "--keys", f"{keys} wait:10", "--screenshot", shot
    )
    assert state == {"deal": 2, "rules": "standard", "moves": "3d", "score": 34}
    assert list(pygame.image.load(shot).get_size()) == BOARDS[board]["size"]


def test_the_data_folder_carries_a_game_from_run_to_run(command, tmp_path):
    play(
        command,
        "--data",
        tmp_path,
        "--deal",
        999999,
        "--rules",
        "relaxed",
        "--keys",
        "b b b hold:x",
    )
    expected = {"deal": 999999, "rules": "relaxed", "moves": "dd", "score": 35}
    assert play(command, "--data", tmp_path, "--keys", "b") == expected


@pytest.mark.parametrize("rules", RULE_SETS, ids=RULE_NAMES)
def test_each_power_on_with_empty_flash_deals_another_easy_deal(command, rules):
    deals = {play(command, "--rules", rules.name, "--keys", "")["deal"] for _ in range(6)}
    assert len(deals) > 3
    assert all(deal_table.look_up(deal, rules)[2] == deal_table.EASY for deal in deals)


def test_with_no_display_play_says_so_and_names_keys():
    hidden = ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    env["XDG_RUNTIME_DIR"] = "/nonexistent"
    command = [sys.executable, "-m", "golf_tools", "play"]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "--keys" in done.stderr


def test_build_will_not_write_over_someone_elses_program(refused, tmp_path):
    (tmp_path / "main.py").write_text("print('mine')")
    assert "not Pico Golf's" in refused("build", tmp_path)
    assert (tmp_path / "main.py").read_text() == "print('mine')"


def test_play_build_image_and_deal_work_from_a_wheel_with_no_extras(tmp_path):
    from hatchling.builders.wheel import WheelBuilder

    from golf_tools.paths import CORE

    wheel = next(
        WheelBuilder(str(CORE.parent)).build(directory=str(tmp_path), versions=["standard"])
    )
    subprocess.run([sys.executable, "-m", "zipfile", "-e", wheel, tmp_path / "site"], check=True)
    (tmp_path / "in.uf2").write_bytes(uf2())
    script = (
        "import sys; sys.modules.update(numba=None); sys.path.insert(0, 'site')\n"
        "from golf_tools import cli, paths\n"
        "assert all('site' in p.parts for p in (paths.CORE, paths.FIRMWARE, paths.MAIN))\n"
        "image = 'image --board picopad --uf2 in.uf2 out.uf2'.split()\n"
        "runs = (['play', '--keys', 'b'], ['build', 'out'], image, ['deal', '1'], ['solve', '1'])\n"
        "runs += (['practice', 'list'], ['practice', 'verify'])\n"
        "runs += (['tour', 'list'], ['tour', 'verify'])\n"
        "runs += (['review', '2', '--moves', '3d2d6d'],)\n"
        "print([cli.main(arguments) for arguments in runs])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.endswith("[0, 0, 0, 0, 2, 0, 2, 0, 2, 0]\n"), done.stderr
    assert "[solver]" in done.stderr
    assert (tmp_path / "out/golf_core/deals.bin").read_bytes() == Path(deal_table.PATH).read_bytes()
    assert (tmp_path / "out/golf_core/endings.bin").read_bytes() == Path(endings.PATH).read_bytes()
    assert (tmp_path / "out/golf_core/tour.bin").read_bytes() == Path(tour.PATH).read_bytes()
    assert (tmp_path / "out/golf_firmware/start.mpy").read_bytes()[2] >> 2 == 4  # armv6m
    assert "run()" in (tmp_path / "out/main.py").read_text()


@pytest.mark.parametrize("name", ["deals.bin", "fonts-240x240.bin", "texts-240x240.bin"])
@pytest.mark.parametrize("problem", ["is missing", "is empty", "has been altered"])
def test_a_damaged_data_file_stops_build_and_play(refused, tmp_path, monkeypatch, name, problem):
    shutil.copytree(checksums.ASSETS, tmp_path / "data")
    monkeypatch.setattr(checksums, "ASSETS", tmp_path / "data")
    monkeypatch.setattr(deal_table, "PATH", shutil.copy(deal_table.PATH, tmp_path / "data"))
    path = tmp_path / "data" / name
    data = path.read_bytes()
    path.write_bytes(
        b"" if "empty" in problem else data[:999] + bytes([data[999] ^ 64]) + data[1000:]
    )
    if "missing" in problem:
        path.unlink()
    commands = [("build", tmp_path / "out"), ("play", "--keys", "")] + [("daily",)] * (
        "deals" in name
    )
    assert all(f"{name} {problem}" in refused(*arguments) for arguments in commands)


def test_build_names_its_board(command, tmp_path):
    assert "for waveshare-1.3 (Waveshare Pico-LCD-1.3)" in command("build", tmp_path)[1]


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("Golf", "standard"),
        ("Relaxed Golf", "relaxed"),
        ("Dead King Golf", "dead-king"),
        ("Putt Putt", "putt-putt"),
    ],
)
def test_pysols_numbers_and_names_are_understood(command, theirs, ours):
    state = play(command, "--deal", "ms100000", "--rules", theirs, "--keys", "")
    assert (state["deal"], state["rules"]) == (100000, ours)


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("solve - <&-", 2, "standard input is closed"),
        ("deal 1 >&-", 2, "standard output is closed"),
        ("deal 1 >/dev/full", 2, "No space left"),
        ("play --keys b >&- 2>&-", 0, ""),
        ("backup 日本.zip --data .", 0, ""),
        ("solve 日本.txt", 2, "is not a deal number"),
    ],
)
def test_closed_streams_and_unprintable_names_give_no_traceback(
    command, tmp_path, line, status, said
):
    command("play", "--data", tmp_path, "--keys", "")
    done = subprocess.run(
        ["sh", "-c", f'"$0" -m golf_tools {line}', sys.executable],
        cwd=tmp_path,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (
        status,
        bool(said),
    ) and said in done.stderr


def test_emulate_says_when_the_system_has_no_ptys(refused, monkeypatch):
    monkeypatch.setitem(sys.modules, "tty", None)
    assert "needs ptys" in refused("emulate", "--uf2", "README.md")


@pytest.mark.parametrize(
    ("arguments", "kind"),
    [
        ("play --keys b --screenshot", "a PNG picture"),
        ("table build --file", "a deal table"),
        ("train --games 1 --file", "the caddie's nets"),
    ],
)
@pytest.mark.parametrize("size", [700, 12_288])
def test_no_command_writes_over_a_file_of_another_kind(refused, tmp_path, arguments, kind, size):
    path, data = tmp_path / "golf.zip", b"PK\3\4".ljust(size, b"x")
    path.write_bytes(data)
    assert f"golf.zip exists, and is not {kind}" in refused(*arguments.split(), path)
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == data


@pytest.mark.parametrize(
    ("arguments", "maker", "earlier"),
    [
        ("play --keys b --screenshot", None, Path(__file__).parents[2] / "docs/images/table.png"),
        ("table build --file", "golf_tools.ratings.table_builder.build", Path(deal_table.PATH)),
        ("train --file", "golf_tools.players.training.train", Path(caddie.NETS)),
    ],
)
def test_a_command_writes_over_a_file_of_its_own_kind(
    command, tmp_path, monkeypatch, arguments, maker, earlier
):
    if maker:
        monkeypatch.setattr(maker, lambda *_: b"new")
    shutil.copy(earlier, tmp_path / "mine")
    assert command(*arguments.split(), tmp_path / "mine")[0] == 0
    assert (tmp_path / "mine").read_bytes() != earlier.read_bytes()


@pytest.fixture
def in_the_window(command, tmp_path, monkeypatch):
    """With deal 2 in progress, opens the window and presses a key. Gives the game after that."""

    def run(arguments, answer):
        def press(window):
            pilot = Pilot(window._sim)
            window._sim.settle()
            assert pilot.where == ("Dialog" if answer else "Table")
            pilot.do(*answer)

        play(command, "--data", tmp_path, "--deal", 2, "--keys", "b")
        monkeypatch.setattr("golf_tools.window.loop.Window.run", press)
        assert command("play", "--data", tmp_path, *arguments.split()) == (0, "", "")
        state = play(command, "--data", tmp_path, "--keys", "")
        games = json.loads(command("records", "--data", tmp_path, "--json")[1].splitlines()[0])
        return state["deal"], state["rules"], state["moves"], games["games"]

    return run


@pytest.mark.parametrize("arguments", ["--deal 617", "--rules relaxed", "--deal 2 --rules relaxed"])
def test_the_window_asks_before_it_leaves_a_game_and_no_changes_nothing(
    command, in_the_window, tmp_path, arguments
):
    assert in_the_window(arguments, ["back"]) == (2, "standard", "d", 0)
    assert '"standard"' in command("play", "--data", tmp_path, "--deal", 3, "--keys", "")[1]


def test_the_window_leaves_a_game_at_a_yes(in_the_window):
    assert in_the_window("--deal 617 --rules relaxed", ["ok"]) == (617, "relaxed", "", 1)


def test_the_window_carries_on_the_game_asked_for_with_no_question(in_the_window):
    assert in_the_window("--deal 2 --rules standard", []) == (2, "standard", "d", 0)


def test_on_windows_no_more_workers_are_asked_for_than_it_allows(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")  # CPython's own check goes by this too
    with worker_pool(128) as pool:
        assert pool._max_workers == 61


@pytest.mark.parametrize(
    ("platform", "name", "status"), [("win32", None, 0), ("win32", "a?b", 2), ("linux", None, 2)]
)
def test_on_windows_a_closed_pipe_ends_a_command_quietly(
    command, monkeypatch, platform, name, status
):
    def refuse(*_):
        raise OSError(errno.EINVAL, "Invalid argument", name)

    monkeypatch.setattr("golf_tools.commands.deals.deal", refuse)
    monkeypatch.setattr(sys, "platform", platform)
    found, _, err = command("deal", 1)
    assert (found, bool(err)) == (status, bool(status))


@pytest.mark.parametrize(
    "text", ['{"deal": 617, "best": 3}\n{"deal": 618}\n', '[\n  {"stock": ["AS"]}\n]', "[617, 618]"]
)
def test_solve_says_that_it_does_not_read_json(refused, tmp_path, text):
    (tmp_path / "board").write_text(text)
    for given in (tmp_path / "board", text):
        assert "solve does not read JSON" in refused("solve", given)
