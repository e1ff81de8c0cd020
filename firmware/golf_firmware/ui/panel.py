"""A few words in a panel."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout
from golf_firmware.gfx.shapes import CENTRE, box
from golf_firmware.ui.paragraph import wrapped

_PADDING = 2  # beside the words


def panel(layout: Layout, rectangle: list[int], text: str, colour: int) -> bytes:
    """The text is wrapped and centred, in the body font if that fits."""
    x, y, width, height = rectangle
    for font in (layout.body, layout.small):
        lines = wrapped(font, text, width - 2 * _PADDING)
        if len(lines) * font.height <= height and max(map(font.width, lines)) <= width:
            break
    pitch = min(height // len(lines), font.height * 5 // 4)
    item = box(x, y, width, height, theme.SHADE, 4)
    y += (height - (len(lines) - 1) * pitch - font.cap - 1) // 2
    for n, line in enumerate(lines):
        item += font.text(x + width // 2, y + n * pitch, line, colour, CENTRE)
    return item
