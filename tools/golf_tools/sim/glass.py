"""What a board's glass does with its controller's RAM, whatever the firmware believes."""

from typing import NamedTuple

from golf_tools.profiles import Profile
from golf_tools.profiles.display import BGR, COLUMN_ORDER, ROW_ORDER, SWAP
from golf_tools.sim.controllers import inverts


class Glass(NamedTuple):
    """The visible area of a panel, and the controller behind it."""

    rows: range  # those of the RAM that the glass shows
    columns: range
    across: str  # what changes to the right: "+row" if the row rises, "-column" if the column falls
    down: str  # and what changes downward
    inverted: bool = True  # it shows true colours only after INVON, as IPS glass does
    bgr: bool = False
    controller: str = "st7789"
    ram: tuple[int, int] = (320, 240)  # rows and columns


# The rows and columns that the commonest sizes of glass show.
_SQUARE = (range(240), range(240))
_WIDE = (range(320), range(240))
_SHORT = (range(40, 280), range(52, 187))

# From how each maker's own driver shows an upright picture. See docs/boards.md.
GLASSES = {
    "waveshare-1.3": Glass(*_SQUARE, "+row", "-column"),
    "waveshare-1.14": Glass(*_SHORT, "+row", "-column"),
    "waveshare-2": Glass(*_WIDE, "+row", "-column"),
    "display-pack": Glass(*_SHORT, "+row", "-column"),
    "display-pack-2": Glass(*_WIDE, "+row", "-column"),
    "picosystem": Glass(*_SQUARE, "+column", "+row"),
    "picopad": Glass(*_WIDE, "+row", "-column"),
    "waveshare-1.44": Glass(
        range(1, 129),
        range(2, 130),
        "+row",
        "-column",
        inverted=False,
        bgr=True,
        controller="st7735",
        ram=(132, 132),
    ),
    "sprig": Glass(
        range(160),
        range(128),
        "+row",
        "-column",
        inverted=False,
        controller="st7735",
        ram=(160, 128),
    ),
    "picoboy-color": Glass(range(20, 300), range(240), "-column", "-row"),
    "explorer-base": Glass(*_SQUARE, "+column", "+row"),
    "pico-game-boy": Glass(*_SQUARE, "+column", "+row"),
    "picocalc": Glass(
        range(320), range(320), "-column", "+row", bgr=True, controller="ili9488", ram=(480, 320)
    ),
    "waveshare-touch-2.8": Glass(*_WIDE, "+row", "-column"),
}


def glass_of(profile: Profile) -> Glass:
    """A panel that is not listed here is taken to be just as its profile says."""
    if profile.get("name") in GLASSES:
        return GLASSES[profile["name"]]
    return _as_described(profile)


def _shown(start: int, length: int, ram_length: int, *, backwards: bool) -> range:
    """The rows or columns of the RAM that an offset and a length address."""
    if backwards:
        start = ram_length - start - length
    return range(start, start + length)


def _as_described(profile: Profile) -> Glass:
    madctl = profile["madctl"]
    rows_backwards = bool(madctl & ROW_ORDER)
    columns_backwards = bool(madctl & COLUMN_ORDER)
    row_way = "-row" if rows_backwards else "+row"
    column_way = "-column" if columns_backwards else "+column"
    # A profile gives these as x and y. With SWAP, x counts the RAM's rows and not its columns.
    offset, size, ram = profile["offset"], profile["size"], profile["ram"]
    row, column = (0, 1) if madctl & SWAP else (1, 0)
    across, down = (row_way, column_way) if madctl & SWAP else (column_way, row_way)
    tuning = {code: bytes(data) for code, *data in profile["tuning"]}
    return Glass(
        rows=_shown(offset[row], size[row], ram[row], backwards=rows_backwards),
        columns=_shown(offset[column], size[column], ram[column], backwards=columns_backwards),
        across=across,
        down=down,
        inverted=profile["invert"] != inverts(profile["controller"], tuning),
        bgr=bool(madctl & BGR),
        controller=profile["controller"],
        ram=(ram[row], ram[column]),
    )
