"""Stars and the handicap count exactly once, wherever the power or the memory fails."""

import random
from contextlib import suppress

import pytest

from golf_core import Game
from golf_core.deals import tour
from golf_core.deals.deal_table import EASY, nth
from golf_core.game.position import replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress import entering, ledger
from golf_core.progress.attempt import FREE, TOUR
from golf_core.progress.records import Records
from golf_core.progress.stars import OPENED_NEXT, stars_at, take_milestone
from golf_core.save.pack_records import pack_records
from golf_firmware.storage.memory_folder import MemoryFolder
from golf_firmware.storage.store import Store
from support.on_micropython import files_in
from support.power_cut import PowerCut, Supply
from support.reference import DATA, careless
from support.tour import (
    STANDARD,
    check_stars_and_handicap,
    deal_hole,
    line_for,
    lose,
    play,
    win,
)
from support.umpire import Go, Umpire


class Board:
    """A store and its player, with no screen."""

    def __init__(self, files=None):
        self.folder = MemoryFolder(files or {})
        self.power_on()
        if not self.player.slots[FREE]:
            self.player.deal(1, STANDARD)
            self.save()

    def power_on(self):
        self.store = Store(self.folder)
        self.player = self.store.load()
        assert not self.store.notices

    def save(self):
        self.store.save(self.player)

    def save_until_cut(self, writes):
        """Save twice, so as to reach `recent`, and then power on. True if a write was lost."""
        supply = Supply(writes)
        self.folder.put = supply.powering(self.folder.put)
        with suppress(PowerCut):
            self.save()
            self.save()
        del self.folder.put
        self.power_on()
        return supply.was_cut


def all_but_the_last_move(player):
    game = player.attempt.game
    *moves, last = line_for(game.deal, game.rules)
    play(player, moves)
    return lambda player: player.play(last)


def a_clear(player):
    deal_hole(player, 0)
    return all_but_the_last_move(player)


def a_clear_after_a_loss(player):
    deal_hole(player, 0)
    lose(player)
    player.restart()
    return all_but_the_last_move(player)


def a_clear_after_a_loss_and_a_reset(player):
    finish = a_clear_after_a_loss(player)
    player.erase(0)
    return finish


def a_hole_given_up(player):
    deal_hole(player, 0)
    player.play("d")
    return lambda player: deal_hole(player, 1)


def a_daily(player):
    player.deal_daily(700, STANDARD)
    return all_but_the_last_move(player)


ENDINGS = {
    a_clear: True,  # whether it wins a star
    a_clear_after_a_loss: True,
    a_clear_after_a_loss_and_a_reset: True,
    a_hole_given_up: False,
    a_daily: False,
}


def before_the_end(ending):
    """A saved board whose tenth game for the handicap is nearly over, and what ends that game."""
    board = Board()
    for index in range(9):
        board.player.deal(nth(RULE_SETS[1], EASY, index), RULE_SETS[1])
        board.player.play("d")
    board.player.deal(1, STANDARD)
    finish = ending(board.player)
    board.save()
    board.save()
    return board, finish


def records_after(ending):
    board, finish = before_the_end(ending)
    finish(board.player)
    records = board.player.records
    assert records.handicap.games == 10 and bool(stars_at(records, 0)) == ENDINGS[ending]
    return pack_records(records)


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_power_cut_at_any_write_counts_a_game_once(ending):
    expected = records_after(ending)
    for writes in range(10):
        board, finish = before_the_end(ending)
        before = pack_records(board.player.records)
        finish(board.player)
        was_cut = board.save_until_cut(writes)
        if writes == 0:
            assert pack_records(board.player.records) == before
            finish(board.player)
            board.save()
        for more_writes in range(4):  # the catching up is cut short too
            assert pack_records(board.player.records) == expected, writes
            board.save_until_cut(more_writes)
        if not was_cut:
            break
    assert 2 <= writes < 9


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    ("owner", "step"),
    [
        (entering, "note_game"),
        (entering, "note_stars"),
        (Records, "add_result"),
        (ledger.Ledger, "remember"),
    ],
    ids=["note_game", "note_stars", "add", "remember"],
)
def test_running_out_of_memory_at_any_step_counts_a_game_once(monkeypatch, ending, owner, step):
    def fail(*_):
        raise MemoryError

    expected = records_after(ending)
    board, finish = before_the_end(ending)
    with monkeypatch.context() as patch, suppress(MemoryError):
        patch.setattr(owner, step, fail)
        finish(board.player)
    board.store.rescue(board.player)
    board.power_on()
    if board.player.attempt.in_progress():  # it could not be given up
        finish(board.player)
    assert pack_records(board.player.records) == expected


def test_a_hole_in_progress_keeps_its_moves_and_its_help():
    board = Board()
    deal_hole(board.player, 107)
    board.player.play("d")
    board.player.go_back(1)
    board.player.deal(2, STANDARD)
    board.save()
    board.power_on()
    board.player.switch(TOUR)
    assert (board.player.attempt.occasion, board.player.attempt.game.history) == (107, "d")
    win(board.player)
    assert stars_at(board.player.records, 107) == 1


