"""The caddie, par and the daily, by buttons."""

import random

import pytest

from golf_core import Caddie, Game
from golf_core.deals import deal_table
from golf_core.game.position import MOVES, replay
from golf_core.progress.settings import CADDIE, LEVEL, LIVE_SIGN
from golf_firmware.text.score_words import golf_word
from golf_tools.solver.best import solve
from support.boards import KINDS, every_kind
from support.reference import DEAL_2_WIN, RULE_NAMES, careless, hint
from support.saves import put_fixture
from support.shapes_on_screen import shapes

CHRISTMAS = (2026, 12, 25)
CARELESS_LOSS = careless(Game(2), random.Random(1)).moves


pytestmark = pytest.mark.usefixtures("shapes_only")


@pytest.mark.parametrize("level", deal_table.FAIR)
@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_caddies_advice_alone_wins_a_new_game(power_on, rules, level):
    rig = power_on(KINDS[level - 1], rules=rules, seed=level)
    rig.player.choose(LEVEL, level)
    rig.change("Hints from")
    rig.new_game()
    while rig.where == "Table":
        rig.do("hint")
        assert rig.says("Caddie:") and not rig.services.coach.known
        rig.do("ok")
    assert (
        rig.says("to spare") and rig.says(deal_table.LEVEL_NAMES[level]) and rig.says("With help")
    )


def test_the_caddie_and_the_live_sign_share_their_memory_and_both_stay_right(power_on):
    rig = power_on(deal=617)
    rig.player.choose(CADDIE, 1)
    rig.player.choose(LIVE_SIGN, 1)
    rig.services.flow.home()
    while rig.where == "Table":
        rig.do("hint")
        assert MOVES[rig.screen.cursor] == hint(Caddie(), rig.game)
        assert rig.says("Winnable" if solve([rig.game])[0].best <= 0 else "Lost")
        rig.do("ok")


def test_scores_have_golfs_words():
    assert [golf_word(over) for over in range(-4, 5)] == [
        *("4 under par", "Albatross", "Eagle", "Birdie", "Par"),
        *("Bogey", "Double bogey", "Triple bogey", "4 over par"),
    ]


def test_a_format_1_game_has_no_review_and_its_days_count_with_help_unknown(power_on):
    rig = power_on()
    put_fixture(rig.data, "save-v1")
    rig.cut_power(date=CHRISTMAS)
    rig.menu("Records", "Recent games", "Deal 2")
    assert rig.says("No moves to look at") and rig.says("Play again")
    rig.leave()
    rig.change("Rules", "Rules", "Rules")
    rig.menu("Today's deal")  # from Relaxed to Standard
    rig.do("left")
    assert rig.says("24 Dec Streak 1 Cleared First 33 Lowest -2")
    assert rig.tally().lowest == (-2, True, None)


@every_kind
def test_the_table_and_the_menu_say_that_a_daily_waits_until_it_is_opened(power_on, board):
    def waits():
        on_the_table = rig.says(rig.services.layout.table.daily[1])
        rig.do("menu")
        assert rig.says("Today's deal New") == on_the_table
        rig.do("back")
        return on_the_table

    rig = power_on(board, deal=2, date=CHRISTMAS)
    rig.play("3")
    assert waits()
    rig.menu("Today's deal")
    rig.do("ok")
    rig.play_out()
    assert rig.says("Streak 1 Dec: 1/25 played")
    rig.do("ok")
    rig.leave()
    assert not waits()
    rig.date = (2026, 12, 26)
    rig.sim.run(31_000)
    assert waits()
    rig.cut_power(date=(2026, 12, 27))
    assert (rig.where, rig.game.moves) == ("Table", "3") and waits()


def test_a_board_that_has_forgotten_the_date_says_that_a_daily_may_wait(power_on):
    rig = power_on()
    rig.menu("Today's deal")
    rig.do("ok", "ok", "draw")
    assert not rig.says("New")
    rig.cut_power()
    assert rig.says("New day?")
    rig.menu("Today's deal", "Next day")
    rig.leave()
    assert rig.says("Daily waits")


def test_show_me_left_before_its_first_move_is_only_help(power_on):
    rig = power_on(deal=2)
    rig.menu("This game", "Show me")
    rig.do("back")
    rig.play(DEAL_2_WIN)
    assert rig.says("With help")
    rig.do("hint")
    assert rig.says("The best score possible")


def test_the_calendar_draws_each_kind_of_day_differently(power_on):
    rig = power_on(date=CHRISTMAS)
    days = [(score, aid) for score in (9, 2, 0) for aid in (2, 3)]
    for day, (score, aid) in enumerate(days, 700):
        rig.player.diary.note_score(day, 0, score, 3, aid)
    rig.menu("Today's deal")
    looks = set()
    for day in range(700, 701 + len(days)):
        x, y, width, height = rig.screen._cell(day)
        inside = [s for s in shapes(rig.app) if x <= s.x < x + width and y <= s.y < y + height]
        looks.add(tuple((s.height, s.colour) for s in inside if not s.text))
    assert len(looks) == len(days) + 1


@every_kind
def test_the_unseen_cards_and_the_pile_are_shown_and_are_not_help(power_on, board):
    rig = power_on(board, deal=2)
    rig.play(DEAL_2_WIN[:8])
    rig.menu("This game", "Unseen cards")
    ranks = [chr(rank) for rank in range(13)]  # as the mini font has them
    counts = [sum(card // 4 == rank for card in rig.game.stock) for rank in range(13)]
    pile = [ranks[replay(2, "standard", DEAL_2_WIN[:n]).pile // 4] for n in range(8, -1, -1)]
    expected = [text for pair in zip(ranks, map(str, counts), strict=True) for text in pair]
    assert rig.texts()[-35:] == expected + pile and not rig.player.attempt.helped
