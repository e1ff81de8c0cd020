"""Reads the layouts: base.toml, with each size's own file laid over it.

The top of base.toml describes the files and their formulas.
"""

from pathlib import Path
from types import SimpleNamespace
from typing import Any

from golf_tools.files import tomllib
from golf_tools.paths import LAYOUTS

Size = tuple[int, int]
Sections = dict[str, dict[str, Any]]

_BASE = LAYOUTS / "base.toml"
_PARTS = ("font", "x", "y", "align")  # of a text's place


def _files_in(folder: Path) -> dict[Size, Path]:
    files = {}
    for path in sorted(folder.glob("*.toml")):
        if path != _BASE:
            width, height = path.stem.split("x")
            files[int(width), int(height)] = path
    return files


_BOARD_FILES = _files_in(LAYOUTS)
_PHONE_FILES = _files_in(LAYOUTS / "phone")
FILES = _BOARD_FILES | _PHONE_FILES
SIZES = list(_BOARD_FILES)
PHONE_SIZES = list(_PHONE_FILES)  # only the browser shows these


def read_sections(path: Path = _BASE) -> Sections:
    """One file as it is written."""
    return tomllib.loads(path.read_text("utf-8"))


def read_layout(size: Size) -> Sections:
    """Every key of the layout for this size, with its formulas worked out."""
    return work_out(lay_over(read_sections(), read_sections(FILES[size])), size)


def lay_over(base: Sections, own: Sections) -> Sections:
    """The base, with a size's own values in place of its. A text's place may be given in part."""
    layout = {name: dict(section) for name, section in base.items()}
    for name, section in own.items():
        for key, value in section.items():
            if key not in base.get(name, {}):
                raise ValueError(f"{name}.{key} is not in base.toml")
            if isinstance(value, dict):
                _check_parts(value, f"{name}.{key}")
                value = base[name][key] | value
            layout[name][key] = value
    return layout


def _check_parts(place: dict[str, Any], name: str) -> None:
    for part in place:
        if part not in _PARTS:
            raise ValueError(f"{name}.{part} is not one of {', '.join(_PARTS)}")


def work_out(layout: Sections, size: Size) -> Sections:
    """Replace each formula by its value, from the top of the file down."""
    names = _page_names(layout["page"], size)
    worked: Sections = {}
    for name, section in layout.items():
        worked[name] = {}
        names[name] = SimpleNamespace()
        for key, written in section.items():
            value = _value(written, names)
            worked[name][key] = value
            # A later formula reaches a text's place with dots too, as in `table.par.x`.
            dotted = SimpleNamespace(**value) if isinstance(value, dict) else value
            setattr(names[name], key, dotted)
    return worked


def _page_names(page: dict[str, int], size: Size) -> dict[str, Any]:
    """What every formula may use."""
    width, height = size
    return page | {
        "width": width,
        "height": height,
        "centre": width // 2,
        "middle": height // 2,
        "top": page["bar"],
        "bottom": height - page["bar"],
        "centre_of": _centre_of,
    }


def _centre_of(rectangle: list[int]) -> int:
    x, _, width, _ = rectangle
    return x + width // 2


def _value(written: Any, names: dict[str, Any]) -> Any:
    if isinstance(written, dict):
        return {"align": "left"} | {part: _value(written[part], names) for part in written}
    if isinstance(written, list):
        return [_value(item, names) for item in written]
    if isinstance(written, str) and written.startswith("="):
        # Layouts are part of the source. No user's file is read here.
        return eval(written.removeprefix("="), {}, names)
    return written
