"""The core's tests. pytest runs them on CPython; as a script they run on MicroPython."""

from golf_core import BadDeal, BadMove, BadRules, Game, GolfError, IllegalMove, Search
from golf_core.deals.dates import LAST_DAY, day_number
from golf_core.deals.deal_table import EASY, EXPERT, PLAIN, UNRATED, look_up, nth
from golf_core.deals.schedule import daily_deal, round_deals
from golf_core.game.cards import card_name, next_seed
from golf_core.game.position import Position, replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import DAILY, FREE, HOLE, TOUR
from golf_core.progress.diary import HELP_UNKNOWN, Diary
from golf_core.progress.handicap import handicap_of, trend_of
from golf_core.progress.ledger import PEEKS
from golf_core.progress.records import Handicap, Records
from golf_core.progress.stars import score_at, stars_at
from golf_core.progress.ticks import tick_off
from golf_core.save.envelope import DamagedSave, seal, unseal
from golf_core.save.pack import pack_play, pack_results
from golf_core.save.pack_records import pack_records
from golf_core.save.unpack import (
    catch_up,
    new_player,
    unpack_play,
    unpack_records,
    unpack_results,
)

WIN = "3d2d6441d7436d5d126775523364d146d517d5d2dd1327"  # deal 2, Standard: -5
STANDARD, RELAXED, PUTT_PUTT, DEAD_KING = RULE_SETS


def raises(kind, call, *arguments):
    try:
        call(*arguments)
    except kind as error:
        return str(error)
    raise AssertionError("%r did not raise" % (arguments,))


def names(cards):
    return " ".join([card_name(card) for card in cards])


def state(game):
    return game.columns, game.pile, game.stock, game.moves, game.score(), game.run()


def at_deal_2():
    player = new_player(Records(), Diary(lambda page: None))
    player.deal(2, STANDARD)
    return player


def play(player, moves):
    for move in moves:
        player.play(move)


def answer(search, game):
    search.start(game)
    while not search.step():
        pass
    return search.move


def test_deal_1_has_the_published_layout():
    game = Game(1)
    assert names(game.stock) == "8H 2C JH 7D 6D 8S 8D QS 6C 3D 8C TC 6S 9C 2H 6H"
    assert card_name(game.pile) == "TH"
    assert names(game.columns[0]) == "JD 5H KH AS 4H"
    assert names(game.columns[6]) == "7C QC JS QH 4S"


def test_putt_putt_starts_with_an_empty_pile_that_takes_any_card():
    game = Game(1, "putt-putt")
    assert (game.pile, len(game.stock), game.legal_moves()) == (None, 17, "1234567d")


def test_each_rule_set_has_its_own_way_with_kings_and_aces():
    def takes(rules, pile):
        return [rank for rank in range(13) if rules.fits(rank * 4 + 1, pile * 4)]

    assert [takes(rules, 12) for rules in RULE_SETS] == [[11], [0, 11], [0, 11], []]
    assert [takes(rules, 0) for rules in RULE_SETS] == [[1], [1, 12], [1, 12], [1]]
    assert [takes(rules, 11) for rules in RULE_SETS] == [[10, 12]] * 4


def test_bad_input_is_named_and_changes_nothing():
    for deal in (0, -1, 1000000, "1", 1.0, True, None):
        assert "1 to 999999" in raises(BadDeal, Game, deal)
    assert "'easy'" in raises(BadRules, Game, 1, "easy")
    game = Game(1)
    before = state(game)
    for move in ("", "0", "8", "12", "D", 1, None):
        raises(BadMove, game.play, move)
    assert raises(IllegalMove, game.play, "1") == "4H does not go on TH"
    assert issubclass(IllegalMove, ValueError) and issubclass(BadMove, ValueError)
    assert state(game) == before


def test_a_clear_scores_minus_the_stock_and_ends_the_game():
    game = replay(2, "standard", WIN)
    assert (game.score(), game.legal_moves(), game.longest_run()) == (-5, "", 12)
    assert "clear" in raises(IllegalMove, game.play, "d")


def test_the_last_stock_card_can_be_drawn_played_on_and_undone():
    game = Position([b"\x04"] + [b""] * 6, 40, b"\x00", STANDARD)
    game.play("d")
    assert raises(IllegalMove, game.play, "d") == "the stock is empty"
    game.play("1")
    assert (game.score(), game.legal_moves()) == (0, "")
    assert game.undo() and game.undo() and game.legal_moves() == "d"


