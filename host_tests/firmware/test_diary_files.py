"""Eight pages of the diary share a file, and an old diary moves into such files."""

import errno
import random

import pytest

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.memory_folder import MemoryFolder
from golf_firmware.storage.store import Store
from golf_tools.saves.saved_player import read_player
from support.on_micropython import files_in, write_files
from support.reference import DATA
from support.saves import check_holds_old_dailies, sealed, with_old_dailies

DAYS = [(day, rules) for day in (5, 205) for rules in range(4)]  # the eight pages of one file


def switch_on(folder):
    store = Store(folder)
    player = store.load()
    if not player.slots[0]:
        player.deal_any(1)
    store.save(player)
    return store, player


@pytest.fixture(params=["on disk", "in memory"])
def folder_of(request, tmp_path):
    def make(files):
        write_files(tmp_path / SAVE_FOLDER, files)
        on_disk = request.param == "on disk"
        return FlashFolder(str(tmp_path / SAVE_FOLDER)) if on_disk else MemoryFolder(files)

    return make


@pytest.fixture
def written(folder_of):
    """Each page has a score of 9 in copy a, lowered to 3 in copy b."""
    folder = folder_of({})
    store, player = switch_on(folder)
    for score in (9, 3):
        for day, rules in DAYS:
            player.diary.note_score(day, rules, score)
        store.save(player)
    return folder


def test_eight_pages_fill_one_block_at_their_documented_places(written):
    assert sorted(written.listdir("diary")) == ["0.a", "0.b"]
    first, lowest = (bytes(5) + bytes([entry]) + bytes(194) for entry in (9 + 18, 3 + 18))
    body = b"\7\0\xc8" + first + b"\x08\0\xc8" + lowest + b"\x0a\0\x19" + bytes(25)
    body += b"\0\0\x3e" + bytes(62)
    assert written.read("diary/0.b") == sealed(3, 2, body) * 8


def test_a_damaged_page_is_kept_aside_and_told_of_once_and_its_neighbours_stand(written):
    written.update("diary/0.b", 5 * 512 + 40, b"junk")
    damaged = written.read("diary/0.b", 5 * 512, 512)
    for notices in (["save-damaged"], []):
        store, player = switch_on(written)
        assert [player.diary.scores(*day)[1] for day in DAYS] == [3, 3, 3, 3, 3, 9, 3, 3]
        assert store.notices == notices and written.read("diary/0.b.bad1") == damaged


@pytest.mark.parametrize("left", [0, 700])
def test_a_file_that_is_cut_short_falls_back_on_its_twin_and_takes_pages_again(written, left):
    written.replace("diary/0.b", written.read("diary/0.b")[:left])
    store, player = switch_on(written)
    player.diary.note_score(205, 3, 1)
    store.save(player)
    store, player = switch_on(written)
    assert [player.diary.scores(*day)[1] for day in DAYS] == [3 if left else 9] + [9] * 6 + [1]
    assert store.notices == ["save-damaged"] and not store.locked


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_diary_moves_whole_into_both_copies(folder_of, version):
    folder = folder_of(with_old_dailies(version, years=3))
    switch_on(folder)
    assert not folder.exists("days") and len(folder.listdir("diary")) == 6
    for number in (0, 2):  # the fixture's own daily has been written to the other since
        assert folder.read(f"diary/{number}.a") == folder.read(f"diary/{number}.b")
    store, player = switch_on(folder)
    check_holds_old_dailies(player, years=3)
    assert not store.notices


def test_a_diary_with_no_room_to_move_is_read_where_it_is_and_moves_later(folder_of, monkeypatch):
    folder = folder_of(with_old_dailies(2, years=3))
    create = folder.create

    def until_full(name, *pieces):
        if name == "diary/1.b":
            raise OSError(errno.ENOSPC, "full")
        create(name, *pieces)

    with monkeypatch.context() as patch:
        patch.setattr(folder, "create", until_full)
        store, player = switch_on(folder)
        check_holds_old_dailies(player, years=3)
        player.diary.note_score(1100, 2, -4)
        store.save(player)
    assert folder.exists("days")
    store, player = switch_on(folder)
    assert not folder.exists("days") and player.diary.scores(1100, 2) == (-4, -4)
    check_holds_old_dailies(switch_on(folder)[1], years=3)


