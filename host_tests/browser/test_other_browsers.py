"""The site in Firefox and in WebKit, which is Safari's engine."""

import pytest
from selenium.webdriver import Keys

from golf_core.game.position import replay
from golf_tools.web.chromium import served
from golf_tools.web.site import site_files, write_site
from support.boards import phone
from support.likeness import looks_like
from support.other_browsers import firefox, webkit
from support.reference import DEAL_2_WIN
from support.selenium_tab import SeleniumTab, with_watcher


@pytest.fixture(scope="module")
def watched_url(release, tmp_path_factory):
    host = tmp_path_factory.mktemp("watched")
    write_site(with_watcher(site_files(release)), host / "pico golf")
    with served(host) as root:
        yield root + "pico%20golf/"


@pytest.fixture(params=[firefox, webkit])
def tab(request, watched_url):
    """In a new browser, with no save. The page may have no errors."""
    with request.param() as driver:
        driver.set_window_size(560, 1000)
        tab = SeleniumTab(driver, watched_url)
        yield tab
        assert tab.faults() == []


def test_a_deal_is_won_by_clicks_and_keys_with_a_reload_half_way(tab):
    tab.open("#deal=2")
    tab.shows(replay(2, "standard", ""))
    for count, move in enumerate(DEAL_2_WIN, 1):
        if count % 4 == 0:
            tab.type(move)
        else:
            tab.click_move(move)
        game = replay(2, "standard", DEAL_2_WIN[:count])
        if game.cards_left:
            tab.shows(game)
        if count == len(DEAL_2_WIN) // 2:
            tab.reload()
            tab.shows(game)
    tab.says(f"{-game.score()} to spare")


def test_a_link_to_another_deal_asks_first_and_is_followed(tab):
    tab.open("#deal=2")
    tab.type("3", "d", "2", Keys.BACKSPACE)
    tab.shows(replay(2, "standard", "3d"))
    tab.open("#deal=617&rules=relaxed")
    tab.says("Leave #2?")
    tab.type("y")
    tab.shows(replay(617, "relaxed", ""))
    tab.is_at("#deal=617&rules=relaxed")
    tab.open("?from=a-chat#deal=43")  # this one loads the page afresh
    tab.shows(replay(43, "standard", ""))


def test_a_screenshot_shows_the_table_as_the_simulator_draws_it(tab, power_on):
    tab.open("#deal=2")
    tab.driver.execute_script("document.querySelector('#controls').hidden = true")  # and their keys
    rig = power_on(phone(*tab.size()), deal=2)
    for move in "3d2":
        before = rig.sim.picture().copy()
        tab.click_move(move)
        rig.play(move)
        tab.until(lambda: looks_like(tab.picture(), rig.app, rig.sim.picture()))
        assert not looks_like(tab.picture(), rig.app, before)
