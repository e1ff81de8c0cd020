"""Reads the documents that are needed only at power-on, and makes a player of them.

Whatever play could not have produced raises a GolfError.
"""

import struct
from binascii import hexlify

from golf_core.deals.dates import LAST_DAY
from golf_core.deals.schedule import HOLES, LAST_ROUND
from golf_core.deals.tour import COURSES, PLACES
from golf_core.game.cards import STOCK_CARDS, TABLE_CARDS, check_deal
from golf_core.game.position import MOVES, replay
from golf_core.game.rules import RULE_SETS
from golf_core.progress.attempt import FREE, HOLE, SLOTS, TOUR, Attempt, Round
from golf_core.progress.diary import Diary
from golf_core.progress.handicap import CODE_BYTES, FIRST_GAMES, KNOWN_DEALS, TREND_GAMES, note_deal
from golf_core.progress.ledger import PEEKS, RECENT_GAMES
from golf_core.progress.player import Player
from golf_core.progress.records import CHART_GAMES, Handicap, Record, Records, Result, Tally
from golf_core.progress.settings import settings_from
from golf_core.progress.stars import is_possible, note_stars
from golf_core.save import schema
from golf_core.save.envelope import check, parts_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SERIAL_LIMIT = 1 << 30  # small ints end here
_COUNT_LIMIT = 1 << 24
_MEAN_LIMIT = 1_000_000  # thousandths of a point, which is far beyond any handicap
_NO_FIELDS = "<"
_LAST_OCCASIONS = (HOLES - 1, LAST_DAY, HOLES - 1, PLACES - 1)  # by slot


def _read(body: bytes, kind: int, layout: str) -> "list[tuple[tuple[Any, ...], bytes]]":
    """The values and the list of each part of a kind. Fields that a part stops short of are 0."""
    zeros = bytes(struct.calcsize(layout))
    return [
        (struct.unpack_from(layout, fields + zeros), items)
        for fields, items in parts_of(body, kind)
    ]


def _read_one(body: bytes, kind: int, layout: str) -> "tuple[tuple[Any, ...], bytes]":
    found = _read(body, kind, layout)
    check(len(found) == 1)
    return found[0]


def _read_if_any(body: bytes, kind: int, layout: str) -> "list[tuple[tuple[Any, ...], bytes]]":
    found = _read(body, kind, layout)
    check(len(found) <= 1)
    return found


def _check_score(score: int) -> int:
    check(-STOCK_CARDS <= score <= TABLE_CARDS)
    return score


def _maybe(stored: int) -> int | None:
    return _check_score(stored - schema.MAYBE) if stored else None


def _scores(items: bytes) -> list[int]:
    return [_check_score((item - 256) if item > 127 else item) for item in items]


def _moves(items: bytes, flags: int) -> str:
    if flags & schema.MOVES_PACKED:
        items = hexlify(items).rstrip(b"0")  # before MicroPython 1.28, `b"".hex()` is no string
    check(not items.strip(MOVES.encode()))
    return items.decode()


def _check_game(serial: int, slot: int, occasion: int, deal: int, rules_index: int) -> None:
    check(serial < _SERIAL_LIMIT and slot < SLOTS and rules_index < len(RULE_SETS))
    check(occasion <= _LAST_OCCASIONS[slot])
    check_deal(deal)


def new_player(records: Records, diary: Diary) -> Player:
    """A player with the default settings, and no game yet."""
    return Player(records, diary, settings_from(b""))


