"""The date through sleep, midnight and correction."""

import datetime

import pytest

from golf_core.deals.dates import day_number
from golf_firmware import power
from golf_tools.sim.clock import Clock

CHRISTMAS = day_number(2026, 12, 25)
HOUR_MS = 3_600_000


@pytest.fixture(autouse=True)
def long_naps(monkeypatch):
    """Days of them would otherwise take millions of steps."""
    monkeypatch.setattr(power, "_NAP_MS", 20_007)


def sleep(rig, hours):
    rig.sim.run(hours * HOUR_MS)
    assert rig.sim.panel.asleep
    rig.sim.set_button("a", closed=True)
    rig.sim.step()
    rig.sim.set_button("a", closed=False)
    rig.sim.run(200)
    assert not rig.sim.panel.asleep


def test_the_simulated_clock_keeps_the_calendar():
    clock = Clock()
    clock.calendar = lambda: (2026, 12, 25, 12, 0, 0)
    for hours in range(-600_000, 40_000, 499):
        clock.behind_us = hours * HOUR_MS * 1000
        expected = datetime.datetime(2026, 12, 25, 12) - datetime.timedelta(hours=hours)
        assert clock.localtime() == expected.timetuple()[:6]


@pytest.mark.parametrize("stops", [True, False])
def test_after_three_days_asleep_it_is_three_days_later(power_on, stops):
    rig = power_on(date=(2026, 12, 25))
    rig.chip.rtc_stops_in_sleep = stops
    sleep(rig, 72)
    assert abs(rig.chip.clock.behind_us) < 5_000_000
    rig.menu("Today's deal")
    assert (rig.where, rig.screen.day) == ("Calendar", CHRISTMAS + 3)


def test_days_asleep_on_the_error_screen_count_too(power_on):
    rig = power_on(date=(2026, 12, 25), faults=True)
    rig.screen.act = lambda action: 1 / 0
    rig.do("ok")
    sleep(rig, 72)
    rig.do("ok")
    assert (rig.where, rig.player.last_day) == ("Table", CHRISTMAS + 3)


def test_the_date_reached_in_sleep_is_saved(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.sim.run(50 * HOUR_MS)
    rig.cut_power()
    assert rig.player.last_day == CHRISTMAS + 2


def test_with_no_clock_the_days_asleep_are_counted_and_offered(power_on):
    rig = power_on()
    rig.menu("Today's deal")
    rig.dial("2026", "Dec", "25")
    rig.leave()
    sleep(rig, 73)
    rig.menu("Today's deal")
    assert rig.says("3 days on 28 Dec 4 days on 29 Dec")
    sleep(rig, 24)
    assert rig.says("4 days on 29 Dec 5 days on 30 Dec")
    rig.do("ok")
    assert rig.screen.day == CHRISTMAS + 4


@pytest.mark.parametrize("date", [("2026", "Dec", "23"), ("2027", "Feb", "1")])
def test_a_running_clock_can_be_corrected_and_runs_on_from_there(power_on, date):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Settings", "Set the date")
    rig.dial(*date)
    rig.leave()
    sleep(rig, 13)  # from noon
    rig.menu("Today's deal")
    assert rig.screen.day == CHRISTMAS + (-1 if date[0] == "2026" else 39)


@pytest.mark.parametrize("asleep", [True, False])
def test_a_calendar_left_open_follows_the_date(power_on, asleep):
    rig = power_on(date=(2026, 12, 31, 23, 59, 0))
    rig.menu("Today's deal")
    assert rig.says("Today")
    sleep(rig, 8) if asleep else rig.sim.run(100_000)
    assert rig.says("Jan 2027") and rig.says("Today")
    rig.do("left")
    assert rig.says("31 Dec") and not rig.says("Today")


def test_the_date_screen_left_open_does_not_turn_the_clock_back(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Settings", "Set the date")
    sleep(rig, 48)
    assert rig.says("Dec") and rig.says("27")
    rig.do("ok")
    assert rig.player.last_day == CHRISTMAS + 2


def test_a_calendar_left_open_with_no_clock_asks_before_going_on(power_on):
    rig = power_on()
    rig.menu("Today's deal")
    rig.dial("2026", "Dec", "25")
    sleep(rig, 10)
    assert rig.says("25 Dec") and not rig.says("Today")
    rig.do("right")
    rig.choose("Next day")
    assert (rig.where, rig.screen.day, rig.says("Today")) == ("Calendar", CHRISTMAS + 1, True)


def test_an_earlier_days_daily_is_still_there_after_a_change_of_rules(power_on):
    rig = power_on(date=(2026, 12, 25))
    rig.menu("Today's deal")
    rig.do("left", "ok", "draw")
    game = rig.game
    rig.change("Rules")
    rig.menu("Today's deal")
    assert rig.says("Relaxed") and rig.says("Not played")
    rig.do("left")
    assert rig.says("Standard") and rig.says("Unfinished")
    rig.do("ok")
    assert (rig.where, rig.game, game.moves) == ("Table", game, "d")
