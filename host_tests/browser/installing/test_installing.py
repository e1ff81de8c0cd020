"""Installing from the page, on a mock Pico with real littlefs."""

import datetime
import gzip
import json
import os

import pytest
import serial
from playwright.sync_api import expect

from golf_firmware import SAVE_FOLDER
from golf_tools.build.board import build_files
from golf_tools.build.checksums import digest
from golf_tools.image.volume import BLOCK, files_in
from golf_tools.saves import backup_file
from golf_tools.saves.saved_player import read_player
from golf_tools.web.chromium import served
from golf_tools.web.site import write_site
from support import on_micropython
from support.boards import BOARDS
from support.mock_rp2 import LOSE_A_BYTE, MockRp2, writing
from support.pico_w import under
from support.reference import DATA
from support.saves import check_holds_old_dailies, released_files, with_old_dailies

SITE_FILE = "golf_firmware/site.txt"
SAVE = under(SAVE_FOLDER, on_micropython.files_in(DATA / "save-v3"))
INSTALLED = "Pico Golf is installed, and every file has been checked."


@pytest.fixture(scope="module")
def game():
    return build_files(BOARDS["picopad"])


@pytest.fixture
def outdated(game):
    """An install that two small files would bring up to date."""
    return game | {"golf_core/tour.bin": b"old", "golf_core/caddie.bin": b"old"} | SAVE


def requests_of(page):
    """A list that gains the name of each file that the page asks for."""
    names = []
    page.context.on("request", lambda request: names.append(request.url.rpartition("/")[2]))
    return names


def test_a_new_board_gets_what_flash_gives_it_and_the_local_time_and_starts(
    open_page, command, flash, plug_in
):
    evening = datetime.datetime(2027, 3, 14, 20, 30, tzinfo=datetime.timezone.utc)
    page = open_page({}, now=evening, timezone_id="Asia/Tokyo")
    assert INSTALLED in page.install()
    page.until(lambda: len(page.board.events()) == 2)
    (_, clock), started = page.board.events()
    assert clock[:5] == (2027, 3, 15, 0, 5) and clock[5] in (30, 31, 32)  # a Monday
    assert started == ("started", ())
    from_page = page.board.files()
    assert from_page[SITE_FILE].decode() == page.url

    board = MockRp2(flash, plug_in, {})
    arguments = ("--board", "picopad", "--site", page.url, "--port", board.plug_in())
    assert command("flash", *arguments)[0] == 0
    assert from_page == board.files()


def test_an_upgrade_keeps_the_save_and_the_owners_files(open_page, outdated, game):
    mine = {"boot.py": b"# mine", "golf_core/<b>né's\".txt": b"1", "lib/wifi.py": b"2"}
    in_the_way = {"main.py": b"print('mine')", "golf_firmware/start.py": b"3"}
    page = open_page(outdated | mine | in_the_way | {"golf_core/old.mpy": b"stale"})
    said = page.install()
    assert "as main.before-golf.py" in said and "as golf_firmware/start.py.kept" in said
    kept = {"main.before-golf.py": b"print('mine')", "golf_firmware/start.py.kept": b"3"}
    assert page.board.files() == game | SAVE | mine | kept | {SITE_FILE: page.url.encode()}
    assert "only this computer can open" in said

    before = page.board.image()
    assert "up to date" in page.install() and page.board.image() == before


def test_an_old_diary_that_leaves_no_room_is_shrunk_once_the_browser_has_a_copy(open_page, game):
    full = with_old_dailies(1, years=10)
    page = open_page(released_files(1) | under(SAVE_FOLDER, full))
    assert INSTALLED in page.install()
    assert game.items() <= page.board.files().items()
    check_holds_old_dailies(read_player(page.board.save(), "the board").player, years=10)
    assert backup_file.unpack(page.download("Download")) == full


