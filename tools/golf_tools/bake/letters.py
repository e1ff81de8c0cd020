"""The typeface's own outlines and widths, which no hinting has fitted to pixels."""

from functools import cache, partial
from pathlib import Path

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from golf_tools.bake.ink import Figure, Figures

Point = tuple[float, float]


class _StepPen(BasePen):
    """Writes an SVG path as steps from point to point, which compress better than places do."""

    path = ""

    def _steps(self, command: str, *points: Point) -> None:
        from_x, from_y = map(round, self._getCurrentPoint() or (0, 0))
        steps = " ".join(f"{round(x) - from_x} {round(y) - from_y}" for x, y in points)
        self.path += command + steps.replace(" -", "-")

    def _moveTo(self, point: Point) -> None:
        self.path += "M{} {}".format(*map(round, point))

    def _lineTo(self, point: Point) -> None:
        self._steps("l", point)

    def _qCurveToOne(self, control: Point, point: Point) -> None:
        self._steps("q", control, point)


def font_path(*, bold: bool) -> Path:
    name = f"BarlowSemiCondensed-{'Bold' if bold else 'SemiBold'}.woff"
    return Path(__file__).with_name("fonts") / name


@cache
def _font(*, bold: bool) -> TTFont:
    return TTFont(font_path(bold=bold))


def _path(letter: str, *, bold: bool) -> str:
    font = _font(bold=bold)
    glyphs = font.getGlyphSet()
    pen = _StepPen(glyphs)
    glyphs[font.getBestCmap()[ord(letter)]].draw(pen)
    return pen.path


def true_width(text: str, size: int, *, bold: bool) -> float:
    font = _font(bold=bold)
    units = sum(font["hmtx"][font.getBestCmap()[ord(letter)]][0] for letter in text)
    return float(units * size / font["head"].unitsPerEm)


def letter_figures(text: str, size: int, cap: int, *, bold: bool) -> Figures:
    """From the top of the capitals, which are made `cap` pixels high, as on a panel."""
    font = _font(bold=bold)
    across = size / font["head"].unitsPerEm
    down = -cap / font["OS/2"].sCapHeight  # a font's y goes up
    figures = []
    for number, letter in enumerate(text):
        if letter != " ":
            x = true_width(text[:number], size, bold=bold)
            figures.append(Figure(partial(_path, letter, bold=bold), across, down, x, cap))
    return tuple(figures)
