"""The stars that a Tour hole earns, and the courses that they open."""

import pytest

from golf_core import Game
from golf_core.progress import stars
from golf_core.progress.attempt import DAILY, FREE, HOLE, TOUR
from golf_core.progress.entering import enter_result
from golf_core.progress.settings import LIVE_SIGN, OPEN_STOCK
from golf_core.progress.stars import score_at, stars_at, take_milestone
from support.tour import STANDARD, deal_hole, fresh_player, lose, win, win_at

UNDER_PAR = -1
HELP = {
    "a hint": lambda player: player.note_help(hints=1),
    "undo": lambda player: (player.play("d"), player.go_back(1)),
    "restart": lambda player: (player.play("d"), player.restart()),
    "open stock": lambda player: (player.choose(OPEN_STOCK, 1), player.note_in_view()),
    "show if winnable": lambda player: (player.choose(LIVE_SIGN, 1), player.note_in_view()),
}


@pytest.fixture
def player():
    player = fresh_player()
    deal_hole(player, 0)
    return player


def star(player, *places):
    for place in places:
        deal_hole(player, place)
        win_at(player, 1)


@pytest.mark.parametrize(("over_par", "earned"), [(3, 1), (1, 1), (0, 2), (-1, 3), (-4, 3)])
def test_a_clear_earns_a_star_par_two_and_under_par_three(player, over_par, earned):
    win_at(player, over_par)
    assert stars_at(player.records, 0) == stars.all_stars(player.records) == earned
    assert score_at(player.records, 0) == player.attempt.game.score()
    assert score_at(player.records, 1) is None


def test_a_loss_or_a_game_given_up_has_a_score_but_no_star(player):
    lose(player)
    lost = player.attempt.game.score()
    deal_hole(player, 1)
    player.play("d")
    deal_hole(player, 2)
    deal_hole(player, 3)
    assert [score_at(player.records, place) for place in range(3)] == [lost, 35, None]
    assert stars.all_stars(player.records) == 0


@pytest.mark.parametrize("kind", HELP)
def test_with_help_a_hole_earns_one_star_and_the_next_go_can_earn_three(player, kind):
    HELP[kind](player)
    win_at(player, UNDER_PAR)
    assert stars_at(player.records, 0) == 1
    deal_hole(player, 0)
    win_at(player, UNDER_PAR)
    assert stars_at(player.records, 0) == 3 and player.recent[-1].helped


def test_help_is_noted_in_a_go_whose_deal_has_had_help_already(player):
    player.note_help()
    deal_hole(player, 0)
    player.note_help()
    win_at(player, UNDER_PAR)
    assert stars_at(player.records, 0) == 1


def test_help_with_the_same_deal_in_another_slot_costs_the_hole_no_star(player):
    game = player.attempt.game
    player.play_on(Game(game.deal, game.rules))
    player.switch(TOUR)
    win_at(player, UNDER_PAR)
    assert stars_at(player.records, 0) == 3 and player.recent[-1].helped


def test_a_holes_deal_earns_no_star_outside_the_tour(player):
    game = player.attempt.game
    player.deal(game.deal, game.rule_set)
    win_at(player, UNDER_PAR)
    assert stars.all_stars(player.records) == 0


def test_a_clear_made_by_playing_on_after_a_loss_earns_one_star(player):
    lose(player)
    player.restart()
    win_at(player, UNDER_PAR)
    assert (stars_at(player.records, 0), score_at(player.records, 0)) == (1, player.attempt.counted)


def test_undo_after_the_end_takes_no_star_away(player):
    win_at(player, UNDER_PAR)
    player.go_back(1)
    win(player)
    player.records.holes = b""
    enter_result(player.records, player.diary, player.recent[-1])  # as after a power cut
    assert stars_at(player.records, 0) == 3


def test_a_hole_keeps_its_most_stars_through_worse_games_and_a_reset(player):
    for over_par, most in ((1, 1), (0, 2), (1, 2), (-1, 3), (0, 3)):
        deal_hole(player, 0)
        win_at(player, over_par)
        assert stars_at(player.records, 0) == most
    deal_hole(player, 0)
    lose(player)
    player.erase(0)
    assert stars_at(player.records, 0) == 3 and score_at(player.records, 0) <= 0


def test_stars_on_six_holes_open_the_next_course(player):
    for place in range(5):
        deal_hole(player, place)
        win_at(player, UNDER_PAR)
    assert stars.last_open(player.records) == 0
    star(player, 8)
    assert stars.last_open(player.records) == 1
    assert stars.stars_in(player.records, 0) == [3, 3, 3, 3, 3, 0, 0, 0, 1]


def test_each_milestone_is_celebrated_once_and_the_last_course_opens_no_other(player):
    found = []
    for place in range(108):
        assert not stars.has_finished_tour(player.records)
        deal_hole(player, place)
        result = player.make_result(player.attempt, 0)._replace(first=0)
        stars.note_stars(player.records, result)
        found.append(take_milestone(player.records, place // 9))
    course = [0, 0, 0, 0, 0, stars.OPENED_NEXT, 0, 0, stars.FINISHED]
    assert found == course * 11 + [0] * 8 + [stars.FINISHED]
    assert not any(take_milestone(player.records, course) for course in range(12))
    assert stars.has_finished_tour(player.records) and stars.last_open(player.records) == 11


def test_three_tour_games_in_a_row_without_a_clear_are_a_struggle(player):
    found = []
    for finish in (lose, lose, win, lose, lose, lose):
        deal_hole(player, 0)
        finish(player)
        player.deal(2, STANDARD)
        win(player)
        found.append(stars.is_struggling(player.recent))
    assert found == [False] * 5 + [True]


@pytest.mark.parametrize(
    "order", [(FREE, HOLE, TOUR), (TOUR, FREE, HOLE), (HOLE, TOUR, FREE), (TOUR, HOLE, FREE)]
)
def test_after_a_daily_the_latest_game_in_progress_comes_back(player, order):
    deals = {
        FREE: lambda: player.deal(2, STANDARD),
        HOLE: lambda: player.start_round(1),
        TOUR: lambda: deal_hole(player, 0),
    }
    for slot in order:
        deals[slot]()
        player.play("d")
    player.deal_daily(700, STANDARD)
    player.empty_slot(DAILY)
    player.fall_back(seed=1)
    assert (player.active, player.attempt.game.moves) == (order[-1], "d")
