"""The bytes of the endings' file, made and read whole. docs/solver.md has the format."""

import struct

from golf_core.deals.endings import COUNT, RECORD, Ending, from_record
from golf_tools.errors import CheckFailed

_RECORD_BYTES = struct.calcsize(RECORD)
SIZE = COUNT * _RECORD_BYTES


def _record(ending: Ending) -> bytes:
    line = ending.moves + ending.solution
    packed = bytes.fromhex(line + "0" * (len(line) % 2))
    return struct.pack(RECORD, ending.deal, ending.key_card, len(ending.moves), packed)


def encode(endings: list[Ending]) -> bytes:
    return b"".join(map(_record, endings))


def decode(data: bytes) -> list[Ending]:
    if len(data) != SIZE:
        raise CheckFailed(f"the endings have {len(data):,} bytes, not {SIZE:,}")
    records = [data[at : at + _RECORD_BYTES] for at in range(0, SIZE, _RECORD_BYTES)]
    return [from_record(number, record) for number, record in enumerate(records, 1)]
