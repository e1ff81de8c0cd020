"""The menu, and what it leads to: a new game's level, the rules, and the records."""

import pytest

from golf_core.deals.deal_table import EASY, HARD, MEDIUM, nth
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY, FREE
from golf_core.progress.handicap import trend_of
from golf_core.progress.settings import LEVEL
from golf_firmware.gfx import theme
from golf_tools.sim.lines import clearing_line
from support.boards import every_kind, every_layout_and_phone
from support.finger import Finger
from support.shapes_on_screen import colliding_texts, shapes
from support.tour import STANDARD, deal_hole, easy_deal, lose, win, win_at

CHRISTMAS = (2026, 12, 25)
ROWS = (
    *("This game", "New game", "Tour", "Today's deal", "Round of nine"),
    *("Practice", "Records", "Settings", "How to play"),
)


def play_games(rig, count, over_par):
    for index in range(count):
        rig.player.deal(easy_deal(500 + index), STANDARD)
        win_at(rig.player, over_par)


def in_gold(rig):
    return [s.text for s in shapes(rig.app) if s.text and s.colour == theme.GOLD]


@pytest.mark.parametrize("board", ["waveshare-1.3", "picopad", "picocalc"])
def test_the_whole_menu_is_on_one_page(power_on, board):
    rig = power_on(board)
    rig.do("menu")
    assert [text for text in rig.texts() if text in ROWS] == list(ROWS)


def test_it_shows_in_gold_all_that_waits(power_on, shapes_only):
    rig = power_on(deal=2, date=CHRISTMAS)
    rig.do("menu", "up")
    assert in_gold(rig) == ["New"]
    rig.do("back")
    rig.play("3")
    for path in (("Today's deal",), ("Tour",), ("Round of nine",)):
        rig.menu(*path)
        while rig.where != "Table":
            rig.do("ok")
        rig.play("d")
    rig.do("menu", "up")
    assert in_gold(rig) == ["or carry on", "Daisy Meadow 1", "Unfinished", "Hole 1"]


@every_kind
def test_a_level_is_chosen_as_a_game_is_dealt_and_stays_chosen(power_on, shapes_only, board):
    rig = power_on(board, deal=2)
    rig.play("3")
    rig.menu("New game", "Hard")
    rig.do("back")
    assert (rig.player.settings[LEVEL], rig.game.deal) == (EASY, 2)
    rig.do("ok", "ok")
    assert rig.player.attempt.level == HARD
    rig.cut_power()
    rig.do("menu")
    assert rig.says("New game Hard")
    deal = rig.game.deal
    rig.do("ok", "ok")
    assert rig.player.attempt.level == HARD and rig.game.deal != deal


def test_carry_on_is_offered_only_when_a_game_has_been_set_aside(power_on, shapes_only):
    rig = power_on(deal=2)
    rig.play("3")
    rig.menu("New game")
    assert not rig.says("Carry on")
    rig.leave()
    rig.menu("Round of nine", "New round")
    rig.menu("New game")
    rig.do("ok")
    assert (rig.where, rig.player.active, rig.game.moves) == ("Table", FREE, "3")


def test_the_row_for_rules_says_what_they_are_and_when_they_apply(power_on, shapes_only):
    rig = power_on(deal=2)
    rig.menu("Settings")
    for words in ("only a Queen", "go on each other.", "first card is free", "nothing goes on"):
        assert rig.says(words)
        rig.do("ok")
        assert rig.says("From the next deal")
    rig.do("down")
    assert rig.says("Settings") and rig.game.rules == "standard"


