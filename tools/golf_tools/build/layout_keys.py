"""A layout's keys become attributes as a board reads them, so they need their aliases too."""

import json
from collections.abc import Iterator, Mapping

from golf_firmware.gfx.layout import INDEX_BYTES

_SECTION = "@"  # begins the key of an entry that is a section of the layout
_ART = "art"  # in a section: the name and the sizes of each picture that follows it


def _entries(texts: bytes) -> Iterator[tuple[str, bytes, bytes]]:
    """Each key of a baked file of texts, with its entry and with any art after that."""
    index = texts[: int(texts.split(maxsplit=2)[1])]
    lines = [line.split() for line in index.decode("ascii").splitlines()]
    ends = [int(offset) for _, offset, _ in lines[1:]] + [len(texts)]
    for (key, offset, size), end in zip(lines, ends, strict=True):
        art_at = int(offset) + int(size)
        yield key, texts[int(offset) : art_at], texts[art_at:end]


def keys_in(texts: bytes) -> set[str]:
    keys: set[str] = set()
    for key, entry, _ in _entries(texts):
        if key.startswith(_SECTION):
            section = json.loads(entry)
            keys.update(name for name, _ in section.pop(_ART))
            keys.update(section)
    return keys


def _renamed(entry: bytes, aliases: Mapping[str, str]) -> bytes:
    section = json.loads(entry)
    art = [[aliases.get(name, name), sizes] for name, sizes in section.pop(_ART)]
    section = {aliases.get(name, name): value for name, value in section.items()}
    return json.dumps(section | {_ART: art}, separators=(",", ":")).encode()


def with_aliases(texts: bytes, aliases: Mapping[str, str]) -> bytes:
    entries = list(_entries(texts))
    index = ""
    data = b""
    for key, entry, art in entries:
        if key.startswith(_SECTION):
            entry = _renamed(entry, aliases)
        line = f"{key} {len(entries) * INDEX_BYTES + len(data)} {len(entry)}"
        index += line.ljust(INDEX_BYTES - 1) + "\n"
        data += entry + art
    return index.encode("ascii") + data
