"""Makes the body of `records`. It is seldom written, so a board loads this only then."""

import struct

from golf_core.progress.attempt import TOUR
from golf_core.progress.records import ROUNDS, Records
from golf_core.save import schema
from golf_core.save.envelope import make_part
from golf_core.save.pack import maybe, signed_bytes


def pack_records(records: Records) -> bytes:
    counted = records.counted[:TOUR] + [records.counted[ROUNDS], records.counted[TOUR]]
    body = make_part(schema.COUNTED_PART, struct.pack(schema.COUNTED_FIELDS, *counted), b"")
    for tally in records.tallies:
        lowest = tally.lowest
        round_ = tally.lowest_round
        flags = schema.LOWEST_HELPED if lowest.helped else 0
        if round_.helped:
            flags |= schema.ROUND_HELPED
        fields = struct.pack(
            schema.TALLY_FIELDS,
            tally.games,
            tally.clears,
            tally.unaided,
            tally.total,
            lowest.score,
            tally.streak,
            tally.longest_streak,
            tally.longest_run,
            tally.rounds,
            round_.score,
            tally.rated,
            tally.pars_made,
            tally.to_par,
            tally.chart_help,
            maybe(lowest.par),
            maybe(round_.par),
            flags,
            *(tally.last_games[:TOUR] + tally.last_scores[:TOUR] + tally.erased[:TOUR]),
            tally.last_games[TOUR],
            tally.last_scores[TOUR],
            tally.erased[TOUR],
        )
        body += make_part(schema.TALLY_PART, fields, signed_bytes(tally.chart))
    if records.ticks:
        body += make_part(schema.TICKS_PART, b"", records.ticks)
    if records.holes:
        fields = struct.pack(schema.TOUR_FIELDS, records.celebrated)
        body += make_part(schema.TOUR_PART, fields, records.holes)
    games, mean, serial, trend = records.handicap
    fields = struct.pack(schema.HANDICAP_FIELDS, games, mean, serial)
    body += make_part(schema.HANDICAP_PART, fields, trend)
    return body + make_part(schema.KNOWN_DEALS_PART, b"", records.known_deals)
