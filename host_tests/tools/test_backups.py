"""backup, restore and records."""

import json
import os
import zipfile

import pytest

from golf_firmware import SAVE_FOLDER
from golf_tools.device import backups
from golf_tools.device.link import Link
from support.boards import BOARDS
from support.on_micropython import files_in
from support.reference import DATA
from support.rig import Rig
from support.saves import check_holds_the_format_1_save, put_fixture, sealed

NOTHING = {"games": 0, "clears": 0, "unaided": 0, "lowest": None, "dailies": {}}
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
    (tmp_path / "old.zip").write_bytes(backups.pack(files_in(DATA / "save-v1")))
    return tmp_path / "old.zip"


def test_a_save_moves_from_the_simulator_to_a_board_and_back(command, plug_in, flash, tmp_path):
    state = command("play", "--data", tmp_path / "one", "--deal", 2, "--keys", "a b")[1]
    command("play", "--data", flash, "--keys", "b")
    replaced = files_in(flash / "golf_save")
    assert command("backup", tmp_path / "a.zip", "--data", tmp_path / "one")[0] == 0
    assert "golf_save.old" in command("restore", tmp_path / "a.zip", "--port", plug_in())[1]
    assert files_in(flash / "golf_save.old") == replaced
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
    assert "exists already" in refused("backup", tmp_path / "text.zip", "--data", flash)
    for name, cause in (
        ("text", "not a Pico Golf backup"),
        ("junk", "no save"),
        ("none", "No such file"),
    ):
        assert cause in refused("restore", tmp_path / f"{name}.zip", "--data", flash)
    assert files_in(flash) == before


@pytest.mark.parametrize("place", ["--data", "--port"])
@pytest.mark.parametrize("cuts", [[0], [1], [2], [2, 0], [2, 1], [2, 2], [1, 1], [1, 3]], ids=str)
def test_a_restore_of_format_1_cut_at_any_rename_leaves_the_old_save_or_the_new(
    command, plug_in, flash, old_backup, monkeypatch, place, cuts
):
    command("play", "--data", flash, "--deal", 7, "--keys", "b")
    replaced, rename, call = files_in(flash / SAVE_FOLDER), os.rename, Link.call
    left = 0

    def pass_one():
        nonlocal left
        left -= 1
        if left < 0:
            raise KeyboardInterrupt

    def restore():
        return command("restore", old_backup, place, flash if place == "--data" else plug_in())[0]

    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", lambda *names: pass_one() or rename(*names))
        patch.setattr(
            Link, "call", lambda s, f, *a: f == "os.rename" and pass_one() or call(s, f, *a)
        )
        for left in cuts:  # noqa: B007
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
            FORMAT_1_RECORDS,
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
        ["first", "lowest"],
        ["2026-12-24", "Standard", "33", "-2"],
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
    (flash / SAVE_FOLDER / "0/play").write_bytes(sealed(3, 99, b""))
    assert "newer Pico Golf" in refused("records", "--data", flash)
