"""A save that play could not have made is refused, even when its checksum is right."""

import pytest

from golf_core import GolfError
from golf_core.deals.dates import LAST_DAY
from golf_core.deals.tour import course_rules, deal_at
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE, TOUR
from golf_core.progress.diary import PAGE_DAYS, PAGE_LENGTH, Diary
from golf_core.progress.records import Handicap, Record, Records
from golf_core.save import schema
from golf_core.save.envelope import make_part, parts_of
from golf_core.save.pack import pack_play, pack_results
from golf_core.save.pack_records import pack_records
from golf_core.save.pages import pack_page, unpack_page
from golf_core.save.unpack import new_player, unpack_play, unpack_records, unpack_results
from support.reference import DEAL_2_WIN

STANDARD = RULE_SETS[0]
FIFTH_RULES = RuleSet(4, "standard", "Standard")
TOO_BIG = 1 << 30


@pytest.fixture
def player():
    """It has cleared a game, has a daily and a Tour hole going, and is on a round's third hole."""
    player = new_player(Records(), Diary(lambda page: None))
    player.deal(2, STANDARD)
    for move in DEAL_2_WIN:
        player.play(move)
    player.deal_daily(700, STANDARD)
    player.start_round(42)
    player.finish_hole()
    player.finish_hole()
    player.deal(deal_at(107), course_rules(11), TOUR, 107)
    player.switch(FREE)
    load(pack_play(player))
    unpack_records(pack_records(player.records))
    return player


def load(body):
    return unpack_play(body, Records(), Diary(lambda page: None))


def change(thing, changes):
    for name, value in changes.items():
        assert hasattr(thing, name)
        setattr(thing, name, value)


@pytest.mark.parametrize("holes_played", [None, *range(11)])
def test_the_hole_in_its_slot_must_be_the_next_of_an_unfinished_round(player, holes_played):
    if holes_played is None:
        player.round = None
    else:
        player.round.scores = [0] * holes_played
    attempt = player.slots[HOLE]
    accepted = []
    for hole in (None, *range(11)):
        attempt.occasion = hole
        player.slots[HOLE] = None if hole is None else attempt
        try:
            load(pack_play(player))
        except GolfError:
            continue
        accepted.append(hole)
    assert accepted == {None: [None], 9: [None], 10: []}.get(holes_played, [holes_played])


PARTS = {
    "player": lambda player: player,
    "free": lambda player: player.slots[FREE],
    "daily": lambda player: player.slots[DAILY],
    "game": lambda player: player.slots[DAILY].game,
    "tour": lambda player: player.slots[TOUR],
    "tour game": lambda player: player.slots[TOUR].game,
    "round": lambda player: player.round,
}


@pytest.mark.parametrize(
    ("part", "changes"),
    [
        ("player", {"serial": TOO_BIG}),
        ("player", {"last_day": LAST_DAY + 1}),
        ("player", {"peeks": [8] * 5}),
        ("free", {"serial": 99}),
        ("free", {"slot": 4}),
        ("tour", {"slot": 4}),
        ("tour", {"occasion": 108}),
        ("tour", {"counted": 0}),  # with no first score
        ("tour game", {"_deal": 1, "rule_set": STANDARD}),  # which has no par
        ("daily", {"slot": TOUR, "occasion": 0}),
        ("free", {"occasion": 9}),
        ("free", {"counted": 36}),
        ("free", {"first": -18}),
        ("daily", {"occasion": LAST_DAY + 1}),
        ("daily", {"slot": FREE, "occasion": 0}),
        ("game", {"_deal": 0}),
        ("game", {"rule_set": FIFTH_RULES}),
        ("game", {"history": "8"}),
        ("game", {"history": "0d"}),
        ("game", {"history": "d" * 17}),
        ("round", {"serial": 99}),
        ("round", {"number": 0}),
        ("round", {"number": 10_000}),
        ("round", {"rule_set": FIFTH_RULES}),
        ("round", {"deals": [2] * 8 + [0]}),
        ("round", {"scores": [0, 36]}),
    ],
    ids=lambda value: value if isinstance(value, str) else ", ".join(value),
)
def test_a_play_document_with_one_impossible_field_is_refused(player, part, changes):
    change(PARTS[part](player), changes)
    with pytest.raises(GolfError):
        load(pack_play(player))


@pytest.mark.parametrize(("active", "empty"), [(DAILY, DAILY), (TOUR, TOUR), (DAILY, FREE)])
def test_the_table_and_the_free_slot_must_each_have_a_game(player, active, empty):
    player.active = active
    player.slots[empty] = None
    with pytest.raises(GolfError):
        load(pack_play(player))


def test_no_result_may_be_of_a_game_that_has_not_been_dealt(player):
    player.recent = [player.recent[-1]._replace(serial=player.serial + 1)]
    with pytest.raises(GolfError):
        load(pack_play(player))


def test_a_game_may_not_have_made_more_moves_than_it_has(player):
    body = pack_play(player)
    fields, moves = parts_of(body, schema.GAME_PART)[0]
    whole = make_part(schema.GAME_PART, fields, moves)
    with pytest.raises(GolfError):
        load(body.replace(whole, make_part(schema.GAME_PART, fields, moves[:-1])))


def test_parts_may_not_be_doubled_or_hold_part_of_an_item(player):
    body = pack_play(player)
    ((fields, settings),) = parts_of(body, schema.PLAYER_PART)
    for extra in (
        make_part(schema.PLAYER_PART, fields, settings),
        make_part(schema.PEEKS_PART, b"", bytes(5)),
        b"\0",
    ):
        with pytest.raises(GolfError):
            load(body + extra)


