"""Fetching a board's save on the install page, and sending it one."""

import json

import pytest

from golf_firmware import SAVE_FOLDER
from golf_tools.image.volume import BLOCK
from golf_tools.saves import backup_file
from golf_tools.web.chromium import SAVE_KEY
from support.axe import violations
from support.mock_rp2 import LOSE_A_BYTE, MockRp2, writing
from support.on_micropython import files_in
from support.pico_w import under
from support.reference import DATA
from support.saves import sealed
from support.tab import FILL

ITS_OWN = files_in(DATA / "save-v3")
OTHER = files_in(DATA / "save-v2")
EXTRAS = {"touch": b"the glass", "errors.log": b"why"}
ON_BOARD = {"main.py": b"mine"} | under(SAVE_FOLDER, ITS_OWN | EXTRAS)
SENT = "The save is on the board"


def storage(page):
    return page.page.evaluate("({ ...localStorage })")


def offer(page, files, name="golf.zip", **board):
    page.plug_in(**board)
    page.press("Send a save")
    page.choose_zip(name, backup_file.pack(files))
    page.says("Send this save?", "dialog")


def has_restarted(page):
    return ("started", ()) in page.board.events()


def test_the_fetched_save_is_the_one_that_backup_writes(open_page, command, tmp_path):
    page = open_page(ON_BOARD)
    before = page.board.image()
    page.plug_in()
    fetched = page.download("Fetch the save")
    assert "in your downloads" in page.outcome()
    page.until(lambda: has_restarted(page))
    assert command("backup", tmp_path / "golf.zip", "--port", page.board.plug_in())[0] == 0
    assert backup_file._entries(fetched) == backup_file._entries(tmp_path / "golf.zip") == ITS_OWN
    assert page.board.image() == before


def test_a_board_with_no_save_says_so_and_can_be_sent_one(open_page):
    page = open_page({})
    page.plug_in()
    page.press("Fetch the save")
    assert "has no save" in page.outcome()
    offer(page, ITS_OWN)
    page.says("The board has no save yet", "dialog")
    page.press("Send it")
    assert SENT in page.outcome() and page.board.save() == ITS_OWN and not storage(page)


@pytest.mark.parametrize("refuse", [lambda p: p.press("Cancel"), lambda p: p.type("Escape")])
def test_sending_shows_both_saves_and_refusing_changes_nothing(open_page, refuse):
    page = open_page(under(SAVE_FOLDER, files_in(DATA / "save-v1")) | {"main.py": b"mine"})
    before = page.board.image()
    offer(page, OTHER, "<b>mine</b>.zip")
    offered, present = page.cards()
    assert offered == [
        "<b>mine</b>.zip",
        "3 games, 1 cleared",
        "1 daily deal, the latest on 25 Dec 2026",
        "On the table: deal 21675 (Relaxed), after 1 move",
    ]
    assert present[:2] == ["On the board now", "5 games, 3 cleared"]
    page.type("Enter")  # which does not agree
    refuse(page)
    assert "Nothing was sent" in page.outcome()
    page.until(lambda: has_restarted(page))
    assert page.board.image() == before and not storage(page)


def test_a_sent_save_is_as_restore_leaves_it_and_the_old_one_can_be_sent_back(
    open_page, command, flash, plug_in, tmp_path
):
    (tmp_path / "golf.zip").write_bytes(backup_file.pack(OTHER))
    board = MockRp2(flash, plug_in, ON_BOARD)
    assert command("restore", tmp_path / "golf.zip", "--port", board.plug_in())[0] == 0
    restored = board.files()

    page = open_page(ON_BOARD)
    offer(page, OTHER)
    page.press("Send it")
    assert SENT in page.outcome() and page.board.files() == restored

    page.page.reload()
    assert backup_file.unpack(page.download("Download")) == ITS_OWN
    page.plug_in()
    page.press("Send a save")
    page.press("Choose this save")
    page.press("Send it")
    assert SENT in page.outcome() and page.board.save() == ITS_OWN | {"touch": b"the glass"}
    page.until(lambda: len(page.cards("#kept")) == 2)

    for answer, left in (("Cancel", 2), ("Delete it", 1)):
        page.press("Delete")
        page.press(answer)
        page.until(lambda left=left: len(page.cards("#kept")) == len(storage(page)) == left)


def test_this_browsers_save_is_sent_without_its_rivals_and_is_left_as_it_is(open_page):
    stored = json.dumps({name: data.hex() for name, data in (ITS_OWN | {"rivals": b"[]"}).items()})
    page = open_page({}, save=stored)
    page.plug_in()
    page.press("Send a save")
    page.press("Choose this save")
    page.says("The game in this browser", "dialog")
    page.press("Send it")
    assert SENT in page.outcome()
    assert page.board.save() == ITS_OWN and storage(page) == {SAVE_KEY: stored}


def test_a_zip_that_is_no_sound_backup_is_named_and_never_offered(open_page):
    page = open_page(ON_BOARD)
    page.plug_in()
    page.press("Send a save")
    for number, (data, why) in enumerate(
        [
            (b"hello", "is damaged, or is not"),
            (backup_file.pack({"0/play": b"junk"}), "holds no save that can be read"),
            (backup_file.pack(OTHER | {"0/play": sealed(4, 99, b"")}), "is from a newer Pico Golf"),
        ]
    ):
        page.choose_zip(f"{number}.zip", data)
        page.says(f"{number}.zip {why}", "dialog .trouble")
    page.press("Cancel")
    assert "Nothing was sent" in page.outcome() and page.board.files() == ON_BOARD


def test_with_no_room_to_keep_the_boards_save_nothing_is_sent(open_page):
    page = open_page(ON_BOARD)
    page.page.evaluate(FILL)
    offer(page, OTHER)
    page.press("Send it")
    assert "cannot keep a copy" in page.outcome() and page.board.files() == ON_BOARD


def test_a_send_that_fails_puts_the_old_save_back(open_page):
    page = open_page(ON_BOARD)
    offer(page, OTHER, fault=writing("records.a", LOSE_A_BYTE))
    page.press("Send it")
    said = page.outcome()
    assert "did not read back" in said and "has the save that it had before" in said
    assert page.board.files() == ON_BOARD


def test_a_cable_pulled_with_room_for_one_save_leaves_the_old_one_in_the_browser(open_page):
    page = open_page(ON_BOARD | {"mine.bin": bytes(170 * BLOCK)})
    offer(page, OTHER, unplug_after=13_000)
    page.press("Send it")
    said = page.outcome()
    assert "was unplugged" in said and "choose the copy that this browser kept" in said
    assert not page.board.save()
    page.plug_in()
    page.press("Send a save")
    page.press("Choose this save")
    page.press("Send it")
    assert SENT in page.outcome() and page.board.save() == ITS_OWN


def test_axe_finds_no_fault_in_the_page_or_its_questions(open_page):
    page = open_page(ON_BOARD)
    assert violations(page.page) == []
    page.install(version=(1, 22, 2, ""))
    assert violations(page.page) == []
    offer(page, OTHER)
    assert violations(page.page) == []
    page.press("Send it")
    page.until(lambda: page.cards("#kept"))
    assert violations(page.page) == []
    page.press("Send a save")
    page.says("Which save?", "dialog")
    assert violations(page.page) == []
    page.press("Cancel")
    assert "Nothing was sent" in page.outcome()