@every_layout_and_phone
def test_a_tap_on_the_sign_of_a_waiting_daily_opens_the_calendar(power_on, shapes_only, board):
    rig = power_on(board, deal=2, date=CHRISTMAS)
    (sign,) = Finger(rig).find(rig.services.layout.table.daily[1])
    spot = rig.services.direct.on_glass(sign.x + sign.width // 2, sign.y + sign.height // 2)
    rig.sim.post(spot)
    assert rig.where == "Calendar"
    rig.do("ok")
    rig.sim.post(spot)  # where there is now no sign
    assert (rig.where, rig.player.active, rig.game.moves) == ("Table", DAILY, "")


@pytest.mark.parametrize("seed", range(1, 9))
def test_a_first_game_says_what_par_is(power_on, shapes_only, seed):
    rig = power_on(seed=seed)
    told = False
    while rig.where == "Table":
        told = told or rig.says("Par is a good player's score")
        rig.do("ok")
    assert told


def test_the_handicap_appears_after_ten_games_and_a_result_says_how_it_moved(power_on, shapes_only):
    rig = power_on()
    play_games(rig, 9, over_par=2)
    rig.services.flow.home()
    rig.menu("Records")
    assert rig.says("Handicap -") and rig.says("after 1 more game")
    rig.leave()
    rig.deal(easy_deal(1))
    rig.play("d" * 16)
    rig.play_out()
    assert rig.says("Your first handicap is 21.6")  # nine times the mean of 2 nine times and a 6
    rig.deal(easy_deal(2))
    rig.play("d" * 16)
    rig.play_out()
    assert rig.says("Handicap 24.5, up 2.9")
    rig.do("left")
    rig.play(clearing_line(rig.game))
    assert rig.where == "Result" and not rig.says("Handicap")  # the deal is not new
    rig.do("menu")
    assert rig.says("Records Handicap 24.5")
    rig.choose("Records")
    assert rig.says("Handicap 24.5") and rig.says("Up 2.9 over the last 1 game")


@pytest.mark.parametrize(
    ("level", "over_par", "suggested"),
    [(EASY, 3, ""), (EASY, 1, "Medium"), (MEDIUM, 1, ""), (MEDIUM, 0, "Hard"), (HARD, -2, "")],
)
def test_a_player_who_has_outgrown_a_level_is_offered_the_next(
    power_on, shapes_only, level, over_par, suggested
):
    rig = power_on()
    play_games(rig, 40, over_par)
    rig.player.choose(LEVEL, level)
    rig.services.flow.home()
    rig.deal(nth(STANDARD, level, 7))
    rig.play(clearing_line(rig.game))
    assert rig.says("Ready for") == rig.says(f"Ready for {suggested}?") == bool(suggested)
    rig.menu("New game")
    assert rig.says("Try this") == rig.says(f"{suggested} Try this") == bool(suggested)


@every_layout_and_phone
def test_every_result_has_room_to_say_how_the_handicap_moved(power_on, shapes_only, board):
    rig = power_on(board, date=CHRISTMAS)
    player = rig.player
    play_games(rig, 10, over_par=-3)
    for day in range(player.last_day - 120, player.last_day):
        player.diary.note_score(day, 0, 0)
    for deal in (
        lambda: player.deal_daily(player.last_day, STANDARD),
        lambda: deal_hole(player, 0),
        lambda: player.start_round(1),
        lambda: player.deal(easy_deal(1), STANDARD),
    ):
        deal()
        lose(player)
        rig.services.flow.home()
        rig.app.draw()
        rig.sim.settle()
        before, now = trend_of(player.records)[-2:]
        assert rig.says(f"{now / 10:.1f}") and rig.says(f"{(now - before) / 10:.1f}")
        assert not colliding_texts(rig.app)


@every_layout_and_phone
def test_the_records_chart_the_trend_and_label_their_charts(power_on, shapes_only, board):
    rig = power_on(board)
    play_games(rig, 30, over_par=-1)
    for index in range(25):
        rig.player.deal(easy_deal(index), STANDARD)
        lose(rig.player)
    rig.services.flow.home()
    rig.menu("Records")
    _, top, _, height = rig.services.layout.spots("records").chart
    line = [s for s in shapes(rig.app) if s.colour == theme.GOLD and top <= s.y < top + height]
    steps = [s.y for s in line[1::2]]
    assert len(steps) == 40 and steps == sorted(steps, reverse=True) and steps[0] > steps[-1]
    assert rig.says("-9") and not colliding_texts(rig.app)
    rig.choose("Standard")
    assert all(map(rig.says, ("Last 20", "clear", "loss", "help"))) and not colliding_texts(rig.app)


def test_recent_games_marks_dailies_holes_and_help(power_on, shapes_only):
    rig = power_on("picocalc", date=CHRISTMAS)
    player = rig.player
    scores = []
    for deal, helped in (
        (lambda: player.deal(2, RULE_SETS[1]), False),
        (lambda: player.deal_daily(player.last_day, STANDARD), True),
        (lambda: player.start_round(1), False),
        (lambda: deal_hole(player, 11), True),
    ):
        deal()
        if helped:
            player.note_help(hints=1)
        win(player)
        scores.append(player.attempt.game.score())
    rig.services.flow.home()
    rig.menu("Records", "Recent games")
    rows = "Willow Brook 3 {3} help Round, hole 1 {2} Daily, 25 Dec {1} help Deal 2 {0}"
    assert rig.says(rows.format(*scores)) and rig.says("1 hint, 0 undos")
    rig.choose("Deal 2")
    rig.do("back")
    assert (rig.where, rig.screen.chosen) == ("Recent", 3) and rig.says("Relaxed")
