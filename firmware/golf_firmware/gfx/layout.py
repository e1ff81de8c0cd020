"""One size of panel: where things go, its fonts, and its baked texts and art.

The places are data, in `layouts/`. Those of a screen are read from flash when it opens.
"""

import json

from golf_firmware import HOME
from golf_firmware.gfx.shapes import Font
from golf_firmware.storage.folder import read_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

INDEX_BYTES = 32  # of each "key offset size" line at the top of a file of texts
_CHUNK_BYTES = 16 * INDEX_BYTES  # read at a time: no more, for a heap in pieces


class Spots:
    """Some sections of a layout, with their keys and their baked art as attributes."""

    if TYPE_CHECKING:

        def __getattr__(self, key: str) -> Any: ...


def _find(file: "BinaryIO", key: str) -> bytes:
    """An entry of the file of texts. A section's art comes next in the file."""
    wanted = key.encode() + b" "
    file.seek(0)
    while lines := file.read(_CHUNK_BYTES):
        at = lines.find(wanted)
        while at > 0 and at % INDEX_BYTES:  # it is only the end of another key
            at = lines.find(wanted, at + 1)
        if at >= 0:
            offset, size = lines[at : at + INDEX_BYTES].split()[1:]
            file.seek(int(offset))
            return file.read(int(size))
    raise KeyError(key)


class Layout:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._texts = f"{HOME}assets/texts-{width}x{height}.bin"
        self.font_file = read_file(f"{HOME}assets/fonts-{width}x{height}.bin")
        self.fonts = [Font(self.font_file, n) for n in range(4)]
        self.small, self.body, self.huge, self.mini = self.fonts
        page = self.spots("page")
        self.bar: int = page.bar
        self.line: int = page.line
        self.row: int = page.row
        self.margin: int = page.margin
        self.top, self.bottom = self.bar, height - self.bar
        self.table = self.spots("table")

    def spots(self, *sections: str) -> Spots:
        """Of several sections together, since opening the file takes as long as reading one."""
        spots = Spots()
        with open(self._texts, "rb") as file:
            for section in sections:
                entries = json.loads(_find(file, "@" + section))
                for name, sizes in entries.pop("art"):
                    parts = [file.read(size) for size in sizes]
                    setattr(spots, name, parts if len(parts) > 1 else parts[0])
                for key in entries:
                    setattr(spots, key, entries[key])
        return spots

    def baked(self, key: str) -> bytes:
        with open(self._texts, "rb") as file:
            return _find(file, key)

    def lines(self, key: str) -> list[str]:
        """A baked text, already wrapped to this panel."""
        return self.baked(key).decode().split("\n")

    def fitting(self, spot: list[int], *wordings: str) -> str:
        """The first that, in this spot's font, is no wider than the panel; or else the last."""
        for words in wordings:
            if self.fonts[spot[0]].width(words) <= self.width - 2:
                break
        return words

    def label(self, spot: list[int], text: str, colour: int, down: int = 0) -> bytes:
        """Text in a spot's font and alignment: at the spot, or some pixels `down` from it."""
        font, x, y, align = spot
        return self.fonts[font].text(x, y + down, text, colour, align)
