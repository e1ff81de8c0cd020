"""A challenge, from a handheld's glass to a phone and back."""

import random

import pytest

from golf_core import Game
from golf_core.game.position import replay
from golf_firmware.gfx.layout import Layout
from golf_tools.web.chromium import size_of
from support.boards import BOARDS
from support.camera import photograph, scan
from support.reference import DEAL_2_WIN

# As a real one does, it refuses unless a tap has just ended.
SHARE_SHEET = """
addEventListener("pointerdown", () => { window.fingerDown = true; }, true);
addEventListener("pointerup", () => { window.fingerDown = false; }, true);
navigator.share = async (what) => {
  if (fingerDown) throw new DOMException("", "NotAllowedError");
  window.shared = what;
};"""
WON = "#deal=2&vs=IeLS5hnTb6"


def press(tab, button):
    x, y, width, height = getattr(Layout(*size_of(tab.page)).spots("rival"), button)
    tab.page.wait_for_timeout(1100)  # a new result ignores taps, lest a last one skip it
    tab.tap(x + width // 2, y + height // 2)


def test_a_boards_game_is_read_off_its_glass_and_beaten_by_taps(power_on, new_tab, url):
    rig = power_on(BOARDS["waveshare-1.3"] | {"site": url}, deal=2)
    rig.play_out()
    rig.do("right")
    score = rig.game.score()
    link = scan(photograph(rig.sim.picture(), random.Random(1)))
    assert score > 0 and link.startswith(url + "#deal=2&vs=")

    tab = new_tab(script=SHARE_SHEET).open(link.removeprefix(url))
    tab.says(f"To beat: {score}")
    tab.play(DEAL_2_WIN[:2])
    first_turn = rig.game.moves.partition("d")[0]
    tab.says(f"Rival had {35 - len(first_turn)} left", "#news")
    tab.reload().says(f"Rival had {35 - len(first_turn)} left")
    tab.play(DEAL_2_WIN[2:])
    tab.says(f"You win by {score + 5}. You scored minus 5. Your rival scored {score}.", "#news")
    press(tab, "reply")
    tab.until(lambda: tab.page.evaluate("window.shared"))
    reply = tab.page.evaluate("shared")
    assert reply["url"] == url + WON and reply["text"].endswith(f"beats my rival's {score}.")

    first_friend = new_tab().open("#deal=2")
    first_friend.play(rig.game.moves)
    first_friend.says(f"You scored {score}")
    first_friend.open("#deal=3").is_at("#deal=3")
    first_friend.open(WON).says(f"You lose by {score + 5}", "#news")

    press(tab, "watch")
    tab.says("Watch your rival?")
    tab.type("y")
    tab.says("Your rival's game")
    tab.shows(replay(2, "standard", first_turn + "d"))


def test_the_rival_is_there_next_time_with_no_link_and_after_a_save_is_loaded(new_tab):
    tab = new_tab().open(WON)
    tab.play("3d")
    tab.page.goto("about:blank")
    tab.open().says("Rival had 34 left")
    tab.is_at(WON)
    tab.press("Save")
    backup = tab.download("Download").read_bytes()
    assert b"rivals" not in backup
    tab.choose_file("mine.zip", backup)
    tab.press("Load it")
    tab.until(lambda: tab.page.evaluate("localStorage.length") > 1)
    tab.reload().says("Rival had 34 left")


@pytest.mark.parametrize(
    ("link", "why"),
    [
        (WON[:-2], "is cut short"),
        (WON + "x" * 50_000, "is too long"),
        (WON[:-1] + "7", "is not a legal game of this deal"),
        (WON[:-2] + "é😀", "is cut short"),
    ],
    ids=["short", "long", "illegal", "foreign"],
)
def test_a_bad_game_is_named_and_the_deal_still_opens(new_tab, link, why):
    tab = new_tab().open(link)
    tab.says(why, "#notice")
    tab.shows(Game(2))
    tab.is_at("#deal=2")


def test_the_sites_own_card_points_to_the_site(new_tab, url):
    tab = new_tab().open("#deal=2")
    tab.play(DEAL_2_WIN)
    tab.says("Perfect!")
    tab.type("Escape", "ArrowUp", "Enter", "ArrowUp", "Enter")
    tab.until(lambda: scan(tab.picture()) == url + WON)