def unpack_play(body: bytes, records: Records, diary: Diary) -> Player:
    """Until `catch_up`, its recent games are only those that this document carries."""
    (serial, day, flags), settings = _read_one(body, schema.PLAYER_PART, schema.PLAYER_FIELDS)
    player = Player(records, diary, settings_from(settings))
    player.serial = serial
    player.active = flags & schema.SLOT_BITS
    player.last_day = None if day == schema.NO_DAY else day
    player.day_from_clock = bool(flags & schema.FROM_CLOCK)
    player.taught = bool(flags & schema.TAUGHT)
    check((player.last_day or 0) <= LAST_DAY and serial < _SERIAL_LIMIT)
    for values, _ in _read(body, schema.TURNS_PART, schema.TURNS_FIELDS):
        player.turns = list(values)
    for _, items in parts_of(body, schema.PEEKS_PART):
        check(len(items) % 4 == 0 and len(items) <= 4 * PEEKS)
        player.peeks = [struct.unpack_from("<I", items, at)[0] for at in range(0, len(items), 4)]
    for values, items in _read(body, schema.GAME_PART, schema.GAME_FIELDS):
        attempt = _unpack_attempt(values, items)
        check(attempt.serial <= serial and not player.slots[attempt.slot])
        player.slots[attempt.slot] = attempt
    check(player.slots[FREE] and player.slots[player.active])
    for values, items in _read(body, schema.ROUND_PART, schema.ROUND_FIELDS):
        player.round = _unpack_round(values, _scores(items))
        check(player.round.serial <= serial)
    # An unfinished round must have its next hole in the slot. With no such round, it is empty.
    hole = player.slots[HOLE]
    holes_left_behind = len(player.round.scores) if player.round else HOLES
    check((hole.occasion if hole else HOLES) == holes_left_behind)
    player.recent = unpack_results(body)
    check(all(result.serial <= serial for result in player.recent))
    return player


def _unpack_attempt(values: "tuple[Any, ...]", moves: bytes) -> Attempt:
    serial, slot, occasion, deal, rules_index, hints, undos = values[:7]
    low_flags, counted, made, first, high_flags = values[7:]
    flags = (high_flags << 8) | low_flags
    history = _moves(moves, flags)
    _check_game(serial, slot, occasion, deal, rules_index)
    check(made <= len(history))
    game = replay(deal, RULE_SETS[rules_index].name, history)
    game.seek(made)
    attempt = Attempt(serial, slot, occasion, game)
    attempt.hints = hints
    attempt.undos = undos
    attempt.helped = bool(flags & schema.HELPED)
    attempt.moved = bool(flags & schema.MOVED)
    attempt.counted = None if counted == schema.NOT_COUNTED else _check_score(counted)
    attempt.first = _maybe(first)
    attempt.marks = flags & schema.MARKS
    if slot == TOUR:  # its stars are worked out from these
        check(attempt.par is not None and (first or attempt.counted is None))
    return attempt


def _unpack_round(values: "tuple[Any, ...]", scores: list[int]) -> Round:
    serial, number, rules_index, helped = values[:4]
    deals = list(values[4 : 4 + HOLES])
    check(1 <= number <= LAST_ROUND and rules_index < len(RULE_SETS))
    check(len(scores) <= HOLES and all(deals))
    round_ = Round(serial, number, RULE_SETS[rules_index], deals)
    round_.helped = bool(helped)
    round_.scores = scores
    return round_


def unpack_results(body: bytes) -> list[Result]:
    """Their moves are not replayed here: ten games would hold up every power-on."""
    results = []
    for values, items in _read(body, schema.RESULT_PART, schema.RESULT_FIELDS):
        low_flags, par, first, high_flags = values[schema.PLAIN_RESULT_FIELDS :]
        flags = (high_flags << 8) | low_flags
        helped = bool(flags & schema.HELPED)
        moves = _moves(items, flags) if flags & schema.MOVES_KEPT else None
        other_fields = (helped, moves, _maybe(par), _maybe(first), flags & schema.MARKS)
        fields = values[: schema.PLAIN_RESULT_FIELDS] + other_fields
        result = Result(*fields)
        _check_game(result.serial, result.slot, result.occasion, result.deal, result.rules_index)
        _check_score(result.score)
        check(result.slot != TOUR or (par and first))
        results.append(result)
    check(len(results) <= RECENT_GAMES)
    return results


def unpack_records(body: bytes) -> Records:
    records = Records()
    counted, _ = _read_one(body, schema.COUNTED_PART, schema.COUNTED_FIELDS)
    free, daily, hole, rounds, tour = counted
    records.counted = [free, daily, hole, tour, rounds]
    check(max(records.counted) < _SERIAL_LIMIT)
    found = _read(body, schema.TALLY_PART, schema.TALLY_FIELDS)
    for tally, (values, items) in zip(records.tallies, found):
        _fill_tally(tally, values, _scores(items))
    for _, ticks in _read_if_any(body, schema.TICKS_PART, _NO_FIELDS):
        records.ticks = ticks
    for (celebrated,), holes in _read_if_any(body, schema.TOUR_PART, schema.TOUR_FIELDS):
        check(len(holes) == PLACES and celebrated < (1 << (2 * COURSES)))
        check(all(is_possible(entry) for entry in holes))
        records.holes = holes
        records.celebrated = celebrated
    _fill_handicap(records, body)
    return records


