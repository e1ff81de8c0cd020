"""Which of the firmware's names a board may know by an alias."""

import ast
from pathlib import Path

from golf_firmware.gfx.layout import Layout
from golf_tools.build.linker.aliases import choose_aliases, identifiers
from golf_tools.build.linker.bundles import Bundles
from golf_tools.files import tomllib
from golf_tools.layouts import SIZES, read_sections
from golf_tools.paths import MAIN


def _layout_keys() -> set[str]:
    """They become attributes as a layout is read. Every layout has the same ones."""
    width, height = min(SIZES)
    sections = read_sections()
    layout = Layout(width, height)
    return {key for name in sections if name != "art" for key in vars(layout.spots(name))}


def aliases_for(linked: Bundles, public: set[str]) -> dict[str, str]:
    """`linked` must hold every board's modules. Outsiders may use the `public` ones."""
    rom = tomllib.loads(Path(__file__).with_name("rom_names.toml").read_text("utf-8"))
    keep = {*rom["others"].split(), *_layout_keys(), *identifiers(ast.parse(MAIN.read_bytes()))}
    keep.update(part for bundle in linked.members() for part in bundle.split("."))
    for module in public:
        names = identifiers(ast.parse(linked.code_of(module)))
        keep.update(name for name in names if not name.startswith("_"))
    return choose_aliases(linked.whole(), rom["spare"].split(), keep)
