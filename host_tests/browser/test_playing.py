"""Touch, mouse and keys; the picture's place; links and sharing."""

import datetime
import random

import pytest
from playwright.sync_api import expect

from golf_core import Game
from golf_core.deals.dates import day_number
from golf_core.deals.schedule import daily_deal, round_deals
from golf_core.game.packed_game import pack_game
from golf_core.game.position import replay
from golf_core.game.rules import RULE_SETS
from golf_firmware.gfx.layout import Layout
from golf_tools.sim.pointer import middle
from golf_tools.web.chromium import DESKTOP, on_page, size_of
from support.links import PASSED_ON
from support.reference import DEAL_2_WIN

STANDARD, RELAXED = RULE_SETS[:2]
PI_DAY = day_number(2027, 3, 14)


def test_a_deal_is_won_by_taps_and_shared(new_tab):
    tab = new_tab(script="navigator.share = async (what) => { window.shared = what; }")
    tab.open("#deal=2").play(DEAL_2_WIN)
    tab.says("Perfect! Cleared, 5 to spare. You scored minus 5. Par is 2.", "#news")
    tab.says("Par is 2. The best possible is minus 5.", "#news")
    tab.page.get_by_role("button", name="Share").tap()
    assert tab.page.evaluate("shared") == {
        "text": "Pico Golf, deal 2 (Standard): cleared with 5 to spare, 7 under par, no help.",
        "url": tab.url + "#deal=2&vs=IeLS5hnTb6",
    }


@pytest.mark.parametrize("allowed", [True, False])
def test_with_no_share_sheet_it_is_copied_or_shown(new_tab, allowed):
    refuse = "navigator.clipboard.writeText = () => Promise.reject(new Error())"
    tab = new_tab(
        script="" if allowed else refuse,
        permissions=["clipboard-read", "clipboard-write"],
        **DESKTOP,
    )
    tab.open("?from=a-chat#deal=617&rules=relaxed").page.get_by_role("button", name="Share").click()
    text = f"Pico Golf, deal 617 (Relaxed). Your go?\n{tab.url}#deal=617&rules=relaxed"
    tab.says(("Copied:\n" if allowed else "Copy this:\n") + text, "#notice")
    assert not allowed or tab.page.evaluate("navigator.clipboard.readText()") == text
    tab.type("Space")  # which is the game's again, and not the button's
    tab.shows(replay(617, "relaxed", "1"))


def test_the_mouse_and_the_windows_keys(new_tab):
    tab = new_tab(**DESKTOP).open("#deal=2")
    mouse, spot = tab.page.mouse, on_page(tab.page, *middle(Layout(*size_of(tab.page)), 2))
    mouse.click(*spot, button="right")
    mouse.click(*spot)
    mouse.wheel(0, 100)
    tab.type(
        "d", "2", "0", "u", "d", "Control+z", "d", "Backspace", "Control+d", "Alt+d", "Numpad9"
    )
    tab.shows(replay(2, "standard", "3d2"))
    tab.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'в', code: 'KeyD'}))")
    tab.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: '-', code: 'Digit6'}))")
    tab.shows(replay(2, "standard", "3d2d6"))
    tab.type("Escape")
    mouse.wheel(0, 100)
    tab.says("Tour. This is row 3 of 9", "#news")
    for _ in range(5):
        tab.page.keyboard.down("Backspace")  # held, it leaves the menu and undoes nothing
    tab.type("n")
    tab.says("Leave #2?")
    tab.type("n")
    tab.shows(replay(2, "standard", "3d2d6"))
    tab.type("Escape", "Enter", "ArrowUp", "Enter", *"617", "Enter", "y")
    tab.is_at("#deal=617")


def test_a_swipe_turns_a_lists_page_and_chooses_nothing(new_tab):
    tab = new_tab(viewport={"width": 844, "height": 390}).open("#deal=2")
    tab.type("Escape")
    tab.swipe_up()
    tab.says("Tour. This is row 3 of 9", "#news")
    tab.type("ArrowDown")
    tab.says("Today's deal, New. This is row 4 of 9", "#news")
    tab.tap(200, 26 + 6 * 26 + 13)
    tab.says("The basics")


