"""Plays Tour holes with no screen, and holds the stars and the handicap to the umpire's count."""

from functools import cache

import pytest

from golf_core import Game
from golf_core.deals import tour
from golf_core.deals.deal_table import EASY, look_up, nth
from golf_core.game.rules import RULE_SETS, rule_set_named
from golf_core.progress.allowances import allowed
from golf_core.progress.attempt import TOUR
from golf_core.progress.diary import Diary
from golf_core.progress.handicap import handicap_of, trend_of
from golf_core.progress.records import Records
from golf_core.progress.stars import stars_at
from golf_core.save.unpack import new_player
from support.reference import winning_line

STANDARD = RULE_SETS[0]


def fresh_player():
    player = new_player(Records(), Diary(lambda page: None))
    player.deal(1, STANDARD)
    return player


def deal_hole(player, place):
    player.deal(tour.deal_at(place), tour.course_rules(place // 9), TOUR, place)


def easy_deal(index):
    """One of Standard, for which the handicap allows nothing."""
    return nth(STANDARD, EASY, index)


@cache
def line_for(deal, rules):
    return winning_line(Game(deal, rules))


def play(player, moves):
    for move in moves:
        player.play(move)


def win(player):
    game = player.attempt.game
    play(player, line_for(game.deal, game.rules)[len(game.moves) :])


def lose(player):
    while legal := player.attempt.game.legal_moves():
        player.play(legal[-1])
    assert player.attempt.game.cards_left


def win_at(player, over_par):
    """Clear the table. The game's par is moved first, so that the clear is this far over it."""
    game = player.attempt.game
    finished = Game(game.deal, game.rules)
    for move in line_for(game.deal, game.rules):
        finished.play(move)
    player.attempt.par = finished.score() - over_par
    win(player)


@cache
def _rating(deal):
    number, rules = deal
    return look_up(number, rule_set_named(rules))


def par_of(deal):
    return _rating(deal)[1]


def handicaps(umpire):
    """In points, after each game that counts. Of the core it uses only the allowances."""
    after, mean = [], 0
    for games, go in enumerate(umpire.handicap_games(par_of), 1):
        first, helped = go.finishes[0]
        _, par, level = _rating(go.deal)
        over = max(first - par, 2) if helped else first - par
        over = allowed(over, go.game.rule_set.index, level) / 100
        over = max(over, 2) if helped else over
        mean += (9 * over - mean) / min(games, 40)
        after.append(mean)
    return after


def check_stars_and_handicap(records, umpire):
    stars = umpire.stars(par_of)
    assert [stars_at(records, place) for place in range(108)] == [
        stars.get(place, 0) for place in range(108)
    ]
    after = handicaps(umpire)
    assert records.handicap.games == len(after)
    assert records.handicap.mean / 1000 == pytest.approx(after[-1] if after else 0, abs=0.02)
    trend = [tenths / 10 for tenths in trend_of(records)]
    assert trend == pytest.approx(after[9:][-40:], abs=0.07)
    assert handicap_of(records) == (trend_of(records)[-1] if trend else None)
