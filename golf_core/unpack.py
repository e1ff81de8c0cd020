"""Reads the player and the records that `save` packed. A board unloads this once it has."""

import struct

from golf_core.cards import check_deal
from golf_core.dates import LAST_DAY
from golf_core.game import replay
from golf_core.player import RECENT_GAMES, Attempt, Player, Round
from golf_core.records import CHART_GAMES, DAILY, FREE, HOLE, Records, Result
from golf_core.rules import RULES
from golf_core.save import (
    ATTEMPT_FIELDS,
    NO_DAY,
    NOT_CLEARED,
    PLAYER_FIELDS,
    RESULT_FIELDS,
    ROUND_FIELDS,
    TALLY_FIELDS,
    check,
)
from golf_core.schedule import HOLES, LAST_ROUND
from golf_core.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _is_score(score: int) -> bool:
    return -17 <= score <= 35


class _Reader:
    def __init__(self, body: bytes) -> None:
        self._body = body
        self._at = 0

    def take(self, layout: str) -> "tuple[Any, ...]":
        at = self._at
        self._at += struct.calcsize(layout)
        check(self._at <= len(self._body))
        return struct.unpack_from(layout, self._body, at)

    def scores(self, count: int) -> list[int]:
        scores = list(self.take("%db" % count)) if count else []
        check(all(_is_score(score) for score in scores))
        return scores

    def end(self) -> None:
        check(self._at == len(self._body))


def unpack_player(body: bytes, player: Player) -> Player:
    """Fill a new player. Anything that play could not have produced raises a GolfError."""
    reader = _Reader(body)
    player.serial, day, flags, attempts, results = reader.take(PLAYER_FIELDS)
    player.last_day = None if day == NO_DAY else day
    player.active, player.day_from_clock = flags & 3, bool(flags & 4)
    check(day == NO_DAY or day <= LAST_DAY)
    check(player.active <= HOLE and results <= RECENT_GAMES and player.serial < 1 << 30)
    player.settings = bytearray(reader.take("%dB" % len(CHOICES)))
    check(all(value < count for value, count in zip(player.settings, CHOICES)))
    for _ in range(attempts):
        attempt = _unpack_attempt(reader, player.serial)
        player.slots[attempt.slot] = attempt
    check(player.slots[FREE] and player.slots[player.active])
    card = player.round = _unpack_round(reader, player.serial) if flags & 8 else None
    hole = player.slots[HOLE]
    check((hole.tag if hole else HOLES) == (len(card.scores) if card else HOLES))
    for _ in range(results):
        result = Result(*reader.take(RESULT_FIELDS))
        _check_game(player.serial, result.serial, result.slot, result.tag, result.rules)
        check_deal(result.deal)
        check(_is_score(result.score))
        player.recent.append(result)
    reader.end()
    return player


def _check_game(last_serial: int, serial: int, slot: int, tag: int, rules: int) -> None:
    check(serial <= last_serial and slot <= HOLE and rules < len(RULES))
    check(tag <= (LAST_DAY if slot == DAILY else HOLES - 1))


def _unpack_attempt(reader: _Reader, last_serial: int) -> Attempt:
    serial, slot, tag, deal, rules, hints, undos, flags, cleared, made, count = reader.take(
        ATTEMPT_FIELDS
    )
    _check_game(last_serial, serial, slot, tag, rules)
    check(made <= count and (cleared == NOT_CLEARED or -17 <= cleared <= 0))
    moves = "".join(chr(code) for code in reader.take("%dB" % count)) if count else ""
    game = replay(deal, RULES[rules].name, moves)
    game.seek(made)
    attempt = Attempt(serial, slot, tag, game)
    attempt.hints, attempt.undos = hints, undos
    attempt.helped, attempt.moved = bool(flags & 1), bool(flags & 2)
    attempt.cleared = None if cleared == NOT_CLEARED else cleared
    return attempt


def _unpack_round(reader: _Reader, last_serial: int) -> Round:
    fields = reader.take(ROUND_FIELDS)
    serial, number, rules, helped, holes = fields[:5]
    check(serial <= last_serial and 1 <= number <= LAST_ROUND)
    check(rules < len(RULES) and holes <= HOLES and all(fields[5:]))
    card = Round(serial, number, RULES[rules], list(fields[5:]))
    card.helped = bool(helped)
    card.scores = reader.scores(holes)
    return card


def unpack_records(body: bytes) -> Records:
    reader = _Reader(body)
    records = Records()
    records.counted = list(reader.take("<4I"))
    check(max(records.counted) < 1 << 30)
    for t in records.tallies:
        fields = reader.take(TALLY_FIELDS)
        t.games, t.clears, t.unaided, t.total, t.best = fields[:5]
        t.streak, t.best_streak, t.longest_run, t.rounds, t.best_round, scores = fields[5:]
        check(t.unaided <= t.clears <= t.games < 1 << 24 and scores <= CHART_GAMES)
        check(t.streak <= t.best_streak <= t.clears and t.rounds < 1 << 24)
        check(-17 * t.games <= t.total <= 35 * t.games)
        t.chart = reader.scores(scores)
    reader.end()
    return records
