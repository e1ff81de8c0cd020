"""Lines on a panel in the middle of the screen."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, box


def paragraph(layout: Layout, lines: list[str], heading: str = "") -> list[bytes]:
    lines = [heading] + lines if heading else lines
    height = len(lines) * layout.line
    margin = layout.margin
    y = (layout.top + layout.bottom - height) // 2 + 2
    items = [
        box(margin // 2, y - 2 - margin, layout.width - margin, height + 2 * margin, theme.SHADE, 5)
    ]
    for n, line in enumerate(lines):
        colour = theme.GOLD if heading and not n else theme.WHITE
        items.append(layout.body.text(layout.width // 2, y + n * layout.line, line, colour, CENTRE))
    return items
