"""Downloading the save, loading one, and asking the browser to keep it."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

from golf_core.game.position import replay
from golf_firmware import SAVE_FOLDER
from golf_tools.saves import backup_file
from golf_tools.saves.saved_player import read_player
from support.on_micropython import files_in
from support.pico_w import PicoW, under
from support.reference import DATA, DEAL_2_WIN
from support.saves import check_holds_old_dailies, sealed, with_old_dailies
from support.tab import FILL

CASES = DATA / "cases"
SAVE = files_in(DATA / "save-v2")
ON_ITS_TABLE = replay(21675, "relaxed", "d")
THREE_MOVES = replay(2, "standard", DEAL_2_WIN[:3])
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile Safari/604.1"
COUNT_ASKING = "window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0;"


@pytest.fixture
def tab(new_tab):
    """Three moves into deal 2, with the save's dialog open."""
    tab = new_tab().open("#deal=2")
    tab.play(DEAL_2_WIN[:3])
    tab.shows(THREE_MOVES)
    tab.press("Save")
    return tab


def storage(tab):
    return tab.page.evaluate("({ ...localStorage })")


def test_a_save_goes_from_a_board_to_the_browser_and_back_with_the_same_records(
    tab, command, plug_in, flash, tmp_path
):
    board = PicoW(flash, plug_in, under(SAVE_FOLDER, with_old_dailies(2, years=2)))
    before = command("records", "--port", board.port(), "--json")
    assert command("backup", tmp_path / "golf.zip", "--port", board.port())[0] == 0
    tab.choose_file("golf.zip", (tmp_path / "golf.zip").read_bytes())
    tab.press("Load it")
    tab.reload().shows(ON_ITS_TABLE)
    tab.play("d")
    tab.press("Save")
    downloaded = tab.download("Download")

    board = PicoW(flash, plug_in, {})
    assert command("restore", downloaded, "--port", board.port())[::2] == (0, "")
    assert command("records", "--port", board.port(), "--json") == before
    assert command("records", downloaded, "--json") == before
    player = read_player(board.save(), "the board").player
    check_holds_old_dailies(player, years=2)
    assert player.attempt.game.moves == "dd" and json.loads(before[1].splitlines()[0])["games"] == 2


def test_loading_shows_both_saves_and_cancel_changes_nothing(tab):
    before = storage(tab)
    tab.choose_file("<b>mine</b>.zip", backup_file.pack(SAVE))
    tab.says("Load this save?", "#saves")
    assert [card.inner_text().split("\n") for card in tab.page.locator("#saves article").all()] == [
        [
            "<b>mine</b>.zip",
            "3 games, 1 cleared",
            "1 daily deal, the latest on 25 Dec 2026",
            "On the table: deal 21675 (Relaxed), after 1 move",
        ],
        [
            "In this browser now",
            "0 games, 0 cleared",
            "On the table: deal 2 (Standard), after 3 moves",
        ],
    ]
    tab.type("d", "Enter")  # neither reaches the game, nor agrees
    tab.press("Cancel")
    tab.type("Escape")
    tab.shows(THREE_MOVES)
    assert storage(tab) == before


def test_the_save_that_is_replaced_can_be_downloaded_and_gone_back_to(tab):
    tab.choose_file("golf.zip", backup_file.pack(SAVE))
    tab.press("Load it")
    tab.shows(ON_ITS_TABLE)
    tab.is_at("#round=42&rules=relaxed")
    tab.reload().press("Save")
    kept = read_player(backup_file.unpack(tab.download("Download it")), "the zip")
    assert kept.player.attempt.game.moves == DEAL_2_WIN[:3]
    for game in (THREE_MOVES, ON_ITS_TABLE):
        tab.press("Go back to it")
        tab.press("Load it")
        tab.shows(game)
        tab.press("Save")
        assert len(storage(tab)) == 2


def test_with_no_room_to_keep_the_old_save_nothing_is_loaded(tab):
    tab.page.evaluate(FILL)
    before = tab.stored()
    tab.choose_file("golf.zip", backup_file.pack(SAVE))
    tab.press("Load it")
    tab.says("storage is full. Nothing has changed.", "#saves")
    assert tab.stored() == before and not [key for key in storage(tab) if "replaced" in key]


def understated(size):
    """It says that its one file is 100 bytes."""
    data = backup_file.pack({"0/play": bytes(size)})
    return data.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))


