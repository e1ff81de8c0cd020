"""The save format, as docs/saves.md describes it.

A document is sealed in an envelope that no later version may change: a magic number,
the format version, a sequence number, the body and a CRC-32. `unpack` reads the bodies
that are needed only at power-on.
"""

import struct
from binascii import crc32

from golf_core.diary import PAGE_BYTES
from golf_core.errors import GolfError
from golf_core.player import Attempt, Player
from golf_core.records import Records

VERSION = 1
_MAGIC = b"GOLF"
_ENVELOPE = "<4sBI"
PLAYER_FIELDS = "<IHBBB"
ATTEMPT_FIELDS = "<IBHIBHHBbBB"
ROUND_FIELDS = "<IHBBB9H"
RESULT_FIELDS = "<IBHIBbBHHB"
TALLY_FIELDS = "<IIIibIIBIhB"
NO_DAY = 0xFFFF
NOT_CLEARED = 127


class DamagedSave(GolfError):
    """These bytes are not a save."""


class NewerSave(GolfError):
    """This save is whole, but of a later format."""


def seal(body: bytes | bytearray, sequence: int) -> bytes:
    data = struct.pack(_ENVELOPE, _MAGIC, VERSION, sequence) + body
    return data + struct.pack("<I", crc32(data))


def unseal(data: bytes) -> tuple[int, bytes]:
    """A document's sequence number and body."""
    check(len(data) >= 13 and struct.pack("<I", crc32(data[:-4])) == data[-4:])
    magic, version, sequence = struct.unpack_from(_ENVELOPE, data)
    check(magic == _MAGIC and version > 0 and sequence < 1 << 31)
    if version > VERSION:
        raise NewerSave(f"the save is of format {version}, from a newer Pico Golf")
    return sequence, data[9:-4]


def check(sound: object) -> None:
    if not sound:
        raise DamagedSave("the save is damaged")


def _scores(scores: list[int]) -> bytes:
    return bytes(score & 255 for score in scores)


def pack_player(player: Player) -> bytes:
    card = player.round
    attempts = [attempt for attempt in player.slots if attempt]
    day = NO_DAY if player.last_day is None else player.last_day
    flags = player.active | player.day_from_clock << 2 | bool(card) << 3
    head = struct.pack(PLAYER_FIELDS, player.serial, day, flags, len(attempts), len(player.recent))
    parts = [head, bytes(player.settings)] + [_pack_attempt(attempt) for attempt in attempts]
    if card:
        fields = (card.serial, card.number, card.rules.index, card.helped, len(card.scores))
        parts.append(
            struct.pack(ROUND_FIELDS, *(fields + tuple(card.deals))) + _scores(card.scores)
        )
    for r in player.recent:
        game = (r.serial, r.slot, r.tag, r.deal, r.rules)
        parts.append(
            struct.pack(RESULT_FIELDS, *(game + (r.score, r.run, r.hints, r.undos, r.helped)))
        )
    return b"".join(parts)


def _pack_attempt(a: Attempt) -> bytes:
    game = a.game
    cleared = NOT_CLEARED if a.cleared is None else a.cleared
    which = (a.serial, a.slot, a.tag, game.deal, game.rule_set.index)
    how = (a.hints, a.undos, a.helped | a.moved << 1, cleared, len(game.moves), len(game.history))
    return struct.pack(ATTEMPT_FIELDS, *(which + how)) + game.history.encode()


def pack_records(records: Records) -> bytes:
    parts = [struct.pack("<4I", *records.counted)]
    for t in records.tallies:
        games = (t.games, t.clears, t.unaided, t.total, t.best)
        feats = (t.streak, t.best_streak, t.longest_run, t.rounds, t.best_round, len(t.chart))
        parts.append(struct.pack(TALLY_FIELDS, *(games + feats)) + _scores(t.chart))
    return b"".join(parts)


def unpack_page(body: bytes) -> bytes:
    check(len(body) == PAGE_BYTES and max(body) <= 53)
    return body
