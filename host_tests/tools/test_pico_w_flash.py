"""flash, restore and a plain copy, on the little flash of a Pico W."""

import contextlib
import json
import subprocess
import sys
from itertools import islice

import pytest
from littlefs import LittleFSError

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import FlashFolder
from golf_tools.build.board import PROFILE, build_files
from golf_tools.device import connection
from golf_tools.image.volume import BLOCK, PICO_W_BLOCKS, files_in
from golf_tools.paths import MAIN
from golf_tools.saves import backup_file, kept_saves
from golf_tools.saves.saved_player import read_player
from golf_tools.steps.blocks import bytes_used
from golf_tools.steps.names import is_built
from support import on_micropython
from support.boards import BOARDS
from support.pico_w import PicoW, inside, under
from support.reference import DATA
from support.saves import check_holds_old_dailies, released_files, with_old_dailies

BOARD = "picocalc"  # the largest build
GAME_AND_SAVE = {"golf_core", "golf_firmware", "main.py", SAVE_FOLDER}
SMALL = on_micropython.files_in(DATA / "save-v2")
OTHER = on_micropython.files_in(DATA / "save-v1")
LATER_DAY = 5000


@pytest.fixture(scope="module")
def game():
    return build_files(BOARDS[BOARD], "x64")


@pytest.fixture(scope="module")
def earlier_game():
    """The largest build of the release with format 2, whose profile names no save format."""
    return released_files(2) | {PROFILE: b"{}"}


@pytest.fixture
def pico_w(flash, plug_in):
    return lambda files: PicoW(flash, plug_in, files)


@pytest.fixture
def zipped(tmp_path):
    def write(files):
        (tmp_path / "golf.zip").write_bytes(backup_file.pack(files))
        return tmp_path / "golf.zip"

    return write


@pytest.fixture
def kept(home):
    """The saves that have been copied to the computer, by path."""
    return lambda: {path: backup_file.unpack(path) for path in home.rglob("*.zip")}


def install(board):
    return "flash", "--board", BOARD, "--port", board.port()


def records(command, *place):
    status, out, err = command("records", *place, "--json")
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


def check_can_save(board, micropython):
    micropython("play_on_image.py", board.folder, LATER_DAY, board=BOARD)
    player = read_player(board.save(), "the board").player
    assert player.diary.scores(LATER_DAY, player.rule_set.index)
    assert board.top() == GAME_AND_SAVE


def fill(board, path):
    """To the last block."""
    volume = board.volume()
    volume.makedirs(path, exist_ok=True)
    with contextlib.suppress(LittleFSError):
        for number in range(PICO_W_BLOCKS):
            with volume.open(f"{path}/{number}", "wb") as file:
                file.write(bytes(BLOCK))
    assert volume.used_block_count == PICO_W_BLOCKS
    board.hold(volume)


@pytest.mark.parametrize("version", [1, 2])
def test_with_a_full_old_save_flash_and_restore_succeed_again_and_again(
    command, pico_w, earlier_game, game, zipped, kept, micropython, version
):
    full = with_old_dailies(version, years=10)
    old_game = released_files(1) if version == 1 else earlier_game
    board = pico_w(old_game | under(SAVE_FOLDER, full))
    backup = zipped(full)
    for _ in range(2):
        assert command(*install(board))[0] == 0
        assert command("restore", backup, "--port", board.port())[0] == 0
        assert board.top() == GAME_AND_SAVE
        check_holds_old_dailies(read_player(board.save(), "the board").player, years=10)
        check_can_save(board, micropython)
    assert game.items() <= board.files().items() and full in kept().values()


