"""Lines on a panel in the middle of the screen."""

from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.ui import theme
from golf_firmware.ui.layout import MARGIN, Layout


def paragraph(layout: Layout, lines: list[str], heading: str = "") -> list[bytes]:
    lines = [heading] + lines if heading else lines
    height = len(lines) * layout.line
    y = (layout.top + layout.bottom - height) // 2 + 2
    items = [box(MARGIN // 2, y - 8, layout.width - MARGIN, height + 12, theme.SHADE, 5)]
    for n, line in enumerate(lines):
        colour = theme.GOLD if heading and not n else theme.WHITE
        items.append(layout.body.text(layout.width // 2, y + n * layout.line, line, colour, CENTRE))
    return items
