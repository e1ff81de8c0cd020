"""The review: which choices it names, and that all it says of them is true."""

import random
from collections import Counter

import pytest

from golf_core import Caddie, Game
from golf_core.advice.choice import CREDIT, TURNING_POINT
from golf_core.advice.reasons import Leftovers, reason_against
from golf_core.advice.review import Review
from golf_core.advice.runs import longest_run
from golf_core.deals import deal_table
from golf_core.game.position import Position, replay
from golf_core.game.rules import RULE_SETS
from golf_firmware.text.lesson_words import verdict
from golf_firmware.text.reason_words import why_chosen
from golf_tools.players import models
from golf_tools.players.compiled import compiled_caddie, follow
from golf_tools.players.games import fair_games
from support.reference import RULE_NAMES, careless, winning_line
from support.review_check import KEYS, After, check_reason, checked_review

STANDARD = RULE_SETS[0]
every_rule_set = pytest.mark.parametrize("rule_set", RULE_SETS, ids=RULE_NAMES)


def reviewed(game, *, is_fair=False):
    review = Review(game, None, is_fair=is_fair)
    review.do_all(compiled_caddie())
    return [choice for choice, _ in review.lessons]


def answer(work):
    try:
        while True:
            next(work)
    except StopIteration as end:
        return end.value


def whole_runs(game):
    found = []
    for move in game.legal_moves().rstrip("d"):
        game.play(move)
        found += [move + rest for rest in whole_runs(game)]
        game.undo()
    return found or [""]


def turns(rule_set, rng, games):
    """The start of each turn of some careless games."""
    for _ in range(games):
        game = careless(Game(rng.randrange(1, 10**6), rule_set.name), rng)
        moves = game.moves
        for made in (n + 1 for n, move in enumerate(moves) if move == "d"):
            yield replay(game.deal, game.rules, moves[:made])


@every_rule_set
@pytest.mark.parametrize("player", [models.CARELESS, models.PLANNER])
def test_all_that_is_said_of_a_model_players_games_is_true(rule_set, player):
    games = fair_games(player, rule_set, 12)
    scores = models.scores(player, rule_set, [game.deal for game in games])[:, 0]
    assert [game.score() for game in games if game.is_over()] == list(scores)
    assert sum(len(checked_review(game)) for game in games) > 10


@every_rule_set
def test_any_two_runs_get_the_first_reason_that_holds(rule_set):
    rng, keys = random.Random(2), Counter()
    for game in turns(rule_set, rng, 40):
        runs = whole_runs(game)
        better = rng.choice(runs)
        worse = rng.choice(runs)[: rng.choice((1, 99))]
        if sorted(worse) != sorted(better):
            reason = reason_against(game, worse, better)
            check_reason(game, worse, better, reason, why_chosen(game, better, worse, reason))
            keys[reason and reason.key] += 1
    assert set(keys) == {None, *KEYS} - ({"ends"} if rule_set.wraps else set())


@every_rule_set
def test_the_count_of_stranded_cards_is_exact(rule_set):
    counts = Counter()
    for game in turns(rule_set, random.Random(3), 25):
        counts[Leftovers(game, "").stranded(), After(game, "").stranded()] += 1
    assert all(ours == theirs for ours, theirs in counts) and len(counts) > 3


def test_where_ranks_wrap_an_ace_leaves_the_only_king_for_the_queen_that_needs_it():
    ace, two, three, queen, king = 0, 4, 8, 44, 48
    columns = [bytes([ace]), bytes([queen])] + [b""] * 5
    game = Position(columns, None, bytes([king, two, three]), RULE_SETS[1])
    assert Leftovers(game, "").stranded() == 0


@every_rule_set
def test_no_reason_depends_on_the_order_of_the_stock(rule_set):
    rng, reasons = random.Random(4), 0
    for game in turns(rule_set, rng, 10):
        runs = whole_runs(game)
        stock = bytes(rng.sample(game.stock, len(game.stock)))
        shuffled = Position([bytes(cards) for cards in game.columns], game.pile, stock, rule_set)
        reason = reason_against(game, runs[0], runs[-1])
        assert reason == reason_against(shuffled, runs[0], runs[-1])
        reasons += bool(reason)
    assert reasons > 3


