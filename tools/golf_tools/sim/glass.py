"""What a board's glass does with its controller's RAM, whatever the firmware believes."""

from typing import NamedTuple

from golf_tools.profiles import Profile
from golf_tools.profiles.display import BGR, COLUMN_ORDER, ROW_ORDER, SWAP
from golf_tools.sim.controllers import inverts


class Glass(NamedTuple):
    rows: range  # those of the RAM that the glass shows
    columns: range
    across: str  # which way they count as the player looks to the right: such as "+row"
    down: str
    inverted: bool = True  # it shows true colours only after INVON, as IPS glass does
    bgr: bool = False
    controller: str = "st7789"
    ram: tuple[int, int] = (320, 240)  # rows and columns


_SQUARE, _WIDE, _SHORT = (
    (range(240), range(240)),
    (range(320), range(240)),
    (range(40, 280), range(52, 187)),
)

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
        range(1, 129), range(2, 130), "+row", "-column", False, True, "st7735", (132, 132)
    ),
    "sprig": Glass(range(160), range(128), "+row", "-column", False, False, "st7735", (160, 128)),
    "picoboy-color": Glass(range(20, 300), range(240), "-column", "-row"),
    "explorer-base": Glass(*_SQUARE, "+column", "+row"),
    "pico-game-boy": Glass(*_SQUARE, "+column", "+row"),
    "picocalc": Glass(range(320), range(320), "-column", "+row", True, True, "ili9488", (480, 320)),
    "waveshare-touch-2.8": Glass(*_WIDE, "+row", "-column"),
}


def glass_of(profile: Profile) -> Glass:
    """Of a panel that is not listed here, nothing is known but what its profile says."""
    if profile.get("name") in GLASSES:
        return GLASSES[profile["name"]]
    madctl = profile["madctl"]
    spans = [
        range(at, at + size) for at, size in zip(profile["offset"], profile["size"], strict=True)
    ]
    order = 1 if madctl & SWAP else -1
    (rows, columns), (all_rows, all_columns) = spans[::order], profile["ram"][::order]
    row, column = "+row", "+column"
    if madctl & ROW_ORDER:
        row, rows = "-row", range(all_rows - rows.stop, all_rows - rows.start)
    if madctl & COLUMN_ORDER:
        column, columns = "-column", range(all_columns - columns.stop, all_columns - columns.start)
    across, down = (row, column)[::order]
    controller, bgr = profile["controller"], bool(madctl & BGR)
    tuning = {code: bytes(data) for code, *data in profile["tuning"]}
    inverted = profile["invert"] != inverts(controller, tuning)
    return Glass(rows, columns, across, down, inverted, bgr, controller, (all_rows, all_columns))
