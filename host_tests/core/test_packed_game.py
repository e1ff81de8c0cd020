"""A game as a link's `vs` holds it."""

import random
import statistics
import string

import pytest

from golf_core import Game, GolfError
from golf_core.game.packed_game import LONGEST_PACKED, pack_game, unpack_game
from support.reference import DEAL_2_WIN, RULE_NAMES, careless

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
DEAL_2 = "IeLS5hnTb6"


def unpacked(text, deal=2, rules="standard"):
    game = Game(deal, rules)
    return unpack_game(game, text), game.moves


def games(count):
    rng = random.Random(1)
    for n in range(count):
        yield careless(Game(rng.randrange(1, 1_000_000), RULE_NAMES[n % 4]), rng, draws=n % 3 / 4)


def test_a_link_that_has_been_sent_always_means_the_same_game():
    assert pack_game(Game(2), DEAL_2_WIN, helped=False) == DEAL_2
    assert unpacked(DEAL_2) == (False, DEAL_2_WIN)


def test_it_is_the_format_that_the_manual_gives():
    for n, played in enumerate(games(40)):
        helped = n % 2
        text = pack_game(Game(played.deal, played.rules), played.moves, bool(helped))
        head, low, high, *rest = map(DIGITS.index, text)
        number = sum(digit * 62**place for place, digit in enumerate(rest))
        setting = 8 * played.deal + 2 * RULE_NAMES.index(played.rules) + helped
        assert (head, low + 62 * high) == (2 * (len(text) - 1) + helped, (number + setting) % 3833)
        game = Game(played.deal, played.rules)
        for move in played.moves:
            number, place = divmod(number, len(game.legal_moves()))
            assert sorted(game.legal_moves())[place] == move
            game.play(move)


def test_every_game_comes_back_with_its_help_and_is_short():
    lengths = []
    for n, game in enumerate(games(400)):
        text = pack_game(Game(game.deal, game.rules), game.moves, helped=n % 5 == 0)
        assert unpacked(text, game.deal, game.rules) == (n % 5 == 0, game.moves)
        lengths.append(len(text))
    assert statistics.mean(lengths) < 11
    assert 62 ** (LONGEST_PACKED - 3) > 8**52 and 2 * (LONGEST_PACKED - 1) + 1 < 62


def test_a_game_of_nothing_but_first_choices_has_no_digits_for_its_moves():
    game = Game(2)
    while legal := game.legal_moves():
        game.play(legal[0])
    text = pack_game(Game(2), game.moves, helped=True)
    assert len(text) == 3 and unpacked(text) == (True, game.moves)


@pytest.mark.parametrize("moves", ["", DEAL_2_WIN[:-1], DEAL_2_WIN + "d", "1" + DEAL_2_WIN])
def test_what_is_not_a_whole_legal_game_is_not_packed(moves):
    assert pack_game(Game(2), moves, helped=False) == ""


@pytest.mark.parametrize("kept", range(len(DEAL_2)))
def test_every_cut_is_named(kept):
    with pytest.raises(GolfError, match="is cut short"):
        unpacked(DEAL_2[:kept])


@pytest.mark.parametrize("text", [DEAL_2 + "0", DEAL_2 + DEAL_2, "z" * 31, "z" * 100_000])
def test_too_much_is_named(text):
    with pytest.raises(GolfError, match="is too long"):
        unpacked(text)


def test_no_one_wrong_character_gives_a_game():
    for at, own in enumerate(DEAL_2):
        for other in (DIGITS + "-é ").replace(own, ""):
            with pytest.raises(GolfError):
                unpacked(DEAL_2[:at] + other + DEAL_2[at + 1 :])


@pytest.mark.parametrize(("deal", "rules"), [(1, "standard"), (3, "standard"), (2, "dead-king")])
def test_a_game_of_another_deal_is_illegal(deal, rules):
    with pytest.raises(GolfError, match="not a legal game of this deal"):
        unpacked(DEAL_2, deal, rules)


def test_moves_after_the_end_are_illegal_though_the_check_is_right():
    number = 62**20
    high, low = divmod((number + 8 * 2) % 3833, 62)
    with pytest.raises(GolfError, match="not a legal game"):
        unpacked(DIGITS[2 * 23] + DIGITS[low] + DIGITS[high] + "0" * 20 + "1")
