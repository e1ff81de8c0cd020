"""What every document is wrapped in.

The envelope is a magic number, the format's version, a sequence number, the body and a CRC-32.
No later format may change it. The body is a series of parts, each of which says how long it is.
"""

import struct
from binascii import crc32

from golf_core.errors import GolfError

VERSION = 3
BODY_AT = 9
_CRC_BYTES = 4
ENVELOPE_BYTES = BODY_AT + _CRC_BYTES
PART_HEAD = 3  # bytes: the part's kind, the length of its fields and the length of its list
_MAGIC = b"GOLF"
_ENVELOPE = "<4sBI"


class DamagedSave(GolfError):
    """These bytes are not a save."""


class NewerSave(GolfError):
    """This save is whole, but of a later format."""


def check(holds: object) -> None:
    """Refuse the save unless this is true."""
    if not holds:
        raise DamagedSave("the save is damaged")


def seal(body: bytes, sequence: int) -> bytes:
    data = struct.pack(_ENVELOPE, _MAGIC, VERSION, sequence) + body
    return data + struct.pack("<I", crc32(data))


def unseal(data: bytes) -> tuple[int, int, bytes]:
    """A document's sequence number, version and body."""
    check(len(data) >= ENVELOPE_BYTES)
    check(struct.pack("<I", crc32(data[:-_CRC_BYTES])) == data[-_CRC_BYTES:])
    magic, version, sequence = struct.unpack_from(_ENVELOPE, data)
    check(magic == _MAGIC and version > 0 and sequence < (1 << 31))
    if version > VERSION:
        raise NewerSave(f"the save is of format {version}, from a newer Pico Golf")
    return sequence, version, data[BODY_AT:-_CRC_BYTES]


def make_part(kind: int, fields: bytes, items: bytes | bytearray) -> bytes:
    """A part has fields of fixed sizes, and one list of bytes. Each holds 255 bytes at most."""
    return bytes((kind, len(fields), len(items))) + fields + items


def parts_of(body: bytes, kind: int) -> list[tuple[bytes, bytes]]:
    """The fields and the list of each part of one kind."""
    found = []
    at = 0
    while at + PART_HEAD <= len(body):
        fields_at = at + PART_HEAD
        items_at = fields_at + body[at + 1]
        end = items_at + body[at + 2]
        if body[at] == kind:
            found.append((body[fields_at:items_at], body[items_at:end]))
        at = end
    check(at == len(body))
    return found