def test_the_settings_are_only_those_of_a_browser(new_tab):
    tab = new_tab().open()
    tab.type("Escape", *["ArrowDown"] * 6, "Enter", "ArrowUp")
    tab.says("Sound, On. This is row 10 of 10", "#news")


@pytest.mark.parametrize(("width", "height"), [(390, 750), (360, 640), (844, 390), (667, 331)])
def test_it_fills_a_phone_and_a_turn_keeps_the_game(new_tab, width, height):
    tab = new_tab(viewport={"width": height, "height": width}).open("#deal=2")
    tab.play("3d")
    tab.page.set_viewport_size({"width": width, "height": height})
    tab.until(lambda: size_of(tab.page) == ((288, 480) if height > width else (480, 240)))
    tab.play("2")
    tab.shows(replay(2, "standard", "3d2"))
    canvas, (across, down) = tab.page.locator("canvas"), size_of(tab.page)
    box = canvas.bounding_box()
    assert box["width"] * box["height"] > 0.8 * width * height
    assert box["width"] / box["height"] == pytest.approx(across / down, abs=0.002)
    for part in (canvas, tab.page.locator("#share")):
        expect(part).to_be_in_viewport(ratio=0.999)


@pytest.mark.parametrize(
    ("link", "deal", "rules", "title"),
    [
        ("#deal=617&rules=relaxed", 617, "relaxed", "#617, Relaxed"),
        ("#daily", daily_deal(PI_DAY, STANDARD), "standard", "14 Mar"),
        ("#daily=2027-03-01&rules=relaxed", daily_deal(PI_DAY - 13, RELAXED), "relaxed", "1 Mar"),
        ("#round=42", round_deals(42, STANDARD)[0], "standard", "Hole 1"),
        ("#round=42&rules=relaxed", round_deals(42, RELAXED)[0], "relaxed", "Hole 1"),
    ],
)
def test_each_kind_of_link_opens_its_game_at_first_and_later(new_tab, link, deal, rules, title):
    first, later = new_tab().open(link), new_tab().open()
    later.page.evaluate("link => { location.hash = link; }", link)
    for tab in (first, later):
        tab.shows(Game(deal, rules))
        tab.says(title)
        tab.is_at(link)


def test_the_address_follows_the_game_and_adds_no_history(new_tab):
    tab = new_tab().open("#deal=2")
    before = tab.page.evaluate("history.length")
    tab.type("n")
    tab.until(lambda: not tab.lines()[0].startswith("#2,"))
    tab.is_at("#deal=" + tab.lines()[0].split(",")[0][1:])
    assert tab.page.evaluate("history.length") == before


def test_a_link_asks_before_it_ends_a_game(new_tab):
    tab, going = new_tab().open("#deal=2"), replay(2, "standard", "3d")
    tab.play("3d")
    for link in ("#deal=2", "#deal=617"):  # its own link carries on
        tab.page.goto("about:blank")
        tab.open(link)
        if link == "#deal=617":
            tab.says("Leave #2?", "#news")
            tab.type("n")
        tab.shows(going)
        tab.is_at("#deal=2")
    tab.open("#deal=617").says("Leave #2?")
    tab.type("y")
    tab.shows(Game(617))


def test_a_links_question_outlasts_a_turn_of_the_phone_and_a_reload(new_tab):
    tab = new_tab().open("#deal=2")
    tab.play("3d")
    tab.open("#deal=617").says("Leave #2?")
    upright = size_of(tab.page)
    tab.page.set_viewport_size({"width": 750, "height": 340})
    tab.until(lambda: size_of(tab.page) != upright)
    tab.type("n")
    tab.is_at("#deal=2")
    tab.open("#deal=617").says("Leave #2?")
    tab.page.set_viewport_size({"width": 390, "height": 750})
    tab.until(lambda: size_of(tab.page) == upright)
    tab.page.reload()
    tab.says("Leave #2?")
    tab.type("y")
    tab.shows(Game(617))