def test_flash_shrinks_an_old_diary_that_leaves_the_game_no_room(
    command, pico_w, game, kept, micropython
):
    full = with_old_dailies(1, years=9)
    board = pico_w(released_files(1) | under(SAVE_FOLDER, full))
    volume = board.volume()
    for name, data in [*under(SAVE_FOLDER, full).items()] * 8:
        with volume.open(name, "wb") as file:  # littlefs splits a folder as its files are rewritten
            file.write(data)
    board.hold(volume)
    assert (PICO_W_BLOCKS - volume.used_block_count) * BLOCK < 96 * 1024  # today's game is larger
    assert command(*install(board))[0] == 0
    assert game.items() <= board.files().items() and list(kept().values()) == [full]
    check_holds_old_dailies(read_player(board.save(), "the board").player, years=9)
    check_can_save(board, micropython)


def test_a_restore_says_where_the_old_save_is_and_that_copy_restores(
    command, pico_w, game, zipped, kept
):
    extras = {"touch": b"the glass", "errors.log": b"why", "records.a.bad1": b"?"}
    board = pico_w(game | under(SAVE_FOLDER, SMALL | extras))
    status, out, err = command("restore", zipped(OTHER), "--port", board.port())
    ((copy, files),) = kept().items()
    assert status == 0 and str(copy) in out and str(copy) in err and files == SMALL
    assert kept_saves._holds(copy, SMALL | extras) and board.save()["touch"] == b"the glass"
    assert records(command, "--port", board.port()) == records(command, DATA / "save-v1")
    assert command("restore", copy, "--port", board.port())[0] == 0
    assert records(command, "--port", board.port()) == records(command, DATA / "save-v2")


@pytest.mark.parametrize("fault", ["no folder", "garbled"])
def test_with_no_sound_copy_on_the_computer_nothing_is_deleted(
    refused, pico_w, game, zipped, home, monkeypatch, fault
):
    board, backup = pico_w(game | under(SAVE_FOLDER, SMALL)), zipped(OTHER)
    if fault == "no folder":
        (home / "pico-golf").write_text("a file")
    else:
        monkeypatch.setattr(
            kept_saves, "write_whole", lambda path, data: path.write_bytes(data[:-9])
        )
    before = board.image()
    assert "cannot keep a copy" in refused("restore", backup, "--port", board.port())
    assert board.image() == before


@pytest.mark.parametrize("action", ["flash", "restore"])
def test_what_an_earlier_release_left_is_cleared_from_a_flash_with_no_block_free(
    command, pico_w, earlier_game, zipped, kept, action
):
    left = under("golf_save.old", OTHER) | {"golf_save.old1/0/play": SMALL["0/play"]}
    board = pico_w(earlier_game | under(SAVE_FOLDER, SMALL) | left)
    fill(board, "golf_save.new/days")
    arguments = ("restore", zipped(SMALL), "--port", board.port())
    status, _, err = command(*(install(board) if action == "flash" else arguments))
    assert status == 0 and board.top() == GAME_AND_SAVE and board.save() == SMALL
    for files in (OTHER, {"0/play": SMALL["0/play"]}):
        assert [str(path) in err for path, copy in kept().items() if copy == files] == [True]


def test_the_game_itself_clears_away_half_a_restore(pico_w, game, micropython):
    board = pico_w(game | under(SAVE_FOLDER, SMALL))
    fill(board, "golf_save.new/days")
    check_can_save(board, micropython)


def test_with_room_for_both_a_power_cut_at_any_write_finds_the_old_save_or_the_new(
    command, pico_w, zipped, tmp_path
):
    board = pico_w(under(SAVE_FOLDER, SMALL))
    assert command("restore", zipped(OTHER), "--port", board.port())[0] == 0
    new, found = board.save(), []
    states = {tuple(sorted(files_in(image).items())): None for image in board.cuts()}
    for number, files in enumerate(states):
        data = tmp_path / f"cut {number}"
        on_micropython.write_files(data, dict(files))
        FlashFolder(str(data / SAVE_FOLDER))
        assert not (data / "golf_save.new").exists()
        found.append([SMALL, new].index(on_micropython.files_in(data / SAVE_FOLDER)))
    assert found == sorted(found) and found.count(0) > 10 and found.count(1) > 10


