import random
from array import array

import numpy as np
import pytest

from golf_core import Game, Search
from golf_core.advice import search, sweep
from golf_core.advice.coach import Coach
from golf_core.game.position import replay
from golf_tools.solver.best import solve
from support.reference import RULE_NAMES, hint

pytestmark = pytest.mark.real_advice


def random_positions(rules, count, least_moves):
    rng = random.Random(rules)
    for _ in range(count):
        game = Game(rng.randint(1, 999_999), rules)
        for _ in range(rng.randint(least_moves, 40)):
            if legal := game.legal_moves():
                game.play(rng.choice(legal if rng.random() < 0.15 else legal[:-1] or legal))
        if game.cards_left:
            yield game


def check_against_the_solver(searcher, games):
    """The solver gets all the positions at once, since it solves many as quickly as one."""
    asked = []
    children = []
    for game in games:
        legal = game.legal_moves()
        asked.append((game.deal, game.moves, legal, hint(searcher, game)))
        children += [replay(game.deal, game.rules, game.moves + move) for move in legal]
    solutions = iter(solve(children))
    for deal, moves, legal, advice in asked:
        winners = [move for move in legal if next(solutions).best <= 0]
        assert advice in (winners or [None]), (deal, moves)
        assert advice != "d" or winners == ["d"]
    assert {advice is None for *_, advice in asked} == {True, False}


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_search_agrees_with_the_desktop_solver_and_draws_only_when_every_play_loses(rules):
    check_against_the_solver(Search(), random_positions(rules, 150, 5))


@pytest.fixture
def sweeps_only(monkeypatch):
    monkeypatch.setattr(search.Search, "_plan", search.Search._start_sweep)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_sweep_alone_agrees_with_the_desktop_solver(rules, sweeps_only):
    check_against_the_solver(Search(), random_positions(rules, 50, 14))


def test_a_sweep_that_reuses_its_rings_stays_true_through_moves_undos_and_cancels(sweeps_only):
    rng, searcher = random.Random(1), Search()
    game = replay(2, "standard", "3d2d6441d7436d5d1267")

    def wander():
        for _ in range(120):
            if len(game.moves) > 20 and (not game.legal_moves() or rng.random() < 0.4):
                game.undo()
            else:
                game.play(rng.choice(game.legal_moves()))
            if rng.random() < 0.2:
                searcher.start(game)
                searcher.step()
            elif game.cards_left:
                yield game

    check_against_the_solver(searcher, wander())


def test_the_sweep_takes_the_empty_pile_of_putt_putt(sweeps_only):
    game = Game(1, "putt-putt")
    game.play(hint(Search(), game))
    assert game.moves != "d" and solve([game])[0].best <= 0


def test_the_next_answer_is_for_the_new_position_however_the_last_search_was_left():
    rng, searcher = random.Random(2), Search()

    def interrupted():
        for game in random_positions("relaxed", 60, 10):
            for other in (
                Game(rng.randint(1, 99), "relaxed"),
                replay(game.deal, "relaxed", "d" * 5),
            ):
                searcher.start(other)
                for _ in range(rng.randint(0, 6)):
                    searcher.step()
            yield game

    check_against_the_solver(searcher, interrupted())


def test_following_a_line_takes_no_more_work():
    searcher, game = Search(), Game(2)
    game.play(hint(searcher, game))
    while move := hint(searcher, game):
        assert searcher.work == 0
        game.play(move)
    assert game.score() <= 0


def test_the_supply_walk_ends_when_every_rank_has_one_card_and_the_stock_is_empty():
    game = Game(1, "relaxed")
    game.places = [bytes(4 * rank for rank in range(c, 13, 7)) for c in range(7)] + [b""]
    game.heights = bytearray(len(cards) for cards in game.places)
    game.cards_left = 13
    assert (hint(Search(), game) is not None) == (solve([game])[0].best <= 0)


def test_the_working_memory_is_under_40_kb():
    searcher = Search()
    buffers = (searcher._sweep._words, searcher._descent._bytes, searcher._descent._words)
    assert searcher._sweep._memory is searcher._descent._memory
    assert sweep.MEMORY_WORDS * 4 + sum(memoryview(b).nbytes for b in buffers) <= 40 * 1024


@pytest.mark.parametrize("opening", ["d", "d644"])
def test_what_the_coach_lends_can_be_written_over_between_any_two_steps(sweeps_only, opening):
    """A twin that lends nothing must come to the same sets of winning stock sizes."""
    game, lender, twin, lent = replay(2, "standard", "3d2"), Coach(), Search(), set()
    for move in opening:
        game.play(move)
    lender.watch(game)
    while lender.step():
        lent.add(bool(spare := lender.lend()))
        if spare:
            np.asarray(spare)[:] = 0
    assert (lender.move, lender.search()._sweep._words) == (hint(twin, game), twin._sweep._words)
    assert (False not in lent) == ("6" in opening) and len(lender._spare) >= 1100


def test_a_search_with_lent_memory_holds_one_method_at_a_time_and_answers_the_same(sweeps_only):
    lent, owner = Search(array("I", range(sweep.MEMORY_WORDS))), Search()
    has_swept = False
    for game in random_positions("standard", 12, 20):
        assert (hint(lent, game), lent.work) == (hint(owner, game), owner.work)
        assert not (lent._descent and lent._sweep)
        has_swept = has_swept or bool(lent._sweep)
    assert has_swept