@pytest.mark.parametrize("arch", ["armv7emsp", "rv32imc"])
def test_only_the_build_for_the_chosen_board_and_its_chip_is_fetched(open_page, arch):
    files = build_files(BOARDS["picopad"], arch)
    page = open_page(files)
    names = requests_of(page.page)
    assert INSTALLED in page.install(arch=arch)
    assert page.board.files() == files | {SITE_FILE: page.url.encode()}
    fetched = {name for name in names if name.endswith((".bin", ".json"))}
    build = {digest(data) + ".bin" for data in files.values()} | {f"picopad-{arch}.json"}
    assert fetched == build | {"firmware.bin", "python.json"}


def test_the_games_page_and_its_offline_copy_have_nothing_of_the_installer(
    new_tab, install_url, whole_site
):
    tab = new_tab(site=install_url)
    names = requests_of(tab.page)
    tab.open().page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    tab.page.goto(install_url + "install.html")
    seen_by_game = names[: names.index("install.html")]
    kept = tab.page.evaluate(
        """async () => {
          const cache = await caches.open((await caches.keys())[0]);
          return (await cache.keys()).map(({ url }) => url.split("/").pop());
        }"""
    )
    installers = {path.rpartition("/")[2] for path in whole_site if path.startswith("install")}
    assert "firmware.bin" in seen_by_game and "firmware.bin" in kept
    assert "picopad-armv6m.json" in installers and not installers & {*seen_by_game, *kept}


@pytest.mark.parametrize("unplug_after", [2000, 12_000, 22_000])
def test_a_pulled_cable_leaves_no_half_install_to_run_and_a_second_try_finishes(
    open_page, outdated, game, unplug_after
):
    page = open_page(outdated)
    said = page.install(unplug_after=unplug_after)
    assert "was unplugged, or stopped answering. Plug it in, and press Install again" in said
    untouched = page.board.files() == outdated
    assert untouched == (unplug_after == 2000) == ("stays dark" not in said)
    for files in map(files_in, page.board.cuts()):
        assert files == outdated or "main.py" not in files
    assert INSTALLED in page.install()
    assert page.board.files() == game | SAVE | {SITE_FILE: page.url.encode()}


def test_a_write_that_reads_back_wrong_is_caught(open_page, outdated):
    page = open_page(outdated)
    said = page.install(fault=writing("tour.bin", LOSE_A_BYTE))
    assert "golf_core/tour.bin did not read back as it was written" in said
    assert "main.py" not in page.board.files()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("raise OSError(28)", "flash memory is full"),
        ("raise OSError(5)", "reported an error (OSError: [Errno 5] EIO)"),
        ("print('tick')", "keeps printing"),
    ],
)
def test_trouble_on_the_board_is_named(open_page, outdated, fault, words):
    page = open_page(outdated)
    assert words in page.install(fault=writing("tour.bin", fault))
    assert "main.py" not in page.board.files()


@pytest.mark.parametrize("body", [None, gzip.compress(b"other")], ids=["missing", "altered"])
def test_a_bad_download_changes_nothing(open_page, outdated, game, body):
    page = open_page(outdated, errors=True)
    page.page.route(
        f"**/{digest(game['golf_core/tour.bin'])}.bin",
        lambda route: route.fulfill(status=200 if body else 404, body=body or b""),
    )
    assert "could not be downloaded" in page.install()
    assert page.board.files() == outdated


def test_too_little_space_names_the_owners_files_as_text_and_lets_the_board_run_on(open_page):
    page = open_page({"main.py": b"mine", "<b>photos/cat.raw": bytes(170 * BLOCK)} | SAVE)
    before = page.board.image()
    said = page.install()
    assert "too little space" in said and "such as <b>photos (680 KB)." in said
    page.until(lambda: ("started", ()) in page.board.events())
    assert page.board.image() == before


def test_a_game_that_does_not_start_is_reported_with_its_error(open_page, game):
    said = open_page(game).install(says="Traceback:\nMemoryError: no heap")
    assert "did not start (MemoryError: no heap)" in said