def test_the_calendar_shares_its_day(new_tab):
    tab = new_tab(script="navigator.share = async (what) => { window.shared = what; }")
    game = Game(daily_deal(PI_DAY, STANDARD))
    while game.legal_moves():
        game.play(game.legal_moves()[-1])
    tab.open("#daily").play(game.moves)
    tab.says("You scored")
    tab.page.wait_for_timeout(700)  # a new result ignores Next, lest a last press skip it
    tab.type("Enter")
    tab.says("Today: played")
    tab.page.get_by_role("button", name="Share").tap()
    shared = tab.page.evaluate("shared")
    vs = pack_game(Game(game.deal), game.moves, helped=False)
    assert shared["url"] == f"{tab.url}#daily=2027-03-14&vs={vs}"
    assert f"daily of 14 Mar (Standard): {game.cards_left} cards left, " in shared["text"]


def test_a_bad_link_says_why_as_text_and_leaves_the_game(new_tab):
    tab = new_tab().open("#deal=2")
    tab.play("3")
    for text in ("<img src=x onerror=alert(1)>", "'); raise X #", "é😀\\u0000"):
        tab.open("#deal=" + text)
        tab.says(f"This link cannot be opened: there is no deal “{text.rstrip()}”", "#notice")
        tab.is_at("#deal=2")
    for link in ("#%", "#deal=%00", "#deal=%ED%A0%80", "#deal=一…À", "#" + "x" * 50_000):
        tab.page.get_by_role("button", name="Close").click()
        tab.open(link).says("This link cannot be opened", "#notice")
    assert not tab.page.locator("#notice p *").count()
    tab.shows(replay(2, "standard", "3"))


@pytest.mark.parametrize(("zone", "day"), [("Pacific/Auckland", 15), ("Pacific/Honolulu", 14)])
def test_the_daily_follows_the_local_date(new_tab, zone, day):
    now = datetime.datetime(2027, 3, 15, 3, tzinfo=datetime.timezone.utc)
    tab = new_tab(timezone_id=zone, now=now).open("#daily")
    tab.shows(Game(daily_deal(day_number(2027, 3, day), STANDARD)))
    tab.page.evaluate("shift += 86_400_000; location.hash = '#daily&rules=standard'")
    tab.shows(Game(daily_deal(day_number(2027, 3, day + 1), STANDARD)))
    assert tab.page.evaluate("location.hash") == "#daily"


def test_random_taps_keys_and_turns_never_fault(new_tab):
    tab, chance = new_tab().open("#deal=2"), random.Random(1)
    keys = [*"1234567dddduhn", *["Enter", "ArrowDown"] * 4, "Escape", "ArrowUp", "ArrowRight"]
    titles = set()
    for turn in range(600):
        if turn % 150 == 149:
            size = tab.page.viewport_size
            tab.page.set_viewport_size({"width": size["height"], "height": size["width"]})
        elif chance.random() < 0.25:
            tab.page.touchscreen.tap(chance.randrange(20, 370), chance.randrange(60, 380))
        else:
            tab.type(chance.choice(keys))
        titles.add(tab.lines()[0].split(",")[0].rstrip(".#0123456789"))
    assert len(titles) > 6 and "errors.log" not in tab.saved_files()


def test_copied_goes_away_by_itself(new_tab):
    tab = new_tab(has_touch=False, is_mobile=False, permissions=["clipboard-write"]).open("#deal=2")
    tab.press("Share")
    tab.says("Copied:", "#notice")
    expect(tab.page.locator("#notice")).to_be_empty()


def test_links_as_mailers_and_chat_apps_pass_them_on_open_and_are_tidied(new_tab):
    tab = new_tab()
    for passed_on, link in PASSED_ON:
        tab.page.goto("about:blank")
        tab.open(passed_on).is_at(link)
        expect(tab.page.locator("#notice")).to_be_empty()


def test_a_daily_that_is_not_out_says_when_it_will_be(new_tab):
    new_tab().open("#daily=2027-03-15").says(
        "at midnight as that day begins, in 12 hours", "#notice"
    )
