"""UF2 files, as the boot ROMs of the RP2040 and the RP2350 take them."""

import struct
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

FLASH = 0x10000000
FLASH_END = FLASH + (16 << 20)
PAGE = 256
SECTOR = 4096
# A block's family says which chip it is for.
RP2040 = 0xE48BFF56
RP2350_ARM = 0xE48BFF59
RP2350_RISC_V = 0xE48BFF5A
_ABSOLUTE = 0xE48BFF57  # for an address of an RP2350's flash, whatever its partitions

_HAS_FAMILY = 0x2000  # a flag, as is the next
_NOT_FOR_FLASH = 0x0001
_START, _END = b"UF2\nWQ]\x9e", b"0o\xb1\n"
_BLOCK = struct.Struct("<8s6I476s4s")
_MOST_BLOCKS = (FLASH_END - FLASH) // PAGE + 1  # a full flash, and a preamble
_LARGEST = _MOST_BLOCKS * _BLOCK.size
_ERASED_PAGE = b"\xff" * PAGE


class BadUf2(Exception):
    """What is wrong with a file, in words that follow its name."""


class _Block(NamedTuple):
    start: bytes
    flags: int
    address: int
    size: int
    number: int
    total: int
    family: int
    data: bytes
    end: bytes


@dataclass(frozen=True)
class Uf2:
    family: int
    pages: dict[int, bytes]  # by address
    preamble: bytes = b""  # the block that works round erratum RP2350-E10

    def read(self, address: int, size: int) -> bytes:
        """Fewer bytes than asked for, if the file leaves a gap there."""
        skip = address % PAGE
        page = address - skip
        data = b""
        while page in self.pages and page < address + size:
            data += self.pages[page]
            page += PAGE
        return data[skip : skip + size]


def _is_preamble(block: _Block) -> bool:
    """picotool starts an RP2350's file with half of a two-block download that never ends."""
    return (block.family, block.number, block.total) == (_ABSOLUTE, 0, 2)


def _split(data: bytes) -> list[_Block]:
    if data.startswith(b"PK\3\4"):
        raise BadUf2("is a zip archive, not a UF2 file: unpack it")
    if not data.startswith(_START):
        raise BadUf2("is not a UF2 file" if data else "is empty")
    left_over = len(data) % _BLOCK.size
    blocks = [_Block(*fields) for fields in _BLOCK.iter_unpack(data[: len(data) - left_over])]
    if any((block.start, block.end) != (_START, _END) for block in blocks):
        raise BadUf2("is damaged")
    if left_over:
        raise BadUf2("is cut off, in the middle of a block")
    return blocks


def _belongs(block: _Block, number: int, first: _Block) -> bool:
    """Whether it is a page of flash with this number, in the download that `first` starts."""
    return (
        block.number == number
        and block.total == first.total
        and block.family == first.family
        and block.size == PAGE
        and block.address % PAGE == 0
        and (block.flags & (_HAS_FAMILY | _NOT_FOR_FLASH)) == _HAS_FAMILY
    )


def decode(data: bytes) -> Uf2:
    """Raises `BadUf2` unless the file is one whole program for a Pico's flash."""
    blocks = _split(data)
    preamble = b""
    if _is_preamble(blocks[0]):
        preamble = data[: _BLOCK.size]
        blocks = blocks[1:]
    if not blocks:
        raise BadUf2("is cut off, after its first block")
    first = blocks[0]
    if not (first.flags & _HAS_FAMILY) or first.family not in (RP2040, RP2350_ARM, RP2350_RISC_V):
        raise BadUf2("is not a program for an RP2040 or an RP2350")
    if len(blocks) < first.total:
        raise BadUf2(f"is cut off, with {len(blocks)} of its {first.total} blocks")
    if len(blocks) > first.total:
        raise BadUf2("holds more than one program's blocks")
    pages = {block.address: block.data[:PAGE] for block in blocks}
    repeats_a_page = len(pages) < len(blocks)
    if repeats_a_page or not all(_belongs(block, n, first) for n, block in enumerate(blocks)):
        raise BadUf2("is damaged")
    if min(pages) != FLASH or max(pages) >= FLASH_END:
        raise BadUf2("is not a program that starts from the flash")
    return Uf2(first.family, pages, preamble)


def load(path: Path) -> Uf2:
    with open(path, "rb") as file:
        data = file.read(_LARGEST + 1)
    if len(data) > _LARGEST:
        raise BadUf2("is too large to be a UF2 for a Pico")
    return decode(data)


def encode(uf2: Uf2) -> bytes:
    """Whole sectors only, in order: an RP2040 erases one at every 16th block (erratum E14)."""
    sectors = sorted({address - address % SECTOR for address in uf2.pages})
    addresses = [sector + offset for sector in sectors for offset in range(0, SECTOR, PAGE)]
    blocks = [
        _Block(
            start=_START,
            flags=_HAS_FAMILY,
            address=address,
            size=PAGE,
            number=number,
            total=len(addresses),
            family=uf2.family,
            data=uf2.pages.get(address, _ERASED_PAGE),
            end=_END,
        )
        for number, address in enumerate(addresses)
    ]
    return uf2.preamble + b"".join(_BLOCK.pack(*block) for block in blocks)