def test_damaged_copies_of_an_old_diary_outlast_its_folder(folder_of):
    folder = folder_of(with_old_dailies(2, years=1) | {"days/0-0.a": b"junk"})
    store, player = switch_on(folder)
    assert store.notices == ["save-damaged"] and folder.read("days-0-0.a.bad1") == b"junk"
    assert not folder.exists("days") and player.diary.scores(0, 0) == (0, 0)


def test_an_old_diary_beside_a_newer_save_is_left_alone():
    files = with_old_dailies(2, years=1) | {"0/play": sealed(4, 99, b"")}
    folder = MemoryFolder(files)
    assert switch_on(folder)[0].locked and folder.files == files


def test_a_save_of_format_3_opens_whole():
    saved = read_player(files_in(DATA / "save-v3"), "the fixture")
    assert not saved.losses and [len(days) for days in saved.dailies] == [1, 0, 0, 0]
    assert saved.player.diary.scores(723, 0) == (32, 0)
    assert [(r.deal, r.score) for r in saved.player.recent] == [(2, -5), (5854, 0)]


def plain_streak(kept, today):
    day = today if today in kept else today - 1
    length = 0
    while day - length in kept:
        length += 1
    return length


@pytest.mark.parametrize("seed", range(12))
def test_the_streak_is_that_of_a_plain_count_whatever_is_saved_open_or_remembered(seed):
    rng = random.Random(seed)
    folder = MemoryFolder({})
    store, player = switch_on(folder)
    books = rng.sample(range(4), 1 + seed % 4)
    kept = set()
    for _ in range(40):
        first = rng.randrange(620)
        for day in range(first, first + rng.choice((1, 3, 60))):
            in_streak = rng.random() < 0.99
            player.diary.note_score(day, rng.choice(books), 5, in_streak=in_streak)
            if in_streak:
                kept.add(day)
        if rng.random() < 0.6:
            store.save(player)
            if rng.random() < 0.5:
                store, player = switch_on(folder)
        for today in (day, day + 1, day + 2, rng.randrange(700)):
            player.diary.scores(rng.randrange(700), rng.randrange(4))
            assert player.diary.streak_on(today) == plain_streak(kept, today)
            finished = today - rng.randrange(2)
            assert player.diary.streak_on(today, finished) == plain_streak(kept | {finished}, today)


def test_a_streak_fetches_only_the_pages_that_have_its_days(monkeypatch):
    folder = MemoryFolder({})
    store, player = switch_on(folder)
    for book in range(4):
        player.diary.note_score(248, book, 5)
    for day in range(250, 260):
        player.diary.note_score(day, 2, 5)
    store.save(player)
    fetched = []
    load_page = Store.load_page
    monkeypatch.setattr(Store, "load_page", lambda s, n: fetched.append(n) or load_page(s, n))
    assert switch_on(folder)[1].diary.streak_on(260) == 10 and fetched == [6]


def test_with_no_streak_one_look_at_each_copy_is_enough(written, monkeypatch):
    diary = switch_on(written)[1].diary
    opened = []
    read = written.read
    monkeypatch.setattr(
        written, "read", lambda name, *part: opened.append(name) or read(name, *part)
    )
    assert diary.streak_on(207) == 0 and opened == ["diary/0.a", "diary/0.b"]


@pytest.mark.parametrize("trouble", ["a damaged head", "a file cut short", "low memory"])
def test_a_streak_is_found_though_its_pages_cannot_be_glanced_at(written, monkeypatch, trouble):
    read = written.read

    def read_little(name, at=0, size=0):
        if size > 512:
            raise MemoryError
        return read(name, at, size or 4096)

    if trouble == "low memory":
        monkeypatch.setattr(written, "read", read_little)
    elif trouble == "a file cut short":
        written.replace("diary/0.b", read("diary/0.b")[:2060])
    else:
        written.update("diary/0.b", 2048, bytes(2048))
    assert switch_on(written)[1].diary.streak_on(205) == 1