def test_a_zip_that_is_no_sound_backup_is_named_and_changes_nothing(tab):
    before = storage(tab)
    for number, (data, why) in enumerate(
        [
            (b"", "is damaged, or is not"),
            (b"hello", "is damaged, or is not"),
            (backup_file.pack(SAVE)[:-40], "is damaged"),
            ((CASES / "backup-one-bit-flipped.zip").read_bytes(), "is damaged"),
            ((CASES / "backup-damaged-lzma.zip").read_bytes(), "is damaged"),
            (understated(50_000_000), "is damaged"),
            (bytes(5_000_000), "holds more than 2 MB"),
            (backup_file.pack({"0/play": bytes(3_000_000)}), "holds more than 2 MB"),
            (backup_file.pack({str(n): b"" for n in range(5001)}), "holds too many files"),
            (backup_file.pack({"cat.png": b"?"}), "holds no save that can be read"),
            (backup_file.pack({"0/play": b"junk"}), "holds no save that can be read"),
            (backup_file.pack(under("a", SAVE) | under("b", SAVE)), "holds several saves"),
            (backup_file.pack(SAVE | {"0/play": sealed(4, 99, b"")}), "is from a newer Pico Golf"),
        ]
    ):
        tab.choose_file(f"{number}.zip", data)
        tab.says(f"{number}.zip {why}", "#saves .trouble")
    assert storage(tab) == before


def test_with_any_bit_flipped_a_backup_is_refused_or_comes_out_whole(tab):
    files = {name: data[:12] for name, data in SAVE.items() if name.startswith("records")}
    data = backup_file.pack(files)
    outcomes = tab.page.evaluate(
        """async (bytes) => {
          const module = new URL("backup.js", document.querySelector("script").src);
          const { unpack, BadBackup } = await import(module);
          const outcomes = [];
          for (let bit = 0; bit < bytes.length * 8; bit++) {
            const flipped = Uint8Array.from(bytes);
            flipped[bit >> 3] ^= 1 << (bit & 7);
            const refused = (error) => (error instanceof BadBackup ? null : String(error));
            outcomes.push(await unpack(new Blob([flipped])).catch(refused));
          }
          return outcomes;
        }""",
        list(data),
    )
    whole = {name: contents.hex() for name, contents in files.items()}
    assert [outcome for outcome in outcomes if outcome not in (None, whole)] == []
    assert 0 < outcomes.count(whole) < len(data) * 4


def test_a_backup_that_was_zipped_again_loads_and_what_a_save_has_lost_is_named(tab):
    windows = io.BytesIO()
    with zipfile.ZipFile(windows, "w") as archive:
        archive.writestr("golf/", b"")
        for name, data in (SAVE | {"Thumbs.db": b"x"}).items():
            archive.writestr("golf\\" + name.replace("/", "\\"), data)
    for data, words in (
        (windows.getvalue(), "3 games, 1 cleared"),
        ((CASES / "backup-zipped-again.zip").read_bytes(), "1 game, 1 cleared"),
        ((CASES / "backup-damaged-calendar.zip").read_bytes(), "has lost the calendar's Standard"),
    ):
        tab.choose_file("golf.zip", data)
        tab.says(words, "#saves")
        tab.press("Cancel")


def test_the_browser_is_asked_to_keep_the_save_once_there_is_something_in_it(new_tab):
    tab = new_tab(script=COUNT_ASKING).open("#deal=2")
    assert tab.page.evaluate("window.asked") == 0
    tab.play(DEAL_2_WIN[:3])
    tab.shows(THREE_MOVES)
    assert tab.page.evaluate("window.asked") == 1
    expect(tab.page.locator("#notice")).to_be_empty()


@pytest.mark.parametrize("on_home_screen", [False, True])
def test_an_iphones_owner_is_told_of_the_home_screen_once(new_tab, on_home_screen):
    tab = new_tab(user_agent=IPHONE, script=f"navigator.standalone = {json.dumps(on_home_screen)}")
    tab.open("#deal=2").play(DEAL_2_WIN[0])
    if not on_home_screen:
        tab.says("Add the game to your Home Screen", "#notice")
        tab.press("Close")
    tab.reload().press("Save")
    assert ("Add to Home Screen" in tab.page.locator("#saves").inner_text()) != on_home_screen
    expect(tab.page.locator("#notice")).to_be_empty()
