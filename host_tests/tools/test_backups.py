"""backup, restore and records."""

import contextlib
import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from golf_firmware import SAVE_FOLDER
from golf_tools.errors import UsageError
from golf_tools.saves import backup_file
from support.boards import BOARDS
from support.on_micropython import files_in, write_files
from support.power_cut import Supply
from support.reference import DATA
from support.rig import Rig
from support.saves import check_holds_the_format_1_save, put_fixture, sealed

CASES = DATA / "cases"
NOTHING = {"games": 0, "clears": 0, "unaided": 0, "lowest": None, "dailies": {}}
NO_TOUR = {"handicap": None, "stars": 0}
FORMAT_1_RECORDS = [
    {
        "rules": "standard",
        "games": 3,
        "clears": 2,
        "unaided": 0,
        "lowest": -2,
        "dailies": {"2026-12-24": [33, -2]},
    },
    {"rules": "relaxed", "games": 2, "clears": 1, "unaided": 0, "lowest": 0, "dailies": {}},
    {"rules": "putt-putt", **NOTHING},
    {"rules": "dead-king", **NOTHING},
]


@pytest.fixture
def old_backup(tmp_path):
    (tmp_path / "old.zip").write_bytes(backup_file.pack(files_in(DATA / "save-v1")))
    return tmp_path / "old.zip"


def test_a_save_moves_from_the_simulator_to_a_board_and_back(command, plug_in, flash, tmp_path):
    state = command("play", "--data", tmp_path / "one", "--deal", 2, "--keys", "a b")[1]
    command("play", "--data", flash, "--keys", "b")
    replaced = files_in(flash / "golf_save")
    assert command("backup", tmp_path / "a.zip", "--data", tmp_path / "one")[0] == 0
    said = command("restore", tmp_path / "a.zip", "--port", plug_in())[1]
    assert backup_file.unpack(Path(said.partition("replaced is in ")[2].strip())) == replaced
    assert command("backup", tmp_path / "b.zip", "--port", plug_in())[0] == 0
    assert command("restore", tmp_path / "b.zip", "--data", tmp_path / "two")[0] == 0
    assert command("play", "--data", tmp_path / "two", "--keys", "")[1] == state


def test_a_bad_backup_is_refused_and_the_save_is_left_alone(command, refused, flash, tmp_path):
    assert "no save" in refused("backup", tmp_path / "a.zip", "--data", flash)
    command("play", "--data", flash, "--keys", "b")
    before = files_in(flash)
    (tmp_path / "text.zip").write_text("hello")
    with zipfile.ZipFile(tmp_path / "junk.zip", "w") as archive:
        archive.writestr("0/play", b"junk")
    message = refused("backup", tmp_path / "text.zip", "--data", flash)
    assert message.endswith("exists already: name another file\n")
    for name, cause in (
        ("text", "not a Pico Golf backup"),
        ("junk", "no save"),
        ("none", "No such file"),
    ):
        assert cause in refused("restore", tmp_path / f"{name}.zip", "--data", flash)
    assert files_in(flash) == before


@pytest.mark.parametrize("cuts", [[0], [1], [2], [2, 0], [2, 1], [2, 2], [1, 1], [1, 3]], ids=str)
def test_a_restore_of_format_1_cut_at_any_rename_leaves_the_old_save_or_the_new(
    command, flash, old_backup, monkeypatch, cuts
):
    command("play", "--data", flash, "--deal", 7, "--keys", "b")
    replaced, rename = files_in(flash / SAVE_FOLDER), os.rename

    def restore():
        return command("restore", old_backup, "--data", flash)[0]

    with monkeypatch.context() as patch:
        for renames in cuts:
            patch.setattr(os, "rename", Supply(renames, KeyboardInterrupt).powering(rename))
            assert restore() == 130
    assert command("records", "--data", flash)[0] == 0
    rig = Rig(BOARDS["display-pack"], flash)
    if cuts in ([0], [1], [1, 1]):
        assert (rig.game.deal, rig.game.moves) == (7, "d")
    else:
        check_holds_the_format_1_save(rig.player)
    assert restore() == 0
    rig.cut_power()
    check_holds_the_format_1_save(rig.player)
    assert any(replaced.items() <= files_in(kept).items() for kept in flash.glob("golf_save.old*"))


