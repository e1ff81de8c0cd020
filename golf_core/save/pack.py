"""Makes the bodies of `play` and `recent`."""

import struct

from golf_core.progress.attempt import Attempt, Round
from golf_core.progress.player import Player
from golf_core.progress.records import Result
from golf_core.save import schema
from golf_core.save.envelope import make_part


def signed_bytes(scores: list[int]) -> bytes:
    return bytes([score & 255 for score in scores])


def maybe(score: int | None) -> int:
    """A score that may be missing, as it is stored."""
    return 0 if score is None else score + schema.MAYBE


def _packed(moves: str) -> bytes:
    return bytes.fromhex(moves + "0" if len(moves) % 2 else moves)


def pack_play(player: Player) -> bytes:
    """It carries the results that `recent` lacks, and the last one in case `recent` is damaged."""
    day = schema.NO_DAY if player.last_day is None else player.last_day
    flags = player.active
    if player.day_from_clock:
        flags |= schema.FROM_CLOCK
    if player.taught:
        flags |= schema.TAUGHT
    fields = struct.pack(schema.PLAYER_FIELDS, player.serial, day, flags)
    parts = [make_part(schema.PLAYER_PART, fields, player.settings)]
    parts.append(make_part(schema.TURNS_PART, struct.pack(schema.TURNS_FIELDS, *player.turns), b""))
    parts += [_pack_attempt(attempt) for attempt in player.slots if attempt]
    if player.round:
        parts.append(_pack_round(player.round))
    peeks = b"".join([struct.pack("<I", code) for code in player.peeks])
    parts.append(make_part(schema.PEEKS_PART, b"", peeks))
    carried = [result for result in player.recent[:-1] if result.serial in player.unfiled]
    return b"".join(parts) + pack_results(carried + player.recent[-1:])


def _pack_attempt(attempt: Attempt) -> bytes:
    game = attempt.game
    flags = attempt.marks | schema.MOVES_PACKED
    if attempt.helped:
        flags |= schema.HELPED
    if attempt.moved:
        flags |= schema.MOVED
    fields = struct.pack(
        schema.GAME_FIELDS,
        attempt.serial,
        attempt.slot,
        attempt.occasion,
        game.deal,
        game.rule_set.index,
        attempt.hints,
        attempt.undos,
        flags & 255,
        schema.NOT_COUNTED if attempt.counted is None else attempt.counted,
        len(game.moves),
        maybe(attempt.first),
        flags >> 8,
    )
    return make_part(schema.GAME_PART, fields, _packed(game.history))


def _pack_round(round_: Round) -> bytes:
    fields = struct.pack(
        schema.ROUND_FIELDS,
        round_.serial,
        round_.number,
        round_.rule_set.index,
        round_.helped,
        *round_.deals,
    )
    return make_part(schema.ROUND_PART, fields, signed_bytes(round_.scores))


def pack_results(results: list[Result]) -> bytes:
    parts = []
    for result in results:
        flags = result.marks | schema.MOVES_PACKED
        if result.helped:
            flags |= schema.HELPED
        if result.moves is not None:
            flags |= schema.MOVES_KEPT
        fields = struct.pack(
            schema.RESULT_FIELDS,
            *result[: schema.PLAIN_RESULT_FIELDS],
            flags & 255,
            maybe(result.par),
            maybe(result.first),
            flags >> 8,
        )
        parts.append(make_part(schema.RESULT_PART, fields, _packed(result.moves or "")))
    return b"".join(parts)
