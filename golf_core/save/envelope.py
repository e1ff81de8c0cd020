"""What every document is wrapped in.

The envelope is a magic number, the format's version, a sequence number, the body and a CRC-32.
No later format may change it. The body is a series of parts, each of which says how long it is.
"""

import struct
from binascii import crc32

from golf_core.errors import GolfError

VERSION = 3
ENVELOPE_BYTES = 13
_MAGIC = b"GOLF"
_ENVELOPE = "<4sBI"


class DamagedSave(GolfError):
    """These bytes are not a save."""


class NewerSave(GolfError):
    """This save is whole, but of a later format."""


def check(holds: object) -> None:
    if not holds:
        raise DamagedSave("the save is damaged")


def seal(body: bytes, sequence: int) -> bytes:
    data = struct.pack(_ENVELOPE, _MAGIC, VERSION, sequence) + body
    return data + struct.pack("<I", crc32(data))


def unseal(data: bytes) -> tuple[int, int, bytes]:
    """A document's sequence number, version and body."""
    check(len(data) >= ENVELOPE_BYTES and struct.pack("<I", crc32(data[:-4])) == data[-4:])
    magic, version, sequence = struct.unpack_from(_ENVELOPE, data)
    check(magic == _MAGIC and version > 0 and sequence < 1 << 31)
    if version > VERSION:
        raise NewerSave(f"the save is of format {version}, from a newer Pico Golf")
    return sequence, version, data[9:-4]


def make_part(kind: int, fields: bytes, items: bytes | bytearray) -> bytes:
    """A part has fields of fixed sizes, and one list of bytes. Each holds 255 bytes at most."""
    return bytes((kind, len(fields), len(items))) + fields + items


def parts_of(body: bytes, kind: int) -> list[tuple[bytes, bytes]]:
    """The fields and the list of each part of one kind."""
    found, at = [], 0
    while at + 3 <= len(body):
        items = at + 3 + body[at + 1]
        end = items + body[at + 2]
        if body[at] == kind:
            found.append((body[at + 3 : items], body[items:end]))
        at = end
    check(at == len(body))
    return found
