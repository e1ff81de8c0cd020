"""The page as a screen reader and a keyboard find it."""

import re

import pytest
from playwright.sync_api import expect

from golf_core import Game
from golf_core.game.position import replay
from golf_tools.web.chromium import DESKTOP
from support.axe import violations
from support.reference import DEAL_2_WIN

_CAPS = """() => Object.fromEntries([...document.querySelectorAll("#controls button")]
  .map((button) => [button.ariaLabel, getComputedStyle(button, "::after").content])
  .filter(([, cap]) => cap !== "none"))"""
# A screen reader's press is a click, which in some browsers has a pointer's events before it.
_PRESSES = {
    "a click": "button => button.click()",
    "a pointer with no place": """button => {
      for (const kind of ["pointerdown", "pointerup", "click"]) {
        button.dispatchEvent(new PointerEvent(kind, { bubbles: true }));
      }
    }""",
}


def control(tab, label):
    name = re.compile(f"^{label}(,|$)")
    return tab.page.get_by_role("group", name="Controls").get_by_role("button", name=name)


def activate(tab, *labels, how="a click"):
    for label in labels:
        control(tab, label).evaluate(_PRESSES[how])
        tab.page.wait_for_timeout(320)  # or the next could pass for half of a double tap


@pytest.mark.parametrize("how", _PRESSES)
def test_a_deal_is_chosen_and_won_through_the_controls_alone(new_tab, how):
    tab = new_tab().open()
    activate(tab, "Menu", "New game", "Deal number", how=how)
    activate(tab, "Wheel 6, at 0: more", "Wheel 6, at 1: more", "Deal", how=how)
    tab.shows(Game(2))
    for move in DEAL_2_WIN:
        control(tab, "Stock" if move == "d" else f"Column {move}").evaluate(_PRESSES[how])
    tab.says("Perfect! Cleared, 5 to spare. You scored minus 5.", "#news")
    expect(tab.page.locator("#controls button")).to_have_count(5)


def test_a_control_keeps_the_focus_while_it_lasts_and_then_the_game_has_it(new_tab):
    tab = new_tab(**DESKTOP).open("#deal=2")
    tab.type("Tab", "Tab", "Tab", "Enter")
    tab.shows(replay(2, "standard", "3"))
    expect(control(tab, "Column 3, Queen of hearts")).to_be_focused()
    tab.type("d", "Enter")  # a key of the game's gives Enter back to its cursor
    tab.shows(replay(2, "standard", "3d2"))
    control(tab, "Menu").press("Space")
    tab.says("Menu. New game, Easy.", "#news")
    expect(tab.page.locator("canvas")).to_be_focused()
    expect(control(tab, "New game")).to_have_attribute("aria-current", "true")


def test_a_click_on_a_control_is_one_press_and_leaves_enter_to_the_cursor(new_tab):
    tab = new_tab(**DESKTOP).open("#deal=2")
    control(tab, "Column 3").click()
    control(tab, "Stock").click()
    tab.type("Enter")
    tab.shows(replay(2, "standard", "3d2"))


def test_enter_held_on_a_control_presses_once_and_never_passes_to_another(new_tab):
    tab = new_tab(**DESKTOP).open("#deal=617")
    control(tab, "Draw").focus()
    assert "Play" not in tab.page.evaluate(_CAPS)  # Enter is Draw's for now
    for _ in range(20):
        tab.page.keyboard.down("Enter")
    tab.page.keyboard.up("Enter")
    tab.shows(replay(617, "standard", "d"))
    game = replay(617, "standard", "d" * 16)
    while game.legal_moves():
        game.play(game.legal_moves()[0])
    tab.type(*["Enter"] * 15, *game.moves[16:])
    tab.says("You scored")
    expect(tab.page.locator("canvas")).to_be_focused()


def test_a_prompt_is_marked_while_its_presses_are_ignored(new_tab):
    tab = new_tab().open("#deal=2")
    tab.type(*DEAL_2_WIN)
    again = control(tab, "Again")

    def is_marked():
        tab.type("ArrowRight")  # each press that is ignored starts the pause again
        return again.count() and again.is_disabled()

    tab.until(is_marked)
    expect(again).to_be_enabled()


def test_after_a_swipe_the_new_rows_are_told_and_a_click_opens_one(new_tab):
    tab = new_tab(viewport={"width": 844, "height": 390}).open("#deal=2")
    activate(tab, "Menu")
    tab.swipe_up()
    tab.says("Rows 3 to 9 are on show.", "#news")
    tab.page.wait_for_timeout(500)
    activate(tab, "Settings")
    tab.says("Settings. Rules, Standard.", "#news")


@pytest.mark.parametrize(("width", "height"), [(320, 256), (640, 310)])
def test_a_page_that_is_zoomed_far_in_keeps_its_links_and_most_of_its_room(new_tab, width, height):
    tab = new_tab(**DESKTOP | {"viewport": {"width": width, "height": height}}).open()
    for link in tab.page.get_by_role("link").all():
        expect(link).to_be_in_viewport(ratio=0.99)
    box = tab.page.locator("canvas").bounding_box()
    assert box["width"] * box["height"] > 0.6 * width * height


def test_a_refusal_is_told_each_time(new_tab):
    tab = new_tab().open("#deal=2")
    for column in "12":
        tab.page.locator("#news").evaluate("news => news.replaceChildren()")
        activate(tab, f"Column {column}")
        tab.says("Needs an Ace or a 3.", "#news")


def test_on_a_desktop_every_prompt_shows_its_key(new_tab):
    tab = new_tab(**DESKTOP).open("#deal=2")

    def shows(**caps):
        wanted = {label.replace("_", " "): f'"{cap}"' for label, cap in caps.items()}
        tab.until(lambda: tab.page.evaluate(_CAPS) == wanted)

    shows(Play="Enter", Draw="D", Undo="U", Hint="H", Menu="Esc")
    tab.type(*"3d2d644ddddd", "h")
    shows(Go_back="Y", Stay_here="N")
    tab.type("n", *"uuuuu", *DEAL_2_WIN[7:])
    shows(Next="Enter", Again="←", Undo="U", Review="H", Menu="Esc")
    expect(control(tab, "Again")).to_have_attribute("aria-keyshortcuts", "ArrowLeft")


def test_a_phone_shows_no_keys_until_one_is_typed(new_tab):
    tab = new_tab().open("#deal=2")
    activate(tab, "Menu", "How to play", "Controls")
    tab.says("Tap a column", "#news")
    assert not tab.page.evaluate(_CAPS)
    tab.type("Escape", "Enter")
    tab.says("1 to 7 play a column", "#news")
    assert tab.page.evaluate(_CAPS)["Back"] == '"Esc"'


@pytest.mark.parametrize("device", [{}, DESKTOP], ids=["phone", "desktop"])
def test_axe_finds_no_fault(new_tab, device):
    tab = new_tab(**device).open("#deal=x")  # which also puts up a notice
    assert violations(tab.page) == []
    for labels in (("Menu",), ("This game",), ("Back", "Today's deal"), ("Back", "Tour")):
        activate(tab, *labels)
        assert violations(tab.page) == [], labels
    tab.press("Save")
    assert violations(tab.page) == []
    waiting = new_tab(beside=tab)
    waiting.page.goto(tab.url)
    waiting.says("open in another tab", "#cover")
    assert violations(waiting.page) == []
