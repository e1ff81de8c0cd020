"""The save, other tabs, and the site offline."""

import json

import pytest
from playwright.sync_api import expect

from golf_core import Game
from golf_core.deals import tour
from golf_core.deals.endings import ending
from golf_core.game.position import replay
from golf_firmware import SAVE_FOLDER
from golf_tools.saves import backup_file
from golf_tools.saves.saved_player import read_player
from golf_tools.web.chromium import SAVE_KEY, served
from golf_tools.web.server import Handler
from golf_tools.web.site import site_files, write_site
from support.on_micropython import write_files
from support.reference import DATA, DEAL_2_WIN
from support.tab import FILL

NO_LOCKS = "delete Navigator.prototype.locks"  # as over plain HTTP
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});
navigator.locks.request = () => Promise.reject(new DOMException("Denied", "SecurityError"));
"""


def after(moves):
    return replay(2, "standard", DEAL_2_WIN[:moves])


def test_an_instant_reload_keeps_the_last_move(new_tab):
    tab = new_tab().open("#deal=2")
    for made, move in enumerate(DEAL_2_WIN[:4], 1):
        with tab.page.expect_navigation():
            tab.page.evaluate(
                "key => { dispatchEvent(new KeyboardEvent('keydown', {key})); location.reload(); }",
                move,
            )
        tab.ready().shows(after(made))
    tab.play(DEAL_2_WIN[4:])
    tab.reload().says("Cleared, 5 to spare")


def test_practice_shares_no_game_and_its_tick_passes_to_a_tab_that_takes_over(new_tab):
    tab = new_tab(script="navigator.share = async (what) => { window.shared = what; }")
    tab.open("#deal=2").type("Escape", *["ArrowDown"] * 4, *["Enter"] * 4)
    tab.says("Ending 1,")
    tab.type(*ending(1).solution)
    tab.says("Ending 1 solved!")
    tab.page.get_by_role("button", name="Share").tap()
    text = "Pico Golf, practice: 1 of 75 endings solved."
    assert tab.page.evaluate("shared") == {"text": text, "url": tab.url}
    second = new_tab(beside=tab)
    second.page.goto(tab.url)
    second.press("Play here")
    second.ready().shows(Game(2))
    second.type("Escape")
    expect(second.page.get_by_role("button", name="Practice, 1 of 75")).to_be_attached()


def test_a_move_is_stored_without_waiting_for_the_page_to_close(new_tab, power_on):
    tab = new_tab().open("#deal=2")
    tab.shows(Game(2))
    rig = power_on()
    tab.play("3d")

    def a_board_resumes_it():
        for path in rig.saved():
            path.unlink()
        write_files(rig.data / SAVE_FOLDER, tab.saved_files())
        rig.cut_power()
        return (rig.game.deal, rig.game.moves) == (2, "3d")

    tab.until(a_board_resumes_it)


def test_a_hole_of_the_tour_lasts_through_a_reload_and_is_shared_as_its_deal(new_tab):
    tab = new_tab(script="navigator.share = async (what) => { window.shared = what; }")
    tab.open("#deal=2").type("Escape", "ArrowDown", "Enter", "Enter", "Enter", "d")
    hole = Game(tour.deal_at(0))
    hole.play("d")
    tab.shows(hole)
    tab.is_at("")
    tab.page.get_by_role("button", name="Share").tap()
    text = "Pico Golf, Daisy Meadow 1 (Standard). Your go?"
    assert tab.page.evaluate("shared") == {"text": text, "url": f"{tab.url}#deal={hole.deal}"}
    tab.page.reload()
    tab.ready().shows(hole)
    tab.says("Daisy Meadow")


def test_a_save_as_browsers_hold_it_opens(new_tab):
    tab = new_tab(save=(DATA / "browser-save.json").read_text()).open()
    tab.shows(after(5))
    tab.type("Escape", *["ArrowDown"] * 5, "Enter", "Enter")
    tab.says("Deal 617, score 34")
    tab.says("Relaxed")


def test_a_second_tab_waits_and_then_takes_over_the_first_ones_game(new_tab):
    first = new_tab().open("#deal=2")
    second = new_tab(beside=first)
    second.page.goto(second.url)
    second.says("The game is open in another tab.", "#cover")
    second.type("d", "n")
    first.play(DEAL_2_WIN[:3])
    first.shows(after(3))
    second.page.get_by_role("button", name="Play here").click()
    second.shows(after(3))
    first.says("The game has moved to another tab.", "#cover")
    second.play(DEAL_2_WIN[3])
    second.shows(after(4))
    first.type("n", "y")
    second.page.close(run_before_unload=True)
    first.page.get_by_role("button", name="Play here").click()
    first.shows(after(4))


def test_a_waiting_tab_opens_its_link_once_the_first_has_gone(new_tab):
    first = new_tab().open("#deal=2")
    second = new_tab(beside=first)
    second.page.goto(second.url + "#deal=617")
    second.says("open in another tab", "#cover")
    first.play("3")
    first.page.goto("about:blank")
    second.says("Leave #2?")


@pytest.mark.parametrize("told", [True, False])
def test_with_no_locks_a_tab_never_writes_over_anothers_save(new_tab, told):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
    first = new_tab(script=deaf * (not told) + NO_LOCKS).open("#deal=2")
    first.page.wait_for_timeout(1000)
    second = new_tab(beside=first, script=NO_LOCKS).open()
    before = second.stored()
    second.play(DEAL_2_WIN[:3])
    second.reload().shows(after(3))
    first.until(lambda: first.stored() != before)
    first.type("5")
    first.says("The game has moved to another tab.", "#cover")
    second.reload().shows(after(3))


def test_blocked_storage_is_reported_and_play_goes_on(new_tab):
    tab = new_tab(script=BLOCKED).open("#deal=2")
    tab.says("Not saved: this browser's storage is blocked.", "#unsaved")
    tab.play(DEAL_2_WIN[:3])
    tab.page.set_viewport_size({"width": 844, "height": 390})
    tab.shows(after(3))
    tab.reload().shows(Game(2))


def test_full_storage_is_reported_until_there_is_room_and_loses_nothing(new_tab):
    tab = new_tab().open("#deal=2")
    tab.page.evaluate(FILL)
    tab.play(DEAL_2_WIN[:3])
    tab.says("Not saved: this browser's storage is full.", "#unsaved")
    tab.page.evaluate("localStorage.removeItem('other0')")
    tab.play(DEAL_2_WIN[3])
    expect(tab.page.locator("#unsaved")).to_be_hidden()
    tab.reload().shows(after(4))


def test_a_save_that_failed_is_tried_again_while_the_player_is_idle(new_tab):
    tab = new_tab().open("#deal=2")
    tab.page.evaluate(FILL)
    tab.play(DEAL_2_WIN[:3])
    tab.shows(after(3))
    tab.says("storage is full", "#unsaved")
    before = tab.stored()
    tab.page.wait_for_timeout(500)
    tab.page.evaluate("localStorage.removeItem('other0')")
    expect(tab.page.locator("#unsaved")).to_be_hidden()
    assert tab.stored() != before


def test_with_storage_full_the_moves_go_with_the_game_from_tab_to_tab(new_tab):
    first = new_tab().open("#deal=2")
    first.page.evaluate(FILL)
    first.play(DEAL_2_WIN[:3])
    first.says("storage is full", "#unsaved")
    second = new_tab(beside=first)
    second.page.goto(second.url)
    second.press("Play here")
    second.shows(after(3))
    second.says("storage is full", "#unsaved")
    second.play(DEAL_2_WIN[3])
    first.press("Play here")  # once
    first.shows(after(4))
    second.says("The game has moved to another tab.", "#cover")
    first.page.evaluate("localStorage.removeItem('other0')")
    expect(first.page.locator("#unsaved")).to_be_hidden()
    first.reload().shows(after(4))


def test_a_tab_that_loses_the_game_with_no_chance_to_hand_it_on_offers_its_moves(new_tab):
    first = new_tab(script="BroadcastChannel.prototype.postMessage = () => {}").open("#deal=2")
    first.page.evaluate(FILL)
    first.play(DEAL_2_WIN[:3])
    second = new_tab(beside=first)
    second.page.goto(second.url)
    second.press("Play here")
    first.says("The last moves in this tab could not be stored.", "#cover")
    files = backup_file.unpack(first.download("Download this tab's save"))
    assert read_player(files, "the zip").player.attempt.game.moves == DEAL_2_WIN[:3]


def test_a_bad_link_does_not_hide_the_word_of_a_damaged_save(new_tab):
    tab = new_tab(save="junk").open("#deal=x")
    tab.says("This link cannot be opened", "#notice")
    tab.says("The save could not be read", "#notice")
    tab.page.evaluate("location.hash = 'deal=2'")
    tab.shows(Game(2))
    assert tab.page.locator("#notice p").count() == 1
    tab.says("The save could not be read", "#notice")


@pytest.mark.parametrize("junk", ['{"0/play": "AAA', "[1]", "null"])
def test_a_save_that_is_not_one_is_kept_aside(new_tab, junk):
    tab = new_tab(save=junk).open("#deal=2")
    tab.says("The save could not be read. It is kept aside", "#notice")
    tab.shows(Game(2))
    items = tab.page.evaluate("({ ...localStorage })")
    assert [text for key, text in items.items() if key != SAVE_KEY] == [junk]


def test_a_damaged_file_is_told_of_before_a_link_is_followed(new_tab):
    tab = new_tab(save=json.dumps({"0/play": "A"})).open("#deal=2")
    tab.says("Part of the save could not be read.")
    tab.type("Enter")
    tab.shows(Game(2))


def wait_for_the_worker(tab):
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    tab.until(lambda: tab.page.evaluate("!!navigator.serviceWorker.controller"))


def test_after_one_visit_it_plays_with_its_host_gone(new_tab, release, tmp_path):
    write_site(site_files(release), tmp_path / "golf")
    with served(tmp_path) as root:
        tab = new_tab(site=root + "golf/").open("#deal=2")
        tab.play(DEAL_2_WIN[:3])
        wait_for_the_worker(tab)
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.goto("about:blank")
    tab.open("index.html?from=a-chat#deal=2").shows(after(3))
    tab.play(DEAL_2_WIN[3:])
    tab.says("Cleared, 5 to spare")
    assert "MicroPython" in tab.page.evaluate(
        "fetch('licences.txt').then((answer) => answer.text())"
    )


class Hoarding(Handler):
    """A host that knows no types, and lets a browser keep everything for a year."""

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # two releases here are made within a second
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=31536000")
        super().end_headers()


def test_a_new_release_replaces_the_old_and_keeps_the_save(new_tab, release, tmp_path):
    def caches():
        return tab.page.evaluate("caches.keys()")

    write_site(site_files(release), tmp_path)
    with served(tmp_path, Hoarding) as root:
        tab = new_tab(site=root, errors=True).open("#deal=2")
        tab.play(DEAL_2_WIN[:3])
        wait_for_the_worker(tab)
        (old,) = caches()
        tab.page.evaluate("caches.open('a neighbour').then(() => {})")
        newer = release | {"page.js": release["page.js"] + b"window.newer = true;"}
        write_site(site_files(newer), tmp_path)
        tab.page.goto("about:blank")
        assert tab.open().page.evaluate("window.newer")
        tab.until(lambda: old not in caches())
        assert len(caches()) == 2 and "a neighbour" in caches()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    assert tab.reload().page.evaluate("window.newer")
    tab.shows(after(3))


def test_chromium_would_add_it_to_a_home_screen(new_tab):
    tab = new_tab().open()
    wait_for_the_worker(tab)
    tools = tab.page.context.new_cdp_session(tab.page)
    assert not tools.send("Page.getAppManifest")["errors"]
    reasons = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {reason["errorId"] for reason in reasons} <= {"in-incognito"}  # as every test's tab is


def test_a_download_that_fails_is_reported_and_can_be_tried_again(new_tab):
    tab = new_tab(errors=True)
    tab.page.route("**/firmware.bin", lambda route: route.fulfill(status=404), times=1)
    tab.page.goto(tab.url + "#deal=2")
    tab.says("Pico Golf has stopped (firmware.bin: status 404)", "#cover")
    tab.page.get_by_role("button", name="Try again").click()
    tab.shows(Game(2))