def test_a_backup_keeps_the_moves_of_recent_games(command, tmp_path):
    put_fixture(tmp_path / "one", "save-v2")
    command("backup", tmp_path / "a.zip", "--data", tmp_path / "one")
    command("restore", tmp_path / "a.zip", "--data", tmp_path / "two")
    assert files_in(tmp_path / "two" / SAVE_FOLDER) == files_in(DATA / "save-v2")


def test_records_are_the_same_from_a_backup_a_folder_a_board_and_the_simulator(
    command, plug_in, flash, old_backup, monkeypatch
):
    monkeypatch.setattr("golf_tools.commands.saves.default_data", lambda: flash)
    put_fixture(flash, "save-v1")
    for place in ([old_backup], ["--data", flash], ["--port", plug_in()], ["--simulator"]):
        status, out, err = command("records", *place, "--json")
        assert (status, [json.loads(line) for line in out.splitlines()], err) == (
            0,
            [line | NO_TOUR for line in FORMAT_1_RECORDS],
            "",
        )
    assert files_in(flash / SAVE_FOLDER) == files_in(DATA / "save-v1")


def test_records_are_printed_as_two_tables(command, old_backup):
    assert [line.split() for line in command("records", old_backup)[1].splitlines()] == [
        ["games", "clears", "unaided", "lowest", "dailies"],
        ["Standard", "3", "2", "0", "-2", "1"],
        ["Relaxed", "2", "1", "0", "0", "0"],
        ["Putt", "Putt", "0", "0", "0", "-", "0"],
        ["Dead", "King", "0", "0", "0", "-", "0"],
        [],
        ["Handicap:", "after", "10", "more", "games"],
        [],
        ["Tour:", "0", "of", "324", "stars"],
        [],
        ["first", "lowest", "help"],
        ["2026-12-24", "Standard", "33", "-2", "unknown"],
    ]


def test_records_of_a_damaged_save_say_so_and_change_nothing(command, flash):
    put_fixture(flash, "save-v1")
    for path in (flash / SAVE_FOLDER).glob("days/*"):
        path.write_bytes(b"?")
    before = files_in(flash)
    status, out, err = command("records", "--data", flash)
    assert status == 0 and "Standard" in out and "damaged" in err and files_in(flash) == before


def test_records_name_a_missing_or_newer_save_and_two_places_at_once(refused, flash, old_backup):
    assert "no save at" in refused("records", "--data", flash)
    assert "not allowed with" in refused("records", old_backup, "--simulator")
    put_fixture(flash, "save-v2")
    (flash / SAVE_FOLDER / "0/play").write_bytes(sealed(4, 99, b""))
    assert "newer Pico Golf" in refused("records", "--data", flash)


@pytest.mark.parametrize("name", ["one-bit-flipped", "damaged-lzma"])
def test_a_damaged_zip_is_refused_with_nothing_changed(refused, flash, name):
    put_fixture(flash, "save-v1")
    before = files_in(flash)
    assert "is damaged" in refused("restore", CASES / f"backup-{name}.zip", "--data", flash)
    assert files_in(flash) == before


def test_with_any_bit_flipped_a_backup_is_refused_or_comes_out_whole(tmp_path):
    files = {name: data[:12] for name, data in files_in(DATA / "save-v1").items() if name > "7"}
    data, path, whole = backup_file.pack(files), tmp_path / "flipped.zip", 0
    for bit in range(len(data) * 8):
        path.write_bytes(
            data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]
        )
        with contextlib.suppress(UsageError):
            assert backup_file.unpack(path) == files, bit
            whole += 1
    assert 0 < whole < len(data) * 4


@pytest.mark.parametrize(
    ("name", "lost"),
    [("whole", ""), ("damaged-calendar", "Standard dailies from 2026-08-24 to 2027-03-11")],
)
def test_a_sound_zip_is_restored_and_what_its_save_has_lost_is_named(command, flash, name, lost):
    status, _, err = command("restore", CASES / f"backup-{name}.zip", "--data", flash)
    assert status == 0 and lost in err and bool(err) == bool(lost)
    assert Rig(BOARDS["display-pack"], flash).tally().games == 15


