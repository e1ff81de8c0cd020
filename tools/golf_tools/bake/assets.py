"""Which fonts each panel size gets, and the layout and wrapped text that go with them."""

import json
from pathlib import Path

from adafruit_display_text import wrap_text_to_pixels

from golf_firmware.gfx.shapes import CENTRE, LEFT, RIGHT
from golf_firmware.ui.layout import INDEX_BYTES, MARGIN
from golf_tools.bake import glyphs
from golf_tools.paths import LAYOUTS
from golf_tools.profiles import tomllib

# Size: small and body fonts; the cards' font, rank cell and suit size; huge font and suit size.
_PANELS = {
    (240, 135): ("sans-12", "sans-14", ("ranks-24", 13, 9), ("sans-24", 17)),
    (240, 240): ("sans-14", "sans-18", ("ranks-28", 16, 11), ("sans-34", 21)),
    (320, 240): ("sans-14", "sans-18", ("ranks-28", 19, 15), ("sans-34", 21)),
}
_FONTS = ("small", "body", "index", "huge")
_ALIGNMENTS = {"left": LEFT, "centre": CENTRE, "right": RIGHT}


def read_texts() -> dict[str, str]:
    """texts.txt: `[key]` starts a text, and each line under it is a paragraph."""
    texts = {}
    for block in Path(__file__).with_name("texts.txt").read_text("ascii").split("\n[")[1:]:
        key, text = block.split("]\n", 1)
        texts[key] = text.strip()
    return texts


def _wrapped(width: int, small: str, body: str) -> dict[str, str]:
    texts = {}
    for key, text in read_texts().items():
        font = glyphs.load(small if key.startswith("about-") else body)
        texts[key] = "\n\n".join(
            "\n".join(wrap_text_to_pixels(paragraph, width - 2 * MARGIN, font))
            for paragraph in text.split("\n")
        )
    return texts


def _spot(key: str, value: object) -> object:
    """Fonts and alignments become numbers, and a text's place a list for `Layout.label`."""
    if isinstance(value, dict):
        align = _ALIGNMENTS[value.get("align", "left")]
        return [_FONTS.index(value["font"]), value["x"], value["y"], align]
    return _FONTS.index(str(value)) if key == "font" else value


def _layout(width: int, height: int) -> dict[str, str]:
    layout = tomllib.loads((LAYOUTS / f"{width}x{height}.toml").read_text("utf-8"))
    return {
        "@" + name: json.dumps({k: _spot(k, v) for k, v in section.items()}, separators=(",", ":"))
        for name, section in layout.items()
    }


def _indexed(entries: dict[str, str]) -> bytes:
    """A line for each entry with its offset and size, then the entries."""
    index, data = "", ""
    for key, text in entries.items():
        line = f"{key} {len(entries) * INDEX_BYTES + len(data)} {len(text)}"
        if len(line) >= INDEX_BYTES:
            raise ValueError(f"the key {key!r} is too long")
        index += line.ljust(INDEX_BYTES - 1) + "\n"
        data += text + "\n"
    return (index + data).encode("ascii")


def bake_all() -> dict[str, bytes]:
    files = {}
    for (width, height), (small, body, card, huge) in _PANELS.items():
        fonts = [glyphs.text_font(small), glyphs.text_font(body)]
        fonts += [glyphs.card_font(*card), glyphs.huge_font(*huge)]
        files[f"fonts-{width}x{height}.bin"] = glyphs.pack(fonts)
        files[f"texts-{width}x{height}.bin"] = _indexed(
            _layout(width, height) | _wrapped(width, small, body)
        )
    return files
