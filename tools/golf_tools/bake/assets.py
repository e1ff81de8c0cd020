"""Bakes each layout into two files: its fonts, and its places, art and wrapped texts."""

import json
import struct
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from golf_firmware.gfx.layout import INDEX_BYTES
from golf_firmware.gfx.shapes import CENTRE, LEFT, RIGHT, Font
from golf_firmware.screens.pages import NEW_PAGE
from golf_tools.bake import course, glyphs, typeface
from golf_tools.bake.cards import Art, TableArt
from golf_tools.bake.diagrams import Diagrams
from golf_tools.bake.outlines import Outlines
from golf_tools.bake.pages import Typesetter
from golf_tools.bake.tour import TourArt
from golf_tools.layouts import FILES, Size, read_layout
from golf_tools.web.golf_web.parts import PAGE_SIZES

OUTLINES = Path(__file__).parents[1] / "web/page/outlines.js"
_FONTS = ("small", "body", "huge", "mini")  # and then the cards', which only templates use
_ALIGNMENTS = {"left": LEFT, "centre": CENTRE, "right": RIGHT}
Entry = tuple[bytes, bytes]  # what its key finds, and the art that follows that


def read_texts() -> dict[str, str]:
    """texts.txt: `[key]` starts a text, and the lines under it are its paragraphs and diagrams."""
    texts = {}
    for block in Path(__file__).with_name("texts.txt").read_text("ascii").split("\n[")[1:]:
        key, text = block.split("]\n", 1)
        texts[key] = text.strip()
    return texts


def _typeset(typesetter: Typesetter, size: Size) -> dict[str, str]:
    texts = {}
    for key, text in read_texts().items():
        try:
            texts[key] = typesetter.set(text, small=key.startswith("about-"))
        except ValueError as error:
            raise ValueError(f"[{key}], on a panel of {size}: {error}") from None
    return texts


def _spot(key: str, value: object) -> object:
    """Fonts and alignments become numbers, and a text's place a list for `Layout.label`."""
    if isinstance(value, dict):
        align = _ALIGNMENTS[value["align"]]
        return [_FONTS.index(value["font"]), value["x"], value["y"], align]
    return _FONTS.index(str(value)) if key == "font" else value


def _section(spots: dict[str, Any], art: Art) -> Entry:
    """A section of a layout as JSON, which also lists the sizes of the art that follows it."""
    items = {name: [item] if isinstance(item, bytes) else item for name, item in art.items()}
    sizes = [[name, list(map(len, parts))] for name, parts in items.items()]
    text = json.dumps(spots | {"art": sizes}, separators=(",", ":"))
    return text.encode(), b"".join(part for parts in items.values() for part in parts)


def _indexed(entries: dict[str, Entry]) -> bytes:
    """A line for each entry with its offset and size, then the entries."""
    index = ""
    data = b""
    for key, (entry, art) in entries.items():
        line = f"{key} {len(entries) * INDEX_BYTES + len(data)} {len(entry)}"
        if len(line) >= INDEX_BYTES:
            raise ValueError(f"the key {key!r} is too long")
        index += line.ljust(INDEX_BYTES - 1) + "\n"
        data += entry + art
    return index.encode("ascii") + data


def _fonts(art: SimpleNamespace) -> list[typeface.GlyphSet]:
    fonts = [typeface.text_font(*art.small), typeface.text_font(*art.body)]
    fonts += [typeface.huge_font(art.huge), typeface.mini_font(*art.mini)]
    return [*fonts, typeface.card_font(art.suits, *art.ranks)]


def _bake(size: Size) -> dict[str, bytes]:
    layout: dict[str, dict[str, Any]] = {
        name: {key: _spot(key, value) for key, value in section.items()}
        for name, section in read_layout(size).items()
    }
    art = SimpleNamespace(**layout.pop("art"))
    fonts = glyphs.pack_fonts(_fonts(art))
    width, height = size
    table_art = TableArt(SimpleNamespace(**layout["table"]), art, fonts)
    diagrams = Diagrams(layout, width, table_art.for_diagrams(), fonts)
    texts = _typeset(Typesetter(layout, size, fonts, diagrams), size)
    counts = {key: text.count(NEW_PAGE) + 1 for key, text in texts.items() if NEW_PAGE in text}
    layout["pages"]["counts"] = counts
    tour_art = TourArt(layout, art, size, Font(fonts, _FONTS.index("body")))
    layout["home"] = {}
    stops, map_art = tour_art.map()
    layout["tour"] |= stops
    drawn: dict[str, Art] = {
        "tour": map_art,
        "holes": tour_art.holes(SimpleNamespace(**layout["holes"])),
        "table": table_art.all(),
        "pages": {"templates": diagrams.templates},
        "result": course.scenery(SimpleNamespace(**layout["result"]), art),
        "home": course.home(SimpleNamespace(**layout["result"]), art),
        "celebration": course.fireworks(art),
    }
    entries = {"@" + name: _section(layout[name], drawn.get(name, {})) for name in layout}
    entries |= {"@" + name: _section(*section) for name, section in tour_art.courses(texts).items()}
    for words, headline in course.headlines(art).items():
        entries[words.replace(" ", "-")] = (headline, b"")
    entries["champion"] = (tour_art.champion(), b"")
    entries |= {key: (text.encode("ascii"), b"") for key, text in texts.items()}
    return {f"fonts-{width}x{height}.bin": fonts, f"texts-{width}x{height}.bin": _indexed(entries)}


def bake_all() -> dict[str, bytes]:
    """The files for every layout, by name."""
    return {name: data for size in FILES for name, data in _bake(size).items()}


def bake_outlines() -> bytes:
    """The script that has the outlines of the site's layouts."""
    outlines = Outlines()
    for size in PAGE_SIZES:
        with glyphs.recorded_pictures() as pictures:
            _bake(size)
        for data, figures in pictures.items():
            outlines.add_picture(data, figures)
        fonts = _fonts(SimpleNamespace(**read_layout(size)["art"]))
        starts = struct.unpack_from(f"<{len(fonts)}H", glyphs.pack_fonts(fonts))
        for start, font in zip(starts, fonts, strict=True):
            outlines.add_font("{}x{}".format(*size), start, font)
    return outlines.script()
