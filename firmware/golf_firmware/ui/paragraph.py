"""Text of more than one line."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, Font, box


def wrapped(font: Font, text: str, room: int) -> list[str]:
    """For a text that is put together in play. The baker wraps the fixed ones."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font.width(lines[-1] + " " + word) <= room:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


def paragraph(layout: Layout, lines: list[str], heading: str = "") -> list[bytes]:
    """The lines in a box, in the middle of the screen."""
    if heading:
        lines = [heading] + lines
    height = len(lines) * layout.line
    margin = layout.margin
    y = (layout.top + layout.bottom - height) // 2 + 2
    top = y - 2 - margin
    items = [box(margin // 2, top, layout.width - margin, height + 2 * margin, theme.SHADE, 5)]
    for n, line in enumerate(lines):
        colour = theme.GOLD if heading and n == 0 else theme.WHITE
        items.append(layout.body.text(layout.width // 2, y + n * layout.line, line, colour, CENTRE))
    return items
