"""The save format, as docs/saves.md describes it.

A document is sealed in an envelope that no later version may change: a magic number,
the format version, a sequence number, the body and a CRC-32.
"""

import struct
from binascii import crc32

from golf_core.cards import check_deal
from golf_core.dates import LAST_DAY
from golf_core.diary import PAGE_BYTES
from golf_core.errors import GolfError
from golf_core.game import replay
from golf_core.player import RECENT_GAMES, Attempt, Player, Round
from golf_core.records import CHART_GAMES, DAILY, FREE, HOLE, Records, Result
from golf_core.rules import RULES
from golf_core.schedule import HOLES, LAST_ROUND
from golf_core.settings import CHOICES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1
_MAGIC = b"GOLF"
_ENVELOPE = "<4sBI"
_PLAYER = "<IHBBB"
_ATTEMPT = "<IBHIBHHBbBB"
_ROUND = "<IHBBB9H"
_RESULT = "<IBHIBbBHHB"
_TALLY = "<IIIibIIBIhB"
_NO_DAY = 0xFFFF
_NOT_CLEARED = 127


class DamagedSave(GolfError):
    """These bytes are not a save."""


class NewerSave(GolfError):
    """This save is whole, but of a later format."""


def seal(body: bytes | bytearray, sequence: int) -> bytes:
    data = struct.pack(_ENVELOPE, _MAGIC, VERSION, sequence) + body
    return data + struct.pack("<I", crc32(data))


def unseal(data: bytes) -> tuple[int, bytes]:
    """A document's sequence number and body."""
    _check(len(data) >= 13 and struct.pack("<I", crc32(data[:-4])) == data[-4:])
    magic, version, sequence = struct.unpack_from(_ENVELOPE, data)
    _check(magic == _MAGIC and version > 0 and sequence < 1 << 31)
    if version > VERSION:
        raise NewerSave(f"the save is of format {version}, from a newer Pico Golf")
    return sequence, data[9:-4]


def _check(sound: object) -> None:
    if not sound:
        raise DamagedSave("the save is damaged")


def _is_score(score: int) -> bool:
    return -17 <= score <= 35


class _Reader:
    def __init__(self, body: bytes) -> None:
        self._body = body
        self._at = 0

    def take(self, layout: str) -> "tuple[Any, ...]":
        at = self._at
        self._at += struct.calcsize(layout)
        _check(self._at <= len(self._body))
        return struct.unpack_from(layout, self._body, at)

    def scores(self, count: int) -> list[int]:
        scores = list(self.take("%db" % count)) if count else []
        _check(all(_is_score(score) for score in scores))
        return scores

    def end(self) -> None:
        _check(self._at == len(self._body))


def _scores(scores: list[int]) -> bytes:
    return bytes(score & 255 for score in scores)


def pack_player(player: Player) -> bytes:
    card = player.round
    attempts = [attempt for attempt in player.slots if attempt]
    day = _NO_DAY if player.last_day is None else player.last_day
    flags = player.active | player.day_from_clock << 2 | bool(card) << 3
    head = struct.pack(_PLAYER, player.serial, day, flags, len(attempts), len(player.recent))
    parts = [head, bytes(player.settings)] + [_pack_attempt(attempt) for attempt in attempts]
    if card:
        fields = (card.serial, card.number, card.rules.index, card.helped, len(card.scores))
        parts.append(struct.pack(_ROUND, *(fields + tuple(card.deals))) + _scores(card.scores))
    for r in player.recent:
        game = (r.serial, r.slot, r.tag, r.deal, r.rules)
        parts.append(struct.pack(_RESULT, *(game + (r.score, r.run, r.hints, r.undos, r.helped))))
    return b"".join(parts)


def _pack_attempt(a: Attempt) -> bytes:
    game = a.game
    cleared = _NOT_CLEARED if a.cleared is None else a.cleared
    which = (a.serial, a.slot, a.tag, game.deal, game.rule_set.index)
    how = (a.hints, a.undos, a.helped | a.moved << 1, cleared, len(game.moves), len(game.history))
    return struct.pack(_ATTEMPT, *(which + how)) + game.history.encode()