def test_undo_and_redo_retrace_every_state():
    seed = 1
    for rules in RULE_SETS:
        game = Game(77, rules.name)
        states = [state(game)]
        while game.legal_moves():
            seed = next_seed(seed)
            game.play(game.legal_moves()[(seed >> 16) % len(game.legal_moves())])
            states.append(state(game))
        for before in reversed(states[:-1]):
            assert game.undo() and state(game) == before
        assert not game.undo() and (game.score(), game.run()) == (35, 0)
        for after in states[1:]:
            assert game.redo() and state(game) == after
        assert not game.redo()


def test_a_different_move_drops_what_could_be_redone():
    game = replay(2, "standard", "3d2")
    game.seek(0)
    game.play("d")
    assert not game.redo()


def test_the_table_gives_best_par_and_level():
    assert look_up(1, STANDARD) == (6, None, UNRATED)
    assert look_up(2, DEAD_KING) == (0, 5, EXPERT)
    assert look_up(2, STANDARD) == (-5, 2, PLAIN)
    assert look_up(340_322, RELAXED) == (-8, -3, EASY)
    assert look_up(32001, STANDARD) == (None, None, UNRATED)


def test_dailies_and_rounds_are_pinned():
    days = (0, day_number(2026, 12, 25), LAST_DAY)
    assert [[daily_deal(day, rules) for day in days] for rules in RULE_SETS] == [
        [5072, 5854, 22113],
        [1555, 23849, 31435],
        [1290, 5072, 27853],
        [9074, 15577, 8947],
    ]
    assert round_deals(1, STANDARD) == [31855, 27052, 655, 21010, 27881, 12310, 28075, 18390, 20600]
    assert round_deals(9999, DEAD_KING) == [2731, 29765, 7849, 14248, 4193, 5703, 6840, 5016, 1555]
    raises(GolfError, round_deals, 0, STANDARD)
    raises(GolfError, round_deals, 10000, STANDARD)


def test_the_search_has_no_answer_until_it_knows():
    search = Search()
    raises(RuntimeError, search.step)
    search.start(Game(1))
    raises(RuntimeError, lambda: search.move)
    assert answer(search, Game(1)) is None
    assert answer(search, replay(2, "standard", WIN)) == ""


def test_the_search_keeps_its_aim_when_the_game_moves_on():
    search, game = Search(), Game(2)
    search.start(game)
    for move in "d" * 16:
        game.play(move)
    while not search.step():
        pass
    assert search.move == "3"
    assert answer(search, game) is None


def test_a_clear_counts_once_through_undo_and_restart():
    player = at_deal_2()
    play(player, WIN)
    player.go_back(1)
    play(player, WIN[-1])
    player.restart()
    play(player, WIN)
    player.restart()
    play(player, "d")
    player.deal(3, STANDARD)
    tally = player.records.tallies[0]
    assert (tally.games, tally.clears, tally.unaided, tally.total) == (1, 1, 1, -5)


def test_a_loss_counts_when_it_is_left_and_an_untouched_deal_does_not():
    player = at_deal_2()
    player.deal(2, STANDARD)
    play(player, "3" + "d" * 16)
    tally = player.records.tallies[0]
    assert tally.games == 0
    player.deal(2, STANDARD)
    assert (tally.games, tally.clears, tally.lowest.score) == (1, 0, 34)


def test_help_stays_with_the_game():
    player = at_deal_2()
    play(player, "3")
    player.restart()
    play(player, WIN)
    tally = player.records.tallies[0]
    assert (tally.clears, tally.unaided) == (1, 0)


def test_a_daily_keeps_its_first_and_lowest_and_the_streak_crosses_pages():
    pages = {}
    diary = Diary(pages.get)
    eve = 799  # the last day of a page
    in_streak = False  # a build keeps only the public classes' keywords
    diary.note_score(eve - 3, 0, -4, None, HELP_UNKNOWN, in_streak)
    for day, score in (
        (eve - 2, 4),
        (eve - 1, 7),
        (eve - 1, -1),
        (eve - 1, 3),
        (eve, 0),
        (eve + 1, -2),
    ):
        diary.note_score(day, 0, score)
    assert diary.scores(eve - 1, 0) == (7, -1)
    assert diary.scores(eve - 1, 1) is None
    assert [diary.streak_on(eve + n, 0) for n in range(4)] == [3, 4, 4, 0]