@pytest.mark.parametrize("room_for_both", [True, False])
@pytest.mark.parametrize("share", [0.1, 0.5, 0.9])
def test_a_restore_that_fails_puts_the_old_save_back_and_leaves_no_litter(
    command, pico_w, zipped, room_for_both, share
):
    files = under(SAVE_FOLDER, SMALL) | {"mine.bin": bytes((50 if room_for_both else 175) * BLOCK)}
    board, backup = pico_w(files), zipped(OTHER)
    assert command("restore", backup, "--port", board.port())[0] == 0
    saves = [any(path.startswith(("golf_save/", "golf_save.ready/")) for path in files_in(image))
             for image in islice(board.cuts(), 1, None, 8)]  # fmt: skip
    assert all(saves) == room_for_both
    changes = sum(1 for _ in board.cuts()) // 2
    board = pico_w(files)
    status, _, err = command("restore", backup, "--port", board.port(fail_at=int(changes * share)))
    assert status == 2 and "has the save that it had before" in err
    assert board.files() == files and board.top() == {SAVE_FOLDER, "mine.bin"}


def test_ctrl_c_puts_the_old_save_back_too(command, pico_w, zipped, monkeypatch):
    files = under(SAVE_FOLDER, SMALL) | {"mine.bin": bytes(175 * BLOCK)}
    board, write, calls = pico_w(files), connection.Connection.write, iter(range(99))

    def interrupted(*arguments):
        if next(calls) == 5:
            raise KeyboardInterrupt
        return write(*arguments)

    monkeypatch.setattr(connection.Connection, "write", interrupted)
    assert command("restore", zipped(OTHER), "--port", board.port())[0] == 130
    assert board.files() == files


