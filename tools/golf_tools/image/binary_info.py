"""What a program built with the Pico SDK says of itself, as `picotool info` shows it."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from golf_tools.image.uf2 import FLASH, BadUf2, Uf2

# The SDK's pico/binary_info/structure.h describes all of these.
_HEADER = struct.Struct("<5I")  # a marker, where the entries are listed, a table, a marker
_MARKERS = (0x7188EBF2, 0xE71AA390)
_HEADER_WITHIN = 1024  # bytes of the start of the flash
_WORD = 4
_NUMBER, _TEXT, _DRIVE = 5, 6, 7  # the kinds of entry
_SDK, _MICROPYTHON = b"RP", b"MP"  # the owners of entries
# The keys of the entries that are read here.
_PROGRAM_NAME = 0x02031C86
_VERSION = 0x11A9BC3A
_BOARD = 0xB63CFFBB
_BINARY_END = 0x68F465DE
_FROZEN_MODULE = 0x4A99D719
_FIELDS = {_PROGRAM_NAME: "name", _VERSION: "version", _BOARD: "board"}
_LONGEST_TEXT = 60


@dataclass
class BinaryInfo:
    name: str = ""
    version: str = ""
    board: str = ""
    end: int = 0  # the address after the program's last byte
    drives: dict[str, range] = field(default_factory=dict)  # their addresses, by name
    frozen: list[str] = field(default_factory=list)  # the names of MicroPython's own modules


def _unpack(uf2: Uf2, layout: str, address: int) -> tuple[Any, ...]:
    try:
        return struct.unpack(layout, uf2.read(address, struct.calcsize(layout)))
    except struct.error:
        raise BadUf2("is damaged: part of its description is missing") from None


def _text(uf2: Uf2, address: int) -> str:
    """The text at an address, with "?" for anything that would be unsafe to print."""
    data = uf2.read(address, _LONGEST_TEXT).partition(b"\0")[0]
    return "".join(char if " " <= char <= "~" else "?" for char in data.decode("latin-1"))


def _entry_pointers(uf2: Uf2) -> range:
    """The addresses of the pointers to the entries, which a header near the start gives."""
    start = uf2.read(FLASH, _HEADER_WITHIN)
    for offset in range(0, len(start) - _HEADER.size + 1, _WORD):
        opening, first, last, _, closing = _HEADER.unpack_from(start, offset)
        if (opening, closing) == _MARKERS:
            return range(first, last, _WORD)
    return range(0)


def _entries(uf2: Uf2) -> Iterator[int]:
    """The address of each entry that is in the file. Those that are in RAM are only settings."""
    for pointer in _entry_pointers(uf2):
        (address,) = _unpack(uf2, "<I", pointer)
        if uf2.read(address, 1):
            yield address


def binary_info(uf2: Uf2) -> BinaryInfo:
    """Whatever the program does not say is left empty."""
    info = BinaryInfo()
    for entry in _entries(uf2):
        kind, owner = _unpack(uf2, "<H2s", entry)
        body = entry + _WORD
        if kind == _DRIVE:
            name, start, size = _unpack(uf2, "<3I", body)
            info.drives[_text(uf2, name)] = range(start, start + size)
        elif owner == _MICROPYTHON and kind == _TEXT:
            key, value = _unpack(uf2, "<2I", body)
            if key == _FROZEN_MODULE:
                info.frozen.append(_text(uf2, value))
        elif owner == _SDK and kind in (_NUMBER, _TEXT):
            key, value = _unpack(uf2, "<2I", body)
            if key == _BINARY_END:
                info.end = value
            elif key in _FIELDS:
                setattr(info, _FIELDS[key], _text(uf2, value))
    return info
