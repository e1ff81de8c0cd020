"""The part of a profile that describes the panel: its controller, its glass and its layout."""

import re
from collections.abc import Sequence

from golf_tools.layouts import SIZES
from golf_tools.profiles.checks import Profile, Wrong, check_names, check_number
from golf_tools.profiles.controllers import CONTROLLERS

USUAL_CONTROLLER = "st7789"
# A base's values for these mean nothing to another controller.
CONTROLLER_KEYS = ("madctl", "invert", "baud", "offset", "tuning")
KEYS = ("controller", *CONTROLLER_KEYS)

ROW_ORDER, COLUMN_ORDER, SWAP, BGR = 0x80, 0x40, 0x20, 0x08  # MADCTL's bits
_LEAST, _MOST_LONG, _MOST_SHORT = 128, 480, 320  # pixels along a side of the glass
_SMALL_SQUARE = ("st7735", [128, 128])  # usually BGR, at row 1 and column 2 of a 132x132 RAM


def controller_named(name: object) -> str:
    """Ours for a maker's name, as "ST7789V2". A near miss is another chip, so gets no hint."""
    if not isinstance(name, str):
        raise Wrong('controller must be a name in quotes, as in "st7789"')
    for known in CONTROLLERS:
        if re.fullmatch(known + "([a-z]{1,2}[0-9]?)?", name.lower()):
            return known
    raise Wrong(f"unknown controller {name!r}: choose from {', '.join(CONTROLLERS)}")


def complete(profile: Profile) -> None:
    """Check it and fill in its defaults. `size` becomes the glass as the player holds it.

    It gains `ram`, the controller's width and height that way up, and `layout`, a size.
    """
    name = controller_named(profile.get("controller", USUAL_CONTROLLER))
    profile["controller"] = name
    kind = CONTROLLERS[name]
    if (name, profile["size"]) == _SMALL_SQUARE:
        profile.setdefault("madctl", kind.defaults["madctl"] | BGR)
    for key, value in kind.defaults.items():
        profile.setdefault(key, value)
    check_number("madctl", profile["madctl"], 0, 255)
    check_number("baud", profile["baud"], 1_000_000, kind.most_baud)
    if not isinstance(profile["invert"], bool):
        raise Wrong("invert must be true or false")
    settings = _read_tuning(profile.get("tuning", {}), kind.registers)
    profile["tuning"] = [*kind.unlock, *settings, *kind.lock]
    _turn_glass(profile)
    _place_glass(profile)
    width, height = profile["size"]
    fitting = [size for size in SIZES if size[0] <= width and size[1] <= height]
    if not fitting:
        raise Wrong(f"no layout fits size {profile['size']}")
    profile["layout"] = list(max(fitting, key=lambda size: size[0] * size[1]))


def _read_tuning(tuning: object, registers: dict[str, tuple[int, int, str]]) -> list[list[int]]:
    """Each setting as its register, then its data."""
    if not isinstance(tuning, dict):
        raise Wrong("tuning must be a [tuning] table of registers and their bytes")
    check_names(tuning, registers, "register")
    usual = {name: data for name, (_, _, data) in registers.items() if data}
    settings = []
    for name, data in (usual | tuning).items():
        register, size, _ = registers[name]
        if not isinstance(data, str) or not re.fullmatch(f"( *[0-9a-fA-F]{{2}}){{{size}}} *", data):
            length = "1 byte" if size == 1 else f"{size} bytes"
            raise Wrong(f"tuning.{name} must be hex in quotes, {length} long")
        settings.append([register, *bytes.fromhex(data)])
    return settings


def _turn_glass(profile: Profile) -> None:
    """Check `size`, and make it the width and then the height."""
    short, long = sorted(profile["size"])
    if short < _LEAST or short > _MOST_SHORT or long > _MOST_LONG:
        raise Wrong(
            f"size is {profile['size']}, but must be "
            f"from [{_LEAST}, {_LEAST}] to [{_MOST_LONG}, {_MOST_SHORT}], either way round"
        )
    if profile["madctl"] & SWAP:
        profile["size"] = [long, short]
    elif profile["size"] != [short, long]:
        raise Wrong(
            "madctl must have bit 0x20 set, to lay this panel on its side: "
            f"to play upright, write size = [{short}, {long}]"
        )


def _usual_place(profile: Profile, ram: tuple[int, int]) -> tuple[int, int]:
    """The glass's first column and row, counted in the directions that the profile's MADCTL gives.

    Glass is centred in the RAM, except that square glass starts at the top.
    """
    columns, rows = sorted(profile["size"])
    spare_columns = ram[0] - columns
    spare_rows = ram[1] - rows
    if (profile["controller"], profile["size"]) == _SMALL_SQUARE:
        column, row = 2, 1
    else:
        column = spare_columns // 2
        row = 0 if rows == columns else spare_rows // 2
    if profile["madctl"] & COLUMN_ORDER:
        column = spare_columns - column
    if profile["madctl"] & ROW_ORDER:
        row = spare_rows - row
    return column, row


def _turned(pair: Sequence[int], madctl: int) -> list[int]:
    """The RAM's column and row as x and y, or the reverse."""
    return list(reversed(pair) if madctl & SWAP else pair)


def _place_glass(profile: Profile) -> None:
    """Fill in `offset` and `ram`, from the first of the controller's RAMs that holds the glass."""
    madctl = profile["madctl"]
    name = profile["controller"]
    columns, rows = sorted(profile["size"])
    rams = [ram for ram in CONTROLLERS[name].rams if columns <= ram[0] and rows <= ram[1]]
    if not rams:
        most = list(reversed(CONTROLLERS[name].rams[-1]))
        raise Wrong(f"size {profile['size']} is too large: controller {name!r} drives up to {most}")
    for ram in rams:
        if "offset" in profile:
            column, row = _turned(profile["offset"], madctl)
        else:
            column, row = _usual_place(profile, ram)
        if 0 <= column <= ram[0] - columns and 0 <= row <= ram[1] - rows:
            profile["offset"] = _turned((column, row), madctl)
            profile["ram"] = _turned(ram, madctl)
            return
    raise Wrong(f"offset {profile['offset']} puts the picture outside the controller's RAM")