@pytest.mark.parametrize(
    ("board", "words", "needs_micropython"),
    [
        ({"version": (1, 22, 2, "")}, "MicroPython 1.22.2, which is too old.", True),
        ({"version": (1, 25, 0, ""), "arch": "armv7emsp"}, "too old for a Pico 2", True),
        ({"name": "circuitpython"}, "answers, but not as MicroPython does", True),
        ({"arch": "xtensawin"}, "cannot run on this board's chip", False),
        ({"arch": "rv32imc"}, "is not made with the chip that answered", False),
    ],
)
def test_the_wrong_micropython_is_named_and_nothing_is_written(
    open_page, board, words, needs_micropython
):
    page = open_page({})
    assert words in page.install("picosystem", **board) and not page.board.files()
    assert page.shows_how_to_get_micropython() == needs_micropython


def test_a_board_that_never_answers_is_given_its_own_way_to_get_micropython(open_page):
    master, slave = os.openpty()
    page = open_page({})
    page.port = os.ttyname(slave)
    page.pick("picosystem")
    page.press("Install")
    assert "MicroPython does not answer" in page.outcome()
    steps = page.page.locator("#micropython ol").inner_text()
    assert "with X held" in steps and "Pimoroni's firmware" in steps and "BOOTSEL" not in steps
    assert os.read(master, 100) == b"\r\x03\r\x01"  # only Ctrl-C and Ctrl-A
    os.close(master)
    os.close(slave)


def test_a_board_with_another_usb_identity_is_listed_only_on_request(open_page, game):
    page = open_page(game)
    page.serial.identity = (0x2E8A, 0x1002)
    assert "No board was chosen" in page.install() and page.shows_how_to_get_micropython()
    page.press("List every port")
    assert INSTALLED in page.outcome()


def test_a_busy_port_is_named_and_works_once_it_is_free(open_page, game):
    page = open_page(game)
    page.plug_in()
    page.pick("picopad")
    with serial.Serial(page.port, exclusive=True):
        page.press("Install")
        assert "would not open. Close Thonny" in page.outcome()
    page.press("Install")
    assert INSTALLED in page.outcome()


@pytest.mark.parametrize(("secure", "words"), [(True, "Chrome or Edge"), (False, "with https")])
def test_with_no_web_serial_the_page_says_where_to_open_it(new_tab, install_url, secure, words):
    script = "delete Navigator.prototype.serial;"
    script += f"Object.defineProperty(window, 'isSecureContext', {json.dumps({'value': secure})})"
    tab = new_tab(site=install_url, script=script)
    tab.page.goto(install_url + "install.html")
    expect(tab.page.locator(".trouble:visible")).to_contain_text(words)
    expect(tab.page.get_by_role("button", disabled=False)).to_have_count(0)


def test_an_address_too_long_for_a_qr_code_is_left_out_and_the_game_is_installed(
    open_page, whole_site, outdated, game, tmp_path
):
    write_site(whole_site, tmp_path / "host" / ("x" * 70))
    earlier = {SITE_FILE: b"https://example.org/"}
    with served(tmp_path / "host") as root:
        page = open_page(outdated | earlier, site=f"{root}{'x' * 70}/")
        said = page.install()
    assert INSTALLED in said and f"has {len(page.url)} characters, and a QR code has room" in said
    assert page.board.files() == game | SAVE | earlier


def test_the_keyboard_alone_installs_and_the_bar_shows_how_far_it_has_got(open_page, outdated):
    page = open_page(outdated)
    page.plug_in()
    page.page.evaluate(
        """() => {
          const bar = document.querySelector("progress");
          window.shares = [];
          new MutationObserver(() => shares.push(bar.position)).observe(bar, { attributes: true });
        }"""
    )
    page.type("Tab", "Tab", "Tab", "Enter")
    assert "Pick your board first" in page.outcome()
    page.type("Space", "Tab", "Enter")
    assert INSTALLED in page.outcome()
    expect(page.page.get_by_role("button", name="Install")).to_be_focused()
    shares = [share for share in page.page.evaluate("shares") if share >= 0]
    assert shares == sorted(shares) and len(set(shares)) > 5 and shares[-1] == 1