def _fill_handicap(records: Records, body: bytes) -> None:
    for values, trend in _read_if_any(body, schema.HANDICAP_PART, schema.HANDICAP_FIELDS):
        games, mean, serial = values
        check(games < _COUNT_LIMIT and abs(mean) < _MEAN_LIMIT and serial < _SERIAL_LIMIT)
        check(len(trend) == 2 * max(0, min(games + 1 - FIRST_GAMES, TREND_GAMES)))
        records.handicap = Handicap(games, mean, serial, trend)
    for _, deals in _read_if_any(body, schema.KNOWN_DEALS_PART, _NO_FIELDS):
        check(len(deals) % CODE_BYTES == 0 and len(deals) <= KNOWN_DEALS * CODE_BYTES)
        records.known_deals = deals


def _fill_tally(tally: Tally, values: "tuple[Any, ...]", chart: list[int]) -> None:
    tally.games, tally.clears, tally.unaided, tally.total, lowest = values[:5]
    tally.streak, tally.longest_streak, tally.longest_run = values[5:8]
    tally.rounds, lowest_round = values[8:10]
    tally.rated, tally.pars_made, tally.to_par, tally.chart_help = values[10:14]
    par, round_par, flags = values[14:17]
    tour_game, tour_score, tour_erased = values[26:]
    tally.last_games = list(values[17:20]) + [tour_game]
    tally.last_scores = list(values[20:23]) + [tour_score]
    tally.erased = list(values[23:26]) + [tour_erased]
    tally.chart = chart

    # Format 1 has no flags, but if every clear had help then so did the lowest.
    helped = (flags & schema.LOWEST_HELPED) or (tally.clears and not tally.unaided)
    tally.lowest = Record(lowest, bool(helped), _maybe(par))
    round_par = (round_par - schema.MAYBE) if round_par else None
    tally.lowest_round = Record(lowest_round, bool(flags & schema.ROUND_HELPED), round_par)

    check(tally.unaided <= tally.clears <= tally.games < _COUNT_LIMIT)
    check(tally.streak <= tally.longest_streak <= tally.clears)
    check(-STOCK_CARDS * tally.games <= tally.total <= TABLE_CARDS * tally.games)
    check(tally.pars_made <= tally.rated <= tally.games)
    check(abs(tally.to_par) <= (STOCK_CARDS + TABLE_CARDS) * tally.rated)
    check(max(tally.last_games) <= tally.games and tally.rounds < _COUNT_LIMIT)
    check(len(chart) <= CHART_GAMES and tally.chart_help < (1 << CHART_GAMES))


def catch_up(player: Player, filed: list[Result]) -> None:
    """Join the results `filed` in the `recent` document to those that `play` carried.

    Then count whatever a power cut kept from reaching the records and the diary.
    """
    # Imported here, a board loads it once for all the results.
    from golf_core.progress.entering import enter_result

    records = player.records
    carried = player.recent
    if not records.known_deals:  # from before the handicap, which must not take these for new
        for result in filed + carried:
            if result.serial <= records.counted[result.slot]:
                note_deal(records, result)
    player.recent = [result for result in filed if not records.has_erased(result)]
    known = {result.serial: result for result in filed}
    for result in carried:
        old = known.get(result.serial)
        if not old or result.score < old.score or (result.marks & ~old.marks):
            player.remember(result)
    for result in player.recent:
        enter_result(player.records, player.diary, result)
    # After a reset, a hole's lower finish is not among the recent games, but may still win a star.
    hole = player.slots[TOUR]
    if hole and hole.counted is not None:
        note_stars(records, player.make_result(hole, hole.counted))
    player.serial = max(player.serial, max(records.counted))
    player.count_round()
