"""Which fonts each panel size gets, and the wrapped text that goes with them."""

from pathlib import Path

from adafruit_display_text import wrap_text_to_pixels

from golf_firmware.layout import INDEX_BYTES, MARGIN
from golf_tools.bake import glyphs

# Size: small and body fonts; the cards' font, rank cell and suit size; huge font and suit size.
_PANELS = {
    (240, 135): ("sans-12", "sans-14", ("ranks-24", 13, 9), ("sans-24", 17)),
    (240, 240): ("sans-14", "sans-18", ("ranks-28", 16, 11), ("sans-34", 21)),
    (320, 240): ("sans-14", "sans-18", ("ranks-28", 19, 15), ("sans-34", 21)),
}


def read_texts() -> dict[str, str]:
    """texts.txt: `[key]` starts a text, and each line under it is a paragraph."""
    texts = {}
    for block in Path(__file__).with_name("texts.txt").read_text("ascii").split("\n[")[1:]:
        key, text = block.split("]\n", 1)
        texts[key] = text.strip()
    return texts


def _wrapped(width: int, small: str, body: str) -> bytes:
    """A line for each text with its offset and size, then the texts."""
    texts = read_texts()
    index, data = "", b""
    for key, text in texts.items():
        font = glyphs.load(small if key.startswith("about-") else body)
        wrapped = "\n\n".join(
            "\n".join(wrap_text_to_pixels(paragraph, width - 2 * MARGIN, font))
            for paragraph in text.split("\n")
        ).encode()
        offset = len(texts) * INDEX_BYTES + len(data)
        index += f"{key} {offset} {len(wrapped)}".ljust(INDEX_BYTES - 1) + "\n"
        data += wrapped + b"\n"
    return index.encode() + data


def bake_all() -> dict[str, bytes]:
    files = {}
    for (width, height), (small, body, card, huge) in _PANELS.items():
        fonts = [glyphs.text_font(small), glyphs.text_font(body)]
        fonts += [glyphs.card_font(*card), glyphs.huge_font(*huge)]
        files[f"fonts-{width}x{height}.bin"] = glyphs.pack(fonts)
        files[f"texts-{width}x{height}.bin"] = _wrapped(width, small, body)
    return files
