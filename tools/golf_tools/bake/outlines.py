"""The outlines by which a browser draws the fonts' glyphs and the pictures, as a script.

| name     | holds                                                                          |
| paths    | SVG paths                                                                      |
| fonts    | by layout, by where the font is in the font file, by code: a glyph             |
| pictures | by the Adler-32 of a picture's bytes: its figures                              |

A *figure* is the number of a path, its scale across and down, and its x and y in the shape. A glyph
is its advance on a panel, how much of that is not the typeface's own, and then its figures.
"""

import json
import zlib

from golf_tools.bake.glyphs import rise_of
from golf_tools.bake.ink import Figures, shifted
from golf_tools.bake.typeface import GlyphSet

_FIRST_LINE = "// Made by `make assets`. tools/golf_tools/bake/outlines.py describes it.\n"


def _short(number: float, digits: int) -> float:
    rounded = round(float(number), digits)
    return int(rounded) if rounded.is_integer() else rounded


class Outlines:
    def __init__(self) -> None:
        self._paths: dict[str, int] = {}  # their numbers
        self._fonts: dict[str, dict[int, object]] = {}
        self._pictures: dict[bytes, object] = {}

    def _listed(self, figures: Figures) -> list[list[float]]:
        listed = []
        for figure in figures:
            number = self._paths.setdefault(figure.trace(), len(self._paths))
            scales = [_short(figure.across, 5), _short(figure.down, 5)]
            listed.append([number, *scales, _short(figure.x, 1), _short(figure.y, 1)])
        return listed

    def add_font(self, layout: str, start: int, font: GlyphSet) -> None:
        rise = rise_of(font)
        glyphs = {}
        for code, glyph in sorted(font.glyphs.items()):
            figures = self._listed(shifted(glyph.ink.figures, glyph.left, glyph.top + rise))
            slack = glyph.advance - (glyph.true_advance or glyph.advance)
            glyphs[code] = [glyph.advance, _short(slack, 1), *figures]
        self._fonts.setdefault(layout, {})[start] = glyphs

    def add_picture(self, data: bytes, figures: Figures) -> None:
        """Pictures that have the same pixels can share their outlines."""
        if data not in self._pictures:
            self._pictures[data] = self._listed(figures)

    def script(self) -> bytes:
        pictures = {zlib.adler32(data): figures for data, figures in self._pictures.items()}
        if len(pictures) < len(self._pictures):
            raise ValueError("two pictures have the same checksum: change a pixel of one")
        parts = {"paths": list(self._paths), "fonts": self._fonts, "pictures": pictures}
        lines = [
            f"export const {name} = {json.dumps(part, separators=(',', ':'))};\n"
            for name, part in parts.items()
        ]
        return (_FIRST_LINE + "".join(lines)).encode()
