"""What a player's games leave in the records and the diary, with a power cut at every turn."""

import random

import pytest

from golf_core import Game
from golf_core.deals import deal_table
from golf_core.deals.dates import day_number
from golf_core.deals.schedule import daily_deal
from golf_core.game.rules import RULE_SETS
from golf_core.progress import diary
from golf_core.progress.attempt import DAILY
from golf_core.progress.month import sum_up
from golf_core.progress.settings import LEVEL, RULE_SET
from golf_core.save.pack import pack_play
from golf_firmware.storage.folder import FlashFolder
from golf_firmware.storage.store import Store
from support.reference import DEAL_2_WIN, winning_line

STANDARD = RULE_SETS[0]
DAY = 723  # deal 5854: par 2


class Golfer:
    def __init__(self, folder, cut):
        self._folder, self._cut = FlashFolder(str(folder)), cut
        self._store = Store(self._folder)
        self.player = self._store.load()
        self.player.deal(2, STANDARD)
        self.player.set_day(DAY, from_clock=True)

    def rest(self):
        if self._cut == "none":
            return
        if self._cut == "after play":  # and before any other document
            self._store._save("play", pack_play(self.player))
        else:
            self._store.save(self.player)
        self._store = Store(self._folder)
        self.player = self._store.load()
        self._store.save(self.player)

    def play(self, moves):
        for move in moves:
            self.player.play(move)
        self.rest()

    def lose(self):
        game = self.player.attempt.game
        while legal := game.legal_moves():
            self.player.play(legal[-1])
        self.rest()
        return game.score()

    def win(self):
        game = self.player.attempt.game
        self.play(winning_line(game))
        return game.score()

    def day(self, day=DAY):
        return self.player.diary.scores(day, 0), self.player.diary.standing(day, 0)

    @property
    def tally(self):
        return self.player.records.tallies[0]


@pytest.fixture(params=["none", "after play", "after the save"])
def s(request, tmp_path):
    return Golfer(tmp_path, request.param)


def test_a_dailys_first_score_is_that_of_the_first_time_it_ended(s):
    s.player.deal_daily(DAY, STANDARD)
    first = s.lose()
    assert s.day() == ((first, first), (diary.PLAYED, diary.UNAIDED))
    s.player.restart()
    lowest = s.win()
    assert s.day() == ((first, lowest), (diary.CLEARED, diary.AIDED))
    assert (s.tally.games, s.tally.clears, s.player.diary.streak_on(DAY)) == (1, 1, 1)


@pytest.mark.parametrize(
    ("begun", "ended", "streak"), [(0, 0, 1), (0, 1, 1), (0, 2, 0), (1, 1, 0), (0, None, 0)]
)
def test_the_streak_counts_a_daily_begun_on_its_day_and_played_to_its_end(s, begun, ended, streak):
    s.player.deal_daily(DAY, STANDARD)
    s.player.set_day(DAY + begun, from_clock=True)
    s.play("d")
    if ended is not None:
        s.player.set_day(DAY + ended, from_clock=True)
        s.lose()
    s.player.empty_slot(DAILY)
    s.rest()
    assert s.day()[0] and s.player.diary.streak_on(DAY) == streak


@pytest.mark.parametrize("moves", ["", "d"])
def test_the_diary_remembers_help_with_a_daily_after_all_else_has_forgotten(s, moves):
    s.player.deal_daily(DAY, STANDARD)
    s.player.note_help()
    s.play(moves)
    s.player.empty_slot(DAILY)
    s._store.save(s.player)
    for deal in range(100, 112):
        s.player.deal(deal, STANDARD)
        s.player.note_help()
        s.player.deal(deal + 100, STANDARD)
        s.play("d")
    s.player.deal_daily(DAY, STANDARD)
    s.win()
    assert s.day()[1] == (diary.CLEARED, diary.AIDED) and s.tally.unaided == 0


def test_a_clear_that_is_over_par_is_no_par_in_the_months_line():
    book, day = diary.Diary(lambda page: None), day_number(2027, 3, 12)
    par = deal_table.look_up(daily_deal(day, STANDARD), STANDARD)[1]
    assert par == -4
    for score, pars in ((-2, 0), (-4, 1)):
        book.note_score(day, 0, score, par, diary.UNAIDED)
        assert sum_up(book, range(day - 11, day + 1), STANDARD) == (1, pars, 1)


def test_a_day_counts_for_the_streak_whichever_rule_set_played_it():
    book = diary.Diary(lambda page: None)
    for day in range(195, 204):  # across two pages
        book.note_score(day, day % 4, 5, 2, diary.UNAIDED)
    book.note_score(194, 0, 5, 2, diary.UNAIDED, in_streak=False)
    assert [book.streak_on(today) for today in (203, 204, 205)] == [9, 9, 0]


