"""Which games count for the handicap, and what it comes to."""

import pytest

from golf_core.deals.deal_table import EASY, HARD, MEDIUM, nth
from golf_core.game.rules import RULE_SETS
from golf_core.progress import handicap
from golf_core.progress.attempt import DAILY, FREE, TOUR
from golf_core.progress.entering import enter_result
from golf_core.progress.handicap import handicap_of, has_outgrown, note_deal, trend_of
from support.tour import STANDARD, deal_hole, easy_deal, fresh_player, lose, win, win_at


@pytest.fixture
def player():
    return fresh_player()


def play_easy(player, *overs):
    """A new deal for each of these scores over par."""
    for over_par in overs:
        player.deal(easy_deal(player.records.handicap.games), STANDARD)
        win_at(player, over_par)


def give_up_deals(player, indexes):
    for index in indexes:
        player.deal(nth(RULE_SETS[1], HARD, index), RULE_SETS[1])
        player.play("d")
    player.deal(1, STANDARD)


def games(player):
    return player.records.handicap.games


def points(player):
    return player.records.handicap.mean / 1000


def test_it_appears_after_ten_games_as_nine_times_the_average_over_par(player):
    play_easy(player, 3, 0, -1, 2, 0, 1, 1, 4, 0)
    assert handicap_of(player.records) is None and trend_of(player.records) == ()
    play_easy(player, 2)
    assert handicap_of(player.records) == 108 and trend_of(player.records) == (108,)


def test_a_player_who_beats_par_has_a_handicap_below_zero(player):
    play_easy(player, *[-1] * 10)
    assert handicap_of(player.records) == -90


def test_after_forty_games_each_new_one_has_a_fortieth_of_the_weight(player):
    play_easy(player, *[0] * 55, 4)
    assert trend_of(player.records) == (0,) * 39 + (9,)


def test_a_game_given_up_after_a_move_counts_as_six_over_par(player):
    player.deal(easy_deal(0), STANDARD)
    player.deal(easy_deal(1), STANDARD)
    player.play("d")
    assert games(player) == 0
    player.deal(1, STANDARD)
    assert (games(player), points(player)) == (1, 54)


@pytest.mark.parametrize(("over_par", "counts_as"), [(-3, 2), (2, 2), (3, 3)])
def test_a_game_with_help_is_no_better_than_a_double_bogey(player, over_par, counts_as):
    player.deal(easy_deal(0), STANDARD)
    player.note_help()
    win_at(player, over_par)
    assert points(player) == 9 * counts_as


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=lambda rule_set: rule_set.name)
@pytest.mark.parametrize("level", [EASY, MEDIUM, HARD])
def test_no_allowance_makes_a_game_with_help_better_than_that(player, rule_set, level):
    player.deal(nth(rule_set, level, 0), rule_set)
    player.note_help()
    win_at(player, -3)
    assert points(player) >= 18


def test_help_in_an_earlier_go_that_never_counted_is_help_too(player):
    player.deal(easy_deal(0), STANDARD)
    player.note_help()
    play_easy(player, -1)
    assert (games(player), points(player)) == (1, 18)


def test_only_the_first_finish_counts(player):
    player.deal(easy_deal(0), STANDARD)
    lose(player)
    first = player.records.handicap
    player.restart()
    win(player)
    player.deal(easy_deal(0), STANDARD)
    win(player)
    assert player.records.handicap == first and first.games == 1


def test_help_after_the_first_finish_does_not_spoil_it_when_it_is_counted_late(player):
    play_easy(player, 0)
    lower = player.attempt
    lower.counted += 1  # so that the same line is a lower finish
    player.go_back(1)
    win(player)
    late = fresh_player()
    enter_result(late.records, late.diary, player.recent[-1])
    assert player.recent[-1].helped and (games(late), points(late)) == (1, 0)


def test_a_deal_that_is_open_in_two_slots_counts_once(player):
    deal_hole(player, 0)
    game = player.attempt.game
    player.deal(game.deal, game.rule_set)
    win(player)
    player.switch(TOUR)
    lose(player)
    assert games(player) == 1


def test_a_deal_is_new_under_other_rules_and_never_counts_without_a_par(player):
    for deal, rule_set, total in ((1, STANDARD, 0), (2, STANDARD, 1), (2, RULE_SETS[1], 2)):
        player.deal(deal, rule_set)
        lose(player)
        assert games(player) == total


@pytest.mark.parametrize(("others", "is_new"), [(79, False), (80, True)])
def test_the_last_eighty_deals_are_known(player, others, is_new):
    player.deal(2, STANDARD)
    lose(player)
    give_up_deals(player, range(others))
    player.deal(2, STANDARD)
    lose(player)
    assert games(player) == 1 + others + is_new


@pytest.mark.parametrize("first_go", [lose, lambda player: player.play("d")], ids=["lost", "left"])
@pytest.mark.parametrize("slot", [DAILY, TOUR])
def test_a_daily_or_a_tour_hole_is_known_for_good(player, slot, first_go):
    def deal():
        player.deal_daily(700, STANDARD) if slot == DAILY else deal_hole(player, 0)

    deal()
    first_go(player)
    deal()
    give_up_deals(player, range(80))
    player.switch(slot)
    lose(player)
    assert games(player) == 81


def test_bytes_that_lie_across_two_known_deals_are_not_a_third(player):
    result = player.make_result(player.slots[FREE], 0)
    # The codes are 00 04 00, 00 00 04 and 04 00 00. The first two have the third across them.
    first, second, third = (result._replace(deal=deal) for deal in (256, 256 * 256, 1))
    assert [note_deal(player.records, game) for game in (first, second, third)] == [True] * 3
    assert [note_deal(player.records, game) for game in (third, second, first)] == [False] * 3
    assert len(player.records.known_deals) == 9


def test_a_reset_keeps_the_handicap_and_the_known_deals(player):
    play_easy(player, *[1] * 10)
    player.erase(0)
    player.deal(easy_deal(0), STANDARD)
    lose(player)
    assert trend_of(player.records) == (90,)


@pytest.mark.parametrize("step", ["look_up", "note_deal"])
def test_a_count_that_is_cut_short_and_made_again_counts_once(player, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    player.deal(easy_deal(0), STANDARD)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(handicap, step, interrupt)
        win_at(player, 1)
    player.count_ended(today=0)
    assert (games(player), points(player)) == (1, 9)


@pytest.mark.parametrize(("over_par", "outgrown"), [(2, []), (1, [EASY]), (0, [EASY, MEDIUM])])
def test_a_low_handicap_has_outgrown_the_easier_levels(player, over_par, outgrown):
    assert not has_outgrown(player.records, EASY)
    play_easy(player, *[over_par] * 10)
    assert [level for level in range(5) if has_outgrown(player.records, level)] == outgrown