@pytest.mark.parametrize(
    ("pattern", "lost"),
    [
        ("?/play", "the games in progress"),
        ("records.?", "the records"),
        ("recent.?", "the recent games"),
    ],
)
def test_a_partly_damaged_save_is_backed_up_and_restored_with_a_word(
    command, plug_in, flash, tmp_path, pattern, lost
):
    put_fixture(flash, "save-v2")
    for path in (flash / SAVE_FOLDER).glob(pattern):
        path.write_bytes(b"junk" * 1_000_000)
    for number, place in enumerate((["--data", flash], ["--port", plug_in()])):
        status, _, err = command("backup", tmp_path / f"{number}.zip", *place)
        assert status == 0 and "has lost " + lost in err
        status, _, err = command("restore", tmp_path / f"{number}.zip", "--data", tmp_path / "new")
        assert status == 0 and "has lost " + lost in err
        player = Rig(BOARDS["display-pack"], tmp_path / "new").player
        assert player.records.tallies[0].games == 2 and player.diary.scores(723, 0) == (35, 35)


@pytest.mark.parametrize(
    ("missing", "lost"), [("records.", "the records"), ("days/", "the calendar's Standard dailies")]
)
def test_files_that_are_missing_altogether_are_named_too(command, tmp_path, missing, lost):
    files = files_in(DATA / "save-v1")
    write_files(tmp_path / "a", {name: files[name] for name in files if missing not in name})
    status, _, err = command("restore", tmp_path / "a", "--data", tmp_path / "new")
    assert status == 0 and "has lost " + lost in err


@pytest.mark.parametrize("inside", ["golf_save/0", "golf_save.old"])
def test_no_save_is_started_inside_another(refused, flash, inside):
    write_files(flash / inside.partition("/")[0], files_in(DATA / "save-v1"))
    before = files_in(flash)
    assert "--data takes the folder that holds" in refused(
        "play", "--keys", "a", "--data", flash / inside
    )
    assert files_in(flash) == before


def test_a_file_that_cannot_be_read_does_not_stop_a_backup(command, flash, tmp_path):
    put_fixture(flash, "save-v2")
    (flash / SAVE_FOLDER / "days/0-3.a").unlink()
    (flash / SAVE_FOLDER / "days/0-3.a").mkdir()
    status, _, err = command("backup", tmp_path / "a.zip", "--data", flash)
    assert status == 0 and "Standard dailies" in err


@pytest.mark.parametrize("prefix", ["", "golf/", "golf_save/", "My backup/golf_save/", "golf\\"])
def test_a_backup_that_was_unzipped_restores_as_a_folder_or_zipped_again(command, tmp_path, prefix):
    files = files_in(DATA / "save-v2")
    litter = {"__MACOSX/golf/0/._play": b"x", "golf/.DS_Store": b"x", "Thumbs.db": b"x"}
    again = {
        prefix + (n.replace("/", "\\") if "\\" in prefix else n): files[n] for n in files
    } | litter
    (tmp_path / "again.zip").write_bytes(backup_file.pack(again))
    write_files(tmp_path / "folder", {n.replace("\\", "/"): again[n] for n in again})
    for source in ("again.zip", "folder"):
        assert command("restore", tmp_path / source, "--data", tmp_path / "new")[::2] == (0, "")
        assert files_in(tmp_path / "new" / SAVE_FOLDER) == files


def test_a_users_own_zip_restores_and_of_several_saves_none_is_guessed(command, refused, tmp_path):
    assert command("restore", CASES / "backup-zipped-again.zip", "--data", tmp_path / "a")[0] == 0
    assert command("play", "--data", tmp_path / "a", "--keys", "")[::2] == (0, "")
    put_fixture(tmp_path / "b", "save-v2")
    assert "several saves (a/golf_save/, b/golf_save/)" in refused("records", tmp_path)


def test_a_folder_in_use_is_refused_to_a_second_game_and_to_restore_until_the_first_is_killed(
    command, refused, flash, old_backup
):
    script = (
        "import sys, pathlib; from golf_tools.saves.data_folder import locked\n"
        "with locked(pathlib.Path(sys.argv[1])): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, flash], **pipes) as first:
        first.stdout.readline()
        assert "another Pico Golf" in refused("play", "--data", flash, "--keys", "b")
        assert "another Pico Golf" in refused("restore", old_backup, "--data", flash)
        assert not (flash / SAVE_FOLDER).exists()
        first.kill()
    assert command("play", "--data", flash, "--keys", "b")[0] == 0


def test_play_holds_its_folder_while_it_runs(command, refused, flash, monkeypatch):
    said = []
    monkeypatch.setattr(
        "golf_tools.sim.script.perform",
        lambda *_: said.append(refused("play", "--data", flash, "--keys", "")),
    )
    assert command("play", "--data", flash, "--keys", "")[0] == 0 and "another" in said[0]