def test_a_day_keeps_its_unaided_clear_through_help_and_show_me():
    book = diary.Diary(lambda page: None)
    book.note_score(1, 0, 2, 3, diary.UNAIDED)
    assert book.standing(1, 0) == (diary.AT_PAR, diary.UNAIDED)
    for score, aid in (
        (0, diary.UNAIDED),
        (-1, diary.AIDED),
        (-6, diary.WATCHED),
        (9, diary.AIDED),
    ):
        book.note_score(1, 0, score, 3, aid, in_streak=False)
    assert (book.scores(1, 0), book.standing(1, 0)) == (
        (2, -1),
        (diary.CLEARED, diary.ONCE_UNAIDED),
    )
    book.note_score(1, 0, -1, 3, diary.UNAIDED)
    assert book.standing(1, 0) == (diary.CLEARED, diary.UNAIDED)
    assert book.streak_on(1) == 1


def test_no_help_is_claimed_for_a_lowest_score_that_had_some_whatever_the_order():
    rng = random.Random(1)
    for _ in range(500):
        book = diary.Diary(lambda page: None)
        notes = [
            (rng.randint(-2, 4), 2, rng.choice((diary.AIDED, diary.UNAIDED))) for _ in range(4)
        ]
        for note in notes + notes:
            book.note_score(1, 0, *note)
        lowest = min(score for score, _, _ in notes)
        standing = [3 if score <= 0 else 2 if score <= 2 else 1 for score, _, _ in notes]
        own = [
            n[0]
            for n, far in zip(notes, standing, strict=True)
            if (far, n[2]) == (max(standing), 3)
        ]
        aid = diary.UNAIDED if lowest in own else diary.ONCE_UNAIDED if own else diary.AIDED
        assert (book.scores(1, 0), book.standing(1, 0)) == (
            (notes[0][0], lowest),
            (max(standing), aid),
        )


def test_help_reaches_the_same_deal_in_another_slot(s):
    s.player.deal_daily(DAY, STANDARD)
    s.player.deal(5854, STANDARD)
    s.player.note_help()
    s.rest()
    assert s.player.slots[DAILY].helped


@pytest.mark.parametrize("ending", ["win", "lose"])
def test_help_after_the_end_of_a_game_leaves_it_unaided_but_not_the_next_go(s, ending):
    getattr(s, ending)()
    s.player.note_help()
    s.rest()
    s.player.deal(3, STANDARD)
    s.rest()
    assert [result.helped for result in s.player.recent] == [False]
    for rule_set, helped in ((RULE_SETS[1], False), (STANDARD, True)):
        s.player.deal(2, rule_set)
        assert s.player.attempt.helped == helped


def test_a_better_second_clear_improves_the_record_of_the_same_game(s):
    first = s.win()
    s.player.deal_daily(DAY, STANDARD)
    other = s.lose()
    s.player.empty_slot(DAILY)
    for line in (DEAL_2_WIN, winning_line(Game(2))):  # and then a worse one
        s.player.restart()
        s.play(line)
    s.player.deal(3, STANDARD)
    s.rest()
    tally = s.tally
    assert first > -5 and (tally.games, tally.clears, tally.unaided) == (2, 1, 1)
    assert (tally.total, tally.chart, tally.lowest) == (other - 5, [-5, other], (-5, True, 2))
    assert (tally.rated, tally.pars_made, tally.to_par) == (2, 1, other - 5 - 2 - 2)
    assert [(r.deal, r.score, r.moves) for r in s.player.recent][0] == (2, -5, DEAL_2_WIN)


def test_a_game_counted_before_a_reset_does_not_come_back_by_improving(s):
    s.win()
    s.player.erase(0)
    s._store.save(s.player)
    s.player.restart()
    s.play(DEAL_2_WIN)
    assert (s.tally.games, s.tally.total, s.tally.rated) == (0, 0, 0) and not s.player.recent


@pytest.mark.parametrize("level", [*deal_table.FAIR, deal_table.EXPERT])
def test_no_deal_repeats_until_its_level_is_used_up(tmp_path, level):
    s = Golfer(tmp_path, "after the save")
    s.player.choose(RULE_SET, 2)
    s.player.choose(LEVEL, level)
    count, deals = deal_table.count(RULE_SETS[2], level), []
    for turn in range(count + 1):
        s.player.deal_any(turn * 7_654_321)
        assert s.player.attempt.level == level
        deals.append(s.player.attempt.game.deal)
        if turn % 300 == 0:
            s.rest()
    assert len(set(deals)) == count and deals[0] == deals[-1]


def test_a_new_player_starts_on_easy_and_any_mixes_the_three(tmp_path):
    player, levels = Golfer(tmp_path, "none").player, set()
    assert player.settings[LEVEL] == deal_table.EASY
    player.choose(LEVEL, 0)
    for seed in range(30):
        player.deal_any(seed * 7_654_321)
        levels.add(player.attempt.level)
    assert levels == set(deal_table.FAIR)
