"""What a program built with the Pico SDK says of itself, as `picotool info` shows it."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from golf_tools.image.uf2 import FLASH, BadUf2, Uf2

_HEADER = struct.Struct("<5I")
_MARKERS = (0x7188EBF2, 0xE71AA390)
_HEADER_WITHIN = 1024
_NUMBER, _TEXT, _DRIVE = 5, 6, 7
_SDK, _MICROPYTHON = b"RP", b"MP"
_FROZEN_MODULE = 0x4A99D719
_TEXTS = {0x02031C86: "name", 0x11A9BC3A: "version", 0xB63CFFBB: "board"}
_BINARY_END = 0x68F465DE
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
    """Safe to print."""
    data = uf2.read(address, _LONGEST_TEXT).partition(b"\0")[0]
    return "".join(char if " " <= char <= "~" else "?" for char in data.decode("latin-1"))


def _entries(uf2: Uf2) -> Iterator[int]:
    """Each one's address. Those that a program keeps in RAM are settings, and are passed over."""
    start = uf2.read(FLASH, _HEADER_WITHIN)
    for offset in range(0, len(start) - _HEADER.size + 1, 4):
        opening, first, last, _, closing = _HEADER.unpack_from(start, offset)
        if (opening, closing) == _MARKERS:
            addresses = (_unpack(uf2, "<I", pointer)[0] for pointer in range(first, last, 4))
            yield from (address for address in addresses if uf2.read(address, 1))
            return


def binary_info(uf2: Uf2) -> BinaryInfo:
    """Whatever the program does not say is left empty."""
    info = BinaryInfo()
    for entry in _entries(uf2):
        kind, owner = _unpack(uf2, "<H2s", entry)
        if kind == _DRIVE:
            name, start, size = _unpack(uf2, "<3I", entry + 4)
            info.drives[_text(uf2, name)] = range(start, start + size)
        elif owner == _MICROPYTHON and kind == _TEXT:
            key, value = _unpack(uf2, "<2I", entry + 4)
            if key == _FROZEN_MODULE:
                info.frozen.append(_text(uf2, value))
        elif owner == _SDK and kind in (_NUMBER, _TEXT):
            key, value = _unpack(uf2, "<2I", entry + 4)
            if key == _BINARY_END:
                info.end = value
            elif key in _TEXTS:
                setattr(info, _TEXTS[key], _text(uf2, value))
    return info