@every_rule_set
def test_the_longest_run_is_found_and_the_game_left_as_it_was(rule_set):
    for game in turns(rule_set, random.Random(5), 10):
        moves, runs = game.moves, whole_runs(game)
        longest = answer(longest_run(game))
        assert longest in runs and len(longest) == max(map(len, runs)) and game.moves == moves


def test_the_caddie_finds_no_fault_with_its_own_play():
    follow(compiled_caddie(), game := Game(5))
    assert game.cards_left and all(choice.kind == CREDIT for choice in reviewed(game))


def test_a_review_that_was_cut_short_starts_again():
    game = fair_games(models.CARELESS, STANDARD, 3)[2]
    review = Review(game, None, is_fair=True)
    for _ in review.judge(Caddie()):
        if review.made > 5:
            break
    review.do_all(Caddie())
    assert [choice for choice, _ in review.lessons] == reviewed(game, is_fair=True) != []


def test_a_run_left_unfinished_is_not_judged():
    game = careless(Game(deal_table.nth(STANDARD, deal_table.PLAIN, 0)), random.Random(1))
    choice = next(choice for choice in reviewed(game) if len(choice.played) > 1)
    left = replay(game.deal, game.rules, game.moves[: choice.made + 1])
    assert choice.made not in [other.made for other in reviewed(left)]


def test_a_fair_game_that_was_left_has_a_turning_point_only_once_the_caddie_cannot_clear_it():
    game = next(game for game in fair_games(models.CARELESS, STANDARD, 9) if game.cards_left)
    turning = next(one for one in reviewed(game, is_fair=True) if one.kind == TURNING_POINT)
    before = replay(game.deal, game.rules, game.moves[: turning.made])
    after = replay(game.deal, game.rules, before.moves + turning.played + "d")
    assert TURNING_POINT not in [choice.kind for choice in reviewed(before, is_fair=True)]
    assert turning in reviewed(after, is_fair=True)


def test_one_wrong_run_is_not_named_twice():
    """Moves 37 and 39 are in one run, which spends the last Queen, and each costs the same."""
    game = replay(713_347, "standard", "4117d3ddd3442d726576322d5172d6d7556d4145dddd1ddd")
    assert [(one.made, one.kind) for one in reviewed(game, is_fair=True)] == [(38, TURNING_POINT)]


def test_a_sound_choice_that_happened_to_lose_has_no_reason_against_it():
    game = replay(2772, "standard", "35dd231163d23275d72d7d3d476dd1761dd5d5d615d4d2d6")
    ((choice, reason, why, _),) = [one for one in checked_review(game) if one[0].made == 1]
    assert (choice.kind, choice.halves, reason) == (TURNING_POINT, -1, None) and "sound" in why


def test_a_missed_clear_is_called_that_whatever_else_is_true():
    game = replay(63301, "standard", "1437d6dd4d21752d36dddd67531457dddddd266d22")
    whys = [why for _, _, why, _ in checked_review(game, is_fair=False)]
    assert "No estimate is needed: the caddie's run clears the table." in whys


def test_a_game_with_the_best_possible_score_has_no_mistakes():
    game = replay(27390, "standard", "dd2436d63626d565174d3d4213d3d75d25111d757d4d4d27")
    review = Review(game, game.score(), is_fair=False)
    review.do_all(compiled_caddie())
    assert any(choice.kind != CREDIT for choice in reviewed(game))
    assert all(choice.kind == CREDIT for choice, _ in review.lessons)


def test_a_card_held_back_to_clear_an_expert_deal_gets_credit_and_no_blame():
    for index in range(8):
        game = Game(deal_table.nth(STANDARD, deal_table.EXPERT, index))
        game = replay(game.deal, game.rules, winning_line(game))
        choices = [choice for choice, *_ in checked_review(game, is_fair=False)]
        assert [choice.played for choice in choices if choice.kind == CREDIT] == [""]


def test_the_caddies_own_clears_get_credit_for_passing_up_a_longer_run():
    credits = 0
    for index in range(20):
        game = Game(deal_table.nth(STANDARD, deal_table.HARD, index))
        follow(compiled_caddie(), game)
        choices = [choice for choice, *_ in checked_review(game)]
        assert verdict(choices, game, None, 0) == "Well played"
        credits += len(choices)
    assert credits >= 5
