"""What an RP2040's boot ROM does with a file dragged onto its drive."""

import struct

from golf_tools.errors import CheckFailed
from golf_tools.image.uf2 import FLASH, PAGE, RP2040, SECTOR

_BLOCK = struct.Struct("<8I256s220xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)


def drag(file: bytes, flash: bytearray, family: int = RP2040) -> None:
    """It keeps track of what it has erased by block number, not by address: erratum E14."""
    erased: set[int] = set()
    written: set[int] = set()
    expected = 0
    for *start, flags, address, size, number, total, kind, data, end in _BLOCK.iter_unpack(file):
        if (*start, end, flags & 0x2001, size, kind) != (*_MAGIC, 0x2000, PAGE, family):
            continue
        if total != expected:  # taken for another file
            expected, erased, written = total, set(), set()
        if number in written or number >= total:
            continue
        written.add(number)
        at = address - FLASH
        if number * PAGE // SECTOR not in erased:
            erased.add(number * PAGE // SECTOR)
            sector = at - at % SECTOR
            flash[sector : sector + SECTOR] = b"\xff" * SECTOR
        # Programming can only clear bits.
        flash[at : at + PAGE] = bytes(
            a & b for a, b in zip(flash[at : at + PAGE], data, strict=True)
        )
        if len(written) == total:
            return  # and the chip restarts
    raise CheckFailed("the boot ROM is still waiting for the rest of the file")