def unpack_player(body: bytes, player: Player) -> Player:
    """Fill a new player. Anything that play could not have produced raises a GolfError."""
    reader = _Reader(body)
    player.serial, day, flags, attempts, results = reader.take(_PLAYER)
    player.last_day = None if day == _NO_DAY else day
    player.active, player.day_from_clock = flags & 3, bool(flags & 4)
    _check(day == _NO_DAY or day <= LAST_DAY)
    _check(player.active <= HOLE and results <= RECENT_GAMES and player.serial < 1 << 30)
    player.settings = bytearray(reader.take("%dB" % len(CHOICES)))
    _check(all(value < count for value, count in zip(player.settings, CHOICES)))
    for _ in range(attempts):
        attempt = _unpack_attempt(reader, player.serial)
        player.slots[attempt.slot] = attempt
    _check(player.slots[FREE] and player.slots[player.active])
    card = player.round = _unpack_round(reader, player.serial) if flags & 8 else None
    hole = player.slots[HOLE]
    _check((hole.tag if hole else HOLES) == (len(card.scores) if card else HOLES))
    for _ in range(results):
        result = Result(*reader.take(_RESULT))
        _check_game(player.serial, result.serial, result.slot, result.tag, result.rules)
        check_deal(result.deal)
        _check(_is_score(result.score))
        player.recent.append(result)
    reader.end()
    return player


def _check_game(last_serial: int, serial: int, slot: int, tag: int, rules: int) -> None:
    _check(serial <= last_serial and slot <= HOLE and rules < len(RULES))
    _check(tag <= (LAST_DAY if slot == DAILY else HOLES - 1))


def _unpack_attempt(reader: _Reader, last_serial: int) -> Attempt:
    serial, slot, tag, deal, rules, hints, undos, flags, cleared, made, count = reader.take(
        _ATTEMPT
    )
    _check_game(last_serial, serial, slot, tag, rules)
    _check(made <= count and (cleared == _NOT_CLEARED or -17 <= cleared <= 0))
    moves = "".join(chr(code) for code in reader.take("%dB" % count)) if count else ""
    game = replay(deal, RULES[rules].name, moves)
    game.seek(made)
    attempt = Attempt(serial, slot, tag, game)
    attempt.hints, attempt.undos = hints, undos
    attempt.helped, attempt.moved = bool(flags & 1), bool(flags & 2)
    attempt.cleared = None if cleared == _NOT_CLEARED else cleared
    return attempt


def _unpack_round(reader: _Reader, last_serial: int) -> Round:
    fields = reader.take(_ROUND)
    serial, number, rules, helped, holes = fields[:5]
    _check(serial <= last_serial and 1 <= number <= LAST_ROUND)
    _check(rules < len(RULES) and holes <= HOLES and all(fields[5:]))
    card = Round(serial, number, RULES[rules], list(fields[5:]))
    card.helped = bool(helped)
    card.scores = reader.scores(holes)
    return card


def pack_records(records: Records) -> bytes:
    parts = [struct.pack("<4I", *records.counted)]
    for t in records.tallies:
        games = (t.games, t.clears, t.unaided, t.total, t.best)
        feats = (t.streak, t.best_streak, t.longest_run, t.rounds, t.best_round, len(t.chart))
        parts.append(struct.pack(_TALLY, *(games + feats)) + _scores(t.chart))
    return b"".join(parts)


def unpack_records(body: bytes) -> Records:
    reader = _Reader(body)
    records = Records()
    records.counted = list(reader.take("<4I"))
    _check(max(records.counted) < 1 << 30)
    for t in records.tallies:
        fields = reader.take(_TALLY)
        t.games, t.clears, t.unaided, t.total, t.best = fields[:5]
        t.streak, t.best_streak, t.longest_run, t.rounds, t.best_round, scores = fields[5:]
        _check(t.unaided <= t.clears <= t.games < 1 << 24 and scores <= CHART_GAMES)
        _check(t.streak <= t.best_streak <= t.clears and t.rounds < 1 << 24)
        _check(-17 * t.games <= t.total <= 35 * t.games)
        t.chart = reader.scores(scores)
    reader.end()
    return records


def unpack_page(body: bytes) -> bytes:
    _check(len(body) == PAGE_BYTES and max(body) <= 53)
    return body
