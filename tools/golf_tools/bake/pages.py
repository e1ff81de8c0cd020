"""Wraps the texts for one size of panel, and breaks the long ones into pages."""

from types import SimpleNamespace

from adafruit_display_text import wrap_text_to_pixels

from golf_firmware.gfx.shapes import Font
from golf_firmware.screens.pages import NEW_PAGE, height_of
from golf_tools.bake.diagrams import Diagrams
from golf_tools.bake.notation import read_paragraphs
from golf_tools.layouts import Sections, Size

_SMALL = 0
_BODY = 1
_ABOVE_THE_BAR = 2  # the least space between a diagram and the bottom bar


class _Measure(Font):
    """A baked font, as Adafruit's text layout asks about one."""

    def get_glyph(self, code: int) -> SimpleNamespace:
        return SimpleNamespace(shift_x=self.width(chr(code)))


class Typesetter:
    def __init__(self, layout: Sections, size: Size, fonts: bytes, diagrams: Diagrams) -> None:
        width, height = size
        page = layout["page"]
        self._fonts = fonts
        self._diagrams = diagrams
        self._width: int = width - 2 * page["margin"]
        self._line: int = page["line"]
        self._height: int = layout["pages"]["height"]
        # The space under a page's last line may lie under the bottom bar, but a diagram may not.
        _, _, top, _ = layout["pages"]["text"]
        self._diagram_foot = min(self._height, height - page["bar"] - _ABOVE_THE_BAR - top)

    def set(self, text: str, *, small: bool) -> str:
        """The text in lines and pages. An empty line parts its paragraphs."""
        font = _Measure(self._fonts, _SMALL if small else _BODY)
        paragraphs = []
        for words, diagram in read_paragraphs(text):
            lines = wrap_text_to_pixels(words, self._width, font)
            if diagram:
                room = self._diagram_foot - len(lines) * self._line
                lines.append(self._diagrams.bake(diagram, room))
            paragraphs.append(lines)
        return NEW_PAGE.join("\n".join(lines).strip() for lines in self._pages(paragraphs))

    def _height_of(self, lines: list[str]) -> int:
        return sum(height_of(line, self._line) for line in lines)

    def _pages(self, paragraphs: list[list[str]]) -> list[list[str]]:
        """A paragraph is broken only if no page could hold it, so never if it has a diagram."""
        pages: list[list[str]] = [[]]
        for lines in paragraphs:
            if self._height_of(pages[-1] + lines) > self._height >= self._height_of(lines):
                pages.append([])
            for line in lines:
                if self._height_of([*pages[-1], line]) > self._height:
                    pages.append([])
                pages[-1].append(line)
            pages[-1].append("")
        return pages