def full_player():
    player = at_deal_2()
    for _ in range(12):
        play(player, WIN)
        player.deal(2, STANDARD)
    play(player, WIN[:-1])
    player.go_back(3)
    player.deal_daily(700, RELAXED)
    play(player, "d" * 16)
    player.start_round(42)
    player.finish_hole()
    play(player, "dd")
    player.deal(nth(DEAD_KING, EASY, 0), DEAD_KING, TOUR, 107)
    play(player, "ddd")
    player.go_back(1)
    return player


def load(body):
    return unpack_play(body, Records(), Diary(lambda page: None))


def test_a_save_brings_back_all_four_games_and_their_redo_history():
    player = full_player()
    body = pack_play(player)
    loaded = load(body)
    assert loaded.active == TOUR and loaded.attempt.game.history == "ddd"
    for slot in (FREE, DAILY, HOLE, TOUR):
        assert state(loaded.slots[slot].game) == state(player.slots[slot].game)
    assert loaded.slots[FREE].game.history == WIN[:-1]
    catch_up(loaded, [])
    assert pack_play(loaded) == body and loaded.recent == player.recent
    records = pack_records(player.records)
    assert pack_records(unpack_records(records)) == records


def test_the_largest_play_document_fits_inline_in_littlefs():
    player = full_player()
    player.unfiled = [result.serial for result in player.recent[-2:]]
    player.peeks = [3_999_999] * PEEKS
    player.round.scores = [0] * 8
    games = [attempt.game.history for attempt in player.slots]
    games += [result.moves for result in player.recent[-2:]]
    assert len(games) == 6
    moves_to_come = sum(26 - (len(moves) + 1) // 2 for moves in games)  # of 52, two to a byte
    assert len(seal(pack_play(player), 1)) + moves_to_come <= 512


def test_moves_are_saved_two_to_a_byte_whether_they_are_odd_or_even_in_number():
    player = at_deal_2()
    empty = len(pack_play(player))
    assert load(pack_play(player)).attempt.game.history == ""
    for made in range(1, len(WIN)):
        player.play(WIN[made - 1])
        body = pack_play(player)
        assert len(body) == empty + (made + 1) // 2
        assert load(body).attempt.game.history == WIN[:made]


def test_the_largest_records_document_has_the_size_that_the_docs_give():
    records = Records()
    for tally in records.tallies:
        tally.chart = [0] * 20
    tick_off(records, 75)
    records.holes = bytes(108)
    records.handicap = Handicap(games=49, mean=0, serial=0, trend=bytes(2 * 40))
    records.known_deals = bytes(3 * 80)
    assert len(seal(pack_records(unpack_records(pack_records(records))), 1)) == 946


def test_a_save_brings_back_the_stars_and_the_handicap():
    player = at_deal_2()
    assert trend_of(player.records) == ()
    player.deal(2, STANDARD, TOUR, 107)
    play(player, WIN)
    for place in range(11):
        player.deal(nth(STANDARD, EASY, place), STANDARD, TOUR, place)
        play(player, "d")
    records = unpack_records(pack_records(player.records))
    assert (stars_at(records, 107), score_at(records, 107), score_at(records, 0)) == (3, -5, 35)
    assert len(trend_of(records)) == 2 and trend_of(records) == trend_of(player.records)
    assert handicap_of(records) == trend_of(records)[-1] > 0


def test_mutated_saves_are_refused_or_loaded_but_never_crash():
    player = full_player()
    seed = 7
    documents = (
        (pack_play(player), load),
        (pack_records(player.records), unpack_records),
        (pack_results(player.recent), unpack_results),
    )
    for body, unpack in documents:
        refused = 0
        for trial in range(1500):
            seed = next_seed(seed)
            at = (seed >> 16) % len(body)
            mutant = body[:at] + bytes((body[at] ^ 1 + (seed >> 4) % 255,))
            mutant += body[at + 1 :] if trial % 10 else b""
            sealed = seal(body, 1)
            raises(DamagedSave, unseal, sealed[:9] + mutant + sealed[-4:])
            try:  # now as if the checksum had matched
                loaded = unpack(mutant)
            except GolfError:
                refused += 1
            else:
                if unpack is load:
                    catch_up(loaded, [])
                    pack_play(loaded)
        assert refused > 500


if __name__ == "__main__":
    tests = [name for name in sorted(globals()) if name.startswith("test_")]
    for name in tests:
        globals()[name]()
    print(len(tests))