@pytest.mark.parametrize(
    "changes",
    [
        {"serial": TOO_BIG},
        {"slot": 4},
        {"slot": TOUR, "occasion": 108},
        {"slot": TOUR, "par": None},
        {"slot": TOUR, "first": None},
        {"slot": HOLE, "occasion": 9},
        {"slot": DAILY, "occasion": LAST_DAY + 1},
        {"deal": 1_000_000},
        {"rules_index": 4},
        {"score": 36},
        {"score": -18},
        {"par": 36},
        {"first": 36},
        {"moves": "1e1"},
        {"moves": "101"},
    ],
    ids=str,
)
def test_a_result_with_one_impossible_field_is_refused(player, changes):
    with pytest.raises(GolfError):
        unpack_results(pack_results([player.recent[0]._replace(**changes)]))


def test_there_may_be_ten_recent_games_but_not_eleven(player):
    assert len(unpack_results(pack_results(player.recent[:1] * 10))) == 10
    with pytest.raises(GolfError):
        unpack_results(pack_results(player.recent[:1] * 11))


@pytest.mark.parametrize(
    "changes",
    [
        {"unaided": 2},
        {"clears": 4},
        {"games": 1 << 24},
        {"streak": 2},
        {"longest_streak": 2},
        {"total": 3 * 35 + 1},
        {"total": 3 * -17 - 1},
        {"pars_made": 4},
        {"rated": 4},
        {"to_par": 3 * 52 + 1},
        {"to_par": 3 * -52 - 1},
        {"last_games": [4, 0, 0, 0]},
        {"last_games": [0, 0, 0, 4]},
        {"rounds": 1 << 24},
        {"chart": [0] * 21},
        {"chart": [36]},
        {"chart_help": 1 << 20},
        {"lowest": Record(score=0, helped=False, par=36)},
    ],
    ids=lambda changes: ", ".join(changes),
)
def test_a_tally_with_one_impossible_field_is_refused(player, changes):
    tally = player.records.tallies[0]
    assert (tally.games, tally.rated, tally.clears) == (3, 3, 1)
    change(tally, changes)
    with pytest.raises(GolfError):
        unpack_records(pack_records(player.records))


@pytest.mark.parametrize("slot", range(5))
def test_the_records_may_not_have_counted_a_serial_that_is_too_big(player, slot):
    player.records.counted[slot] = TOO_BIG
    with pytest.raises(GolfError):
        unpack_records(pack_records(player.records))


def test_moves_that_are_not_packed_are_checked_too(player):
    ((fields, _),) = parts_of(pack_results(player.recent[:1]), schema.RESULT_PART)
    before_packing = fields[:-1]
    assert unpack_results(make_part(schema.RESULT_PART, before_packing, b"1d1"))[0].moves == "1d1"
    with pytest.raises(GolfError):
        unpack_results(make_part(schema.RESULT_PART, before_packing, b"1x1"))


@pytest.mark.parametrize(
    "changes",
    [
        {"holes": bytes(107)},
        {"holes": bytes(109)},
        {"holes": bytes(108), "celebrated": 1 << 24},
        {"handicap": Handicap(games=9, mean=0, serial=1, trend=bytes(2))},
        {"handicap": Handicap(games=10, mean=0, serial=1, trend=b"")},
        {"handicap": Handicap(games=10, mean=0, serial=1, trend=bytes(3))},
        {"handicap": Handicap(games=50, mean=0, serial=1, trend=bytes(82))},
        {"handicap": Handicap(games=1 << 24, mean=0, serial=1, trend=bytes(80))},
        {"handicap": Handicap(games=1, mean=1_000_000, serial=1, trend=b"")},
        {"handicap": Handicap(games=1, mean=-1_000_000, serial=1, trend=b"")},
        {"handicap": Handicap(games=1, mean=0, serial=TOO_BIG, trend=b"")},
        {"known_deals": bytes(4)},
        {"known_deals": bytes(3 * 81)},
    ],
    ids=lambda changes: ", ".join(changes),
)
def test_impossible_stars_or_an_impossible_handicap_are_refused(player, changes):
    change(player.records, changes)
    with pytest.raises(GolfError):
        unpack_records(pack_records(player.records))


def test_a_hole_has_stars_if_and_only_if_its_score_is_a_clear(player):
    accepted = set()
    for entry in range(1, 256):
        player.records.holes = bytes(107) + bytes([entry])
        try:
            unpack_records(pack_records(player.records))
        except GolfError:
            continue
        accepted.add((entry // 64, 36 - entry % 64))
    clears = {(stars, score) for stars in (1, 2, 3) for score in range(-17, 1)}
    assert accepted == clears | {(0, score) for score in range(1, 36)}


@pytest.mark.parametrize("kind", [schema.TOUR_PART, schema.HANDICAP_PART, schema.KNOWN_DEALS_PART])
def test_the_stars_and_the_handicap_may_not_be_doubled(player, kind):
    player.records.holes = bytes(108)
    body = pack_records(player.records)
    ((fields, items),) = parts_of(body, kind)
    with pytest.raises(GolfError):
        unpack_records(body + make_part(kind, fields, items))


@pytest.mark.parametrize("at", [0, 2 * PAGE_DAYS - 1])
@pytest.mark.parametrize("flags", [0, 0xC0])
def test_a_page_may_have_a_score_of_35_but_not_36(at, flags):
    page = bytearray(PAGE_LENGTH)
    page[at] = (35 + 18) | flags
    assert unpack_page(pack_page(page)) == page
    page[at] += 1
    with pytest.raises(GolfError):
        unpack_page(pack_page(page))
