"""What an RP2040's boot ROM does with a file dragged onto its drive."""

import struct

from golf_tools.errors import CheckFailed
from golf_tools.image.uf2 import FLASH, PAGE, RP2040, SECTOR

# The format is written out again here, so that a mistake in image/uf2.py cannot hide itself.
_BLOCK = struct.Struct("<8I256s220xI")
_MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)  # two words at a block's start, and one at its end
_NOT_FOR_FLASH, _HAS_FAMILY = 0x0001, 0x2000


def drag(file: bytes, flash: bytearray, family: int = RP2040) -> None:
    """It keeps track of what it has erased by block number, not by address: erratum E14."""
    erased: set[int] = set()
    written: set[int] = set()
    expected = 0
    for *start, flags, address, size, number, total, kind, data, end in _BLOCK.iter_unpack(file):
        for_this_flash = (flags & (_HAS_FAMILY | _NOT_FOR_FLASH)) == _HAS_FAMILY and kind == family
        if (*start, end) != _MAGIC or size != PAGE or not for_this_flash:
            continue
        if total != expected:  # it takes this for the start of another file
            expected = total
            erased.clear()
            written.clear()
        if number in written or number >= total:
            continue
        written.add(number)
        at = address - FLASH
        supposed_sector = number * PAGE // SECTOR
        if supposed_sector not in erased:
            erased.add(supposed_sector)
            sector = at - at % SECTOR
            flash[sector : sector + SECTOR] = b"\xff" * SECTOR
        # Programming can only clear bits.
        before = flash[at : at + PAGE]
        flash[at : at + PAGE] = bytes(old & new for old, new in zip(before, data, strict=True))
        if len(written) == total:
            return  # and the chip restarts
    raise CheckFailed("the boot ROM is still waiting for the rest of the file")
