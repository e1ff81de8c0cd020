"""A save that play could not have made is refused, even when its checksum is right."""

import pytest

from golf_core import GolfError
from golf_core.deals.dates import LAST_DAY
from golf_core.game.rules import RULE_SETS, RuleSet
from golf_core.progress.attempt import DAILY, FREE, HOLE
from golf_core.progress.diary import PAGE_DAYS, PAGE_LENGTH, Diary
from golf_core.progress.records import Record, Records
from golf_core.save import schema
from golf_core.save.envelope import make_part, parts_of
from golf_core.save.pack import pack_play, pack_records, pack_results
from golf_core.save.pages import pack_page, unpack_page
from golf_core.save.unpack import new_player, unpack_play, unpack_records, unpack_results
from support.reference import DEAL_2_WIN

STANDARD = RULE_SETS[0]
FIFTH_RULES = RuleSet(4, "standard", "Standard")
TOO_BIG = 1 << 30


@pytest.fixture
def player():
    """It has cleared a game, has a daily going, and is on the third hole of a round."""
    player = new_player(Records(), Diary(lambda page: None))
    player.deal(2, STANDARD)
    for move in DEAL_2_WIN:
        player.play(move)
    player.deal_daily(700, STANDARD)
    player.start_round(42)
    player.finish_hole()
    player.finish_hole()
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
    "round": lambda player: player.round,
}


@pytest.mark.parametrize(
    ("part", "changes"),
    [
        ("player", {"serial": TOO_BIG}),
        ("player", {"active": 3}),
        ("player", {"last_day": LAST_DAY + 1}),
        ("player", {"peeks": [8] * 5}),
        ("free", {"serial": 99}),
        ("free", {"slot": 3}),
        ("free", {"occasion": 9}),
        ("free", {"counted": 36}),
        ("free", {"first": -18}),
        ("daily", {"occasion": LAST_DAY + 1}),
        ("daily", {"slot": FREE, "occasion": 0}),
        ("game", {"_deal": 0}),
        ("game", {"rule_set": FIFTH_RULES}),
        ("game", {"history": "x"}),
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


@pytest.mark.parametrize(("active", "empty"), [(DAILY, DAILY), (DAILY, FREE)])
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
        {"slot": 3},
        {"slot": HOLE, "occasion": 9},
        {"slot": DAILY, "occasion": LAST_DAY + 1},
        {"deal": 1_000_000},
        {"rules_index": 4},
        {"score": 36},
        {"score": -18},
        {"par": 36},
        {"first": 36},
        {"moves": "1x1"},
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
        {"last_games": [4, 0, 0]},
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


def test_the_records_may_not_have_counted_a_serial_that_is_too_big(player):
    player.records.counted[FREE] = TOO_BIG
    with pytest.raises(GolfError):
        unpack_records(pack_records(player.records))


@pytest.mark.parametrize("at", [0, 2 * PAGE_DAYS - 1])
@pytest.mark.parametrize("flags", [0, 0xC0])
def test_a_page_may_have_a_score_of_35_but_not_36(at, flags):
    page = bytearray(PAGE_LENGTH)
    page[at] = (35 + 18) | flags
    assert unpack_page(pack_page(page)) == page
    page[at] += 1
    with pytest.raises(GolfError):
        unpack_page(pack_page(page))
