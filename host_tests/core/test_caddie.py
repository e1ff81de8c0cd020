import random
from array import array
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from golf_core import Caddie, Game, Search
from golf_core.advice import caddie as caddie_module
from golf_core.advice import outlook
from golf_core.advice.coach import Coach
from golf_core.game.position import Position, replay
from golf_core.game.rules import RULE_SETS, rule_set_named
from support.reference import DEAL_2_WIN, RULE_NAMES, careless, hint

pytestmark = pytest.mark.real_advice


def choices(rules, count, seed=1):
    """Positions met in careless play, at which two cards or more fit."""
    rng, found = random.Random(seed), []
    while len(found) < count:
        game = careless(Game(rng.randrange(1, 999_999), rules), rng, 0.05)
        game.seek(rng.randrange(len(game.moves)))
        if len(game.legal_moves().rstrip("d")) > 1:
            found.append(game)
    return found


def in_view(game, stock):
    return SimpleNamespace(columns=game.columns, pile=game.pile, rules=game.rules, stock=stock)


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_shuffling_the_stock_never_changes_the_advice_and_no_card_is_held_back(rules):
    rng, used = random.Random(2), Caddie()
    for game in choices(rules, 25):
        move = hint(Caddie(), game)
        assert move in set(game.legal_moves()) - {"d"}
        for stock in (game.stock[::-1], tuple(rng.sample(game.stock, len(game.stock)))):
            assert hint(used, in_view(game, stock)) == move


def test_rubbish_in_lent_memory_and_an_answer_left_half_done_change_nothing():
    rng, memory = random.Random(3), array("I", range(outlook.WORDS))
    games = choices("relaxed", 8)
    for game, other in zip(games, games[::-1], strict=True):
        memory[:] = array("I", (rng.getrandbits(32) for _ in memory))
        lent = Caddie(memory)
        lent.start(other)
        for _ in range(3):
            lent.step()
        assert hint(lent, game) == hint(Caddie(), game)


def test_the_caddie_and_the_search_take_turns_in_the_coachs_memory():
    coach = Coach()
    for game in choices("standard", 8):
        coach.watch(game, solver=True, caddie=True)
        while coach.step():
            pass
        assert coach.advice == hint(Caddie(), game)
    for moves in ("", "d"):
        coach.watch(game := replay(2, "standard", moves))
        coach.caddie()
        np.asarray(coach._memory)[:] = 0x001F001F  # to the search: late draws are known to fail
        while coach.step():
            pass
        assert (coach.move, coach.search().work) == (hint(fresh := Search(), game), fresh.work)


def settled(coach, game):
    """How many slices of work the coach needs for this position, and its move."""
    coach.watch(game)
    slices = 0
    while coach.step():
        slices += 1
    return slices, coach.move


def test_after_a_rest_the_coach_knows_the_rest_of_a_win_with_no_more_work():
    coach, game = Coach(), Game(2)
    assert settled(coach, game)[0] > 0
    while game.cards_left:
        coach.rest()
        slices, move = settled(coach, game)
        assert slices == 0
        game.play(move)


def test_after_a_rest_the_coach_knows_a_loss_and_what_follows_it_but_not_what_came_before():
    coach, game = Coach(), replay(2, "standard", "d" * 15)
    slices, move = settled(coach, game)
    assert slices > 0 and move is None
    coach.rest()
    game.play("d")
    assert settled(coach, game) == (0, None) and coach.known
    game.seek(0)
    assert settled(coach, game)[1] == hint(Search(), game) is not None


def test_it_has_no_answer_until_it_knows_and_none_once_the_game_is_over():
    caddie, game = Caddie(), choices("standard", 1)[0]
    with pytest.raises(RuntimeError, match="start"):
        caddie.step()
    expected = hint(caddie, game)
    caddie.start(game)
    with pytest.raises(RuntimeError, match="not known"):
        _ = caddie.move
    careless(game, random.Random(1))  # which must not move its aim
    while not caddie.step():
        pass
    assert caddie.move == expected and caddie.step()
    assert hint(caddie, game) == hint(caddie, replay(2, "standard", DEAL_2_WIN)) == ""


def test_it_takes_the_run_that_clears_and_keeps_the_card_that_a_king_needs():
    def table(columns, pile, stock):
        cards = [bytes("A23456789TJQK".index(rank) * 4 for rank in ranks) for ranks in columns]
        cards += [b""] * (7 - len(cards))
        return Position(cards, pile * 4, bytes(r * 4 for r in stock), rule_set_named("standard"))

    assert hint(Caddie(), table(["76", "5", "4"], 4, [])) == "3"
    assert hint(Caddie(), table(["T", "KQ"], 10, [8])) == "2"


def ends_of_runs(game, seen):
    for move in game.legal_moves().rstrip("d"):
        game.play(move)
        if (state := (bytes(game.heights), game.pile)) not in seen:
            seen.add(state)
            yield from ends_of_runs(game, seen)
        game.undo()
    if not game.legal_moves().rstrip("d"):
        yield sum(height << 3 * column for column, height in enumerate(game.heights[:7]))


def laid_out(game):
    caddie = Caddie()
    list(caddie._load(game.rule_set))
    key = caddie._lay_out(game.columns, [card // 4 for card in game.stock])
    return caddie._bytes, caddie._words, key


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_the_kernel_finds_the_ends_of_runs_that_plain_play_does(rules):
    for game in [Game(1, rules), *choices(rules, 60)]:
        w, m, key = laid_out(game)
        outlook.begin_runs(m, key, outlook.EMPTY_PILE if game.pile is None else game.pile // 4)
        while not outlook.find_runs(w, m, 3):
            pass
        found = {end >> 3 for end in m[outlook.ENDS :][: m[outlook.END_COUNT]]}
        expected = set(ends_of_runs(game, set()))
        assert found == ({0} if 0 in expected else expected)


@pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)
def test_the_kernels_packed_sums_equal_the_net_worked_out_plainly(rule_set):
    net = Path(caddie_module.NETS).read_bytes()[caddie_module.NET_OF[rule_set.index] * 4096 :]
    weights = np.frombuffer(net[:4000], np.uint8).reshape(250, 16).astype(int) - 128
    *shares, constant = np.frombuffer(net[4000:4068], "<u4").astype(int) - 32768
    for game in choices(rule_set.name, 60):
        w, m, key = laid_out(game)
        expected = game.cards_left * 64
        if game.stock:
            rows = list(w[outlook.ROWS : outlook.describe(w, 0, m, key)])
            expected += constant + np.maximum(weights[rows].sum(axis=0), 0) @ shares // 256
        assert outlook.value(w, m, key) == expected