def test_a_pulled_cable_names_the_copy_and_running_it_again_finishes(
    command, pico_w, zipped, kept, monkeypatch
):
    board = pico_w(under(SAVE_FOLDER, SMALL) | {"mine.bin": bytes(175 * BLOCK)})
    backup, write = zipped(OTHER), connection.Connection.write

    def pulled(cable, *arguments):
        cable.close()
        return write(cable, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(connection.Connection, "write", pulled)
        status, _, err = command("restore", backup, "--port", board.port())
    ((copy, files),) = kept().items()
    assert status == 2 and f"safe in {copy}" in err and "lost the board" in err and files == SMALL
    assert command("restore", backup, "--port", board.port())[0] == 0
    assert board.top() == {SAVE_FOLDER, "mine.bin"}


@pytest.mark.parametrize("action", ["flash", "restore"])
def test_too_little_space_names_the_owners_files_and_changes_nothing(
    refused, pico_w, zipped, action
):
    mine = {"main.py": b"mine", "photos/cat.raw": bytes(170 * BLOCK), "notes": bytes(2048)}
    board = pico_w(mine | under(SAVE_FOLDER, SMALL))
    before = board.image()
    arguments = ("restore", zipped(with_old_dailies(2, years=10)), "--port", board.port())
    message = refused(*(install(board) if action == "flash" else arguments))
    assert "too little space" in message and "photos (680 KB), notes (2 KB)" in message
    assert "delete" not in message and SAVE_FOLDER not in message and board.image() == before


def test_free_space_is_counted_as_littlefs_counts_it(pico_w, game):
    board = pico_w(game | under(SAVE_FOLDER, SMALL))
    for _ in range(2):
        with connection.connect(board.port()) as cable:
            total, free, sizes = connection.finish(cable.call("golf_space"))
        used = board.volume().used_block_count * BLOCK
        assert (total, total - free) == (PICO_W_BLOCKS * BLOCK, used)
        assert abs(bytes_used(sizes) - used) <= 2 * BLOCK
        fill(board, "mine")


def test_an_earlier_game_gets_a_save_as_it_is_and_a_word_if_it_cannot_open_it(
    command, pico_w, earlier_game, zipped, tmp_path
):
    board = pico_w(earlier_game)
    assert command("restore", zipped(OTHER), "--port", board.port())[::2] == (0, "")
    assert board.save() == OTHER
    command("play", "--data", tmp_path / "today", "--keys", "b")
    status, _, err = command("restore", tmp_path / "today", "--port", board.port())
    assert status == 0 and "too old to open this save: run `pico-golf flash`" in err


def test_a_full_old_save_is_restored_under_an_earlier_game_too(
    command, pico_w, earlier_game, zipped
):
    full = with_old_dailies(2, years=10)
    board = pico_w(earlier_game | under(SAVE_FOLDER, full))
    status, _, err = command("restore", zipped(full), "--port", board.port())
    assert status == 0 and "run `pico-golf flash` next" in err and board.top() == GAME_AND_SAVE
    check_holds_old_dailies(read_player(board.save(), "the board").player, years=10)


def copy_by_hand(command, board, tmp_path):
    """As docs/install.md says. `resume` spares the soft reset, and the top folder here is `.`."""
    command("build", "--board", BOARD, "--arch", "x64", tmp_path / "build")
    steps = ["resume", "run", MAIN.with_name("make_room.py")]
    steps += ["+", "cp", "-r", "build/golf_core", "build/golf_firmware", ":."]
    steps += ["+", "cp", "build/main.py", ":."]
    mpremote = [sys.executable, "-m", "mpremote", "connect", board.port()]
    return subprocess.run(mpremote + steps, cwd=tmp_path, capture_output=True, text=True)


@pytest.mark.parametrize("version", [1, 2])
def test_a_plain_copy_fits_beside_six_years_of_an_old_diary(
    command, pico_w, game, earlier_game, tmp_path, micropython, version
):
    old_game = released_files(1) if version == 1 else earlier_game
    kept = under(SAVE_FOLDER, with_old_dailies(version, years=6)) | {"golf_core/my.bin": b"mine"}
    board = pico_w(old_game | kept)
    assert copy_by_hand(command, board, tmp_path).returncode == 0
    assert board.files() == game | kept
    check_can_save(board, micropython)
    check_holds_old_dailies(read_player(board.save(), "the board").player, years=6)
    assert not inside("days", board.save())


def test_a_plain_copy_does_not_begin_if_an_old_diary_would_have_no_room_to_move(
    command, pico_w, earlier_game, tmp_path
):
    board = pico_w(earlier_game | under(SAVE_FOLDER, with_old_dailies(2, years=8)))
    before = board.image()
    done = copy_by_hand(command, board, tmp_path)
    assert done.returncode and "`pico-golf flash` can make room" in done.stdout
    assert board.image() == before and command(*install(board))[0] == 0
    check_holds_old_dailies(read_player(board.save(), "the board").player, years=8)


def test_a_plain_copy_that_would_not_fit_does_not_begin(command, pico_w, tmp_path):
    board = pico_w(released_files(1) | under(SAVE_FOLDER, SMALL) | {"mine": bytes(82 * BLOCK)})
    before = board.image()
    done = copy_by_hand(command, board, tmp_path)
    assert done.returncode and "Do not copy the game" in done.stdout and board.image() == before


def test_make_room_knows_the_largest_build_and_the_files_of_every_release(game):
    script = {}
    exec(MAIN.with_name("make_room.py").read_text().removesuffix("make_room()\n"), script)
    largest = bytes_used({name: len(data) for name, data in build_files(BOARDS[BOARD]).items()})
    assert 4 * BLOCK <= script["NEEDED"] - (largest - 2 * BLOCK) <= 8 * BLOCK
    for name in [*game, *released_files(1), "golf_core/mine.py", "golf_firmware/assets/my.bin"]:
        assert script["is_built"](name) == (is_built(name) and "/" in name), name