def test_a_milestone_is_not_celebrated_again_after_a_power_cut():
    board = Board()
    for place in range(6):
        deal_hole(board.player, place)
        win(board.player)
    for milestone in (OPENED_NEXT, 0):
        assert take_milestone(board.player.records, 0) == milestone
        board.save()
        board.power_on()


@pytest.mark.parametrize("fixture", ["save-v1", "save-v2", "save-v2-par", "save-v3"])
@pytest.mark.parametrize("writes", range(4))
def test_a_deal_of_an_older_saves_recent_games_is_not_new(fixture, writes):
    board = Board(files_in(DATA / fixture))
    board.save_until_cut(writes)
    board.player.empty_slot(FREE)
    before = board.player.records.handicap
    board.player.deal(2, STANDARD)
    lose(board.player)
    assert board.player.records.handicap == before


class Tourist:
    """Plays a seeded mix, mostly of Tour holes, and tells the umpire what it does."""

    _PLACES = (0, 1, 2, 9, 10, 18, 36, 107)  # few, so that each is played again

    def __init__(self, seed):
        self.board, self.umpire, self._rng = Board(), Umpire(), random.Random(seed)
        self.umpire.slots[FREE] = Go(FREE, Game(1), 0, help=False)

    def step(self):
        weights = {
            self._deal_hole: 4,
            self._deal_a_holes_deal: 1,
            self._deal_new: 5,
            self._deal_daily: 1,
            self._switch: 2,
            self._play_a_little: 4,
            self._play_out: 10,
            self._hint: 1,
            self._undo: 1,
            self._restart: 2,
            self._reset: 0.3,
        }
        (step,) = self._rng.choices(list(weights), list(weights.values()))
        player = self.board.player
        step(player, self.umpire.slots[player.active])
        if self._rng.random() < 0.3:  # the first write, of `play`, is always made
            self.board.save_until_cut(writes=self._rng.randint(1, 3))
        self.board.save()

    def _follow_deal(self, player):
        new, umpire = player.attempt, self.umpire
        deal = (new.game.deal, new.game.rules)
        helped = umpire.must_have_help(new.slot, deal, new.occasion)
        umpire.leave(new.slot)
        helped = new.helped if helped is None else helped
        umpire.slots[new.slot] = Go(new.slot, Game(*deal), new.occasion, helped)

    def _deal_hole(self, player, go):
        deal_hole(player, self._rng.choice(self._PLACES))
        self._follow_deal(player)

    def _deal_a_holes_deal(self, player, go):
        place = self._rng.choice(self._PLACES)
        player.deal(tour.deal_at(place), tour.course_rules(place // 9))
        self._follow_deal(player)

    def _deal_new(self, player, go):
        player.deal(self._rng.randint(1, 60), tour.course_rules(self._rng.randrange(3)))
        self._follow_deal(player)

    def _deal_daily(self, player, go):
        player.deal_daily(self._rng.randrange(5), STANDARD)
        self._follow_deal(player)

    def _switch(self, player, go):
        player.switch(self._rng.choice([other.slot for other in self.umpire.slots if other]))

    def _rest_of(self, go):
        made = go.game.moves
        line = line_for(*go.deal) if go.slot != FREE else ""
        if not (line.startswith(made) and line and self._rng.random() < 0.7):
            line = careless(replay(*go.deal, made), self._rng).moves
        return line[len(made) :]

    def _play(self, player, go, moves):
        for move in moves:
            player.play(move)
            self.umpire.play(go, move)

    def _play_a_little(self, player, go):
        self._play(player, go, self._rest_of(go)[:3])

    def _play_out(self, player, go):
        self._play(player, go, self._rest_of(go))

    def _hint(self, player, go):
        player.note_help(hints=1)
        self.umpire.help(go)

    def _undo(self, player, go):
        if go.game.moves:
            player.go_back(1)
            self.umpire.go_back(go, len(go.game.moves) - 1)

    def _restart(self, player, go):
        player.restart()
        self.umpire.go_back(go, 0)

    def _reset(self, player, go):
        player.erase(go.game.rule_set.index)
        self.umpire.erase(go.game.rules)
        self.board.save()  # a reset is safe only once `records` is written


@pytest.mark.parametrize("seed", range(3))
def test_a_long_mix_with_power_cuts_gives_the_umpires_stars_and_handicap(seed):
    tourist = Tourist(seed)
    for _ in range(900):
        tourist.step()
        records = tourist.board.player.records
        check_stars_and_handicap(records, tourist.umpire)
    assert records.handicap.games > 50 and any(stars_at(records, place) for place in range(108))
    tally, expected = records.tallies[0], tourist.umpire.records("standard")
    assert (tally.games, tally.total) == (expected["games"], expected["total"])
