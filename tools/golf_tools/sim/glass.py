"""What a board's glass does with its controller's RAM, whatever the firmware believes."""

from typing import NamedTuple

from golf_tools.profiles import Profile


class Glass(NamedTuple):
    """The RAM has 320 rows of 240 columns."""

    rows: range  # those that the glass shows
    columns: range
    across: str  # which way they count as the player looks to the right: such as "+row"
    down: str
    inverted: bool = True  # it shows true colours only after INVON, as IPS glass does
    bgr: bool = False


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
}


def glass_of(profile: Profile) -> Glass:
    """Of a panel that is not listed here, nothing is known but what its profile says."""
    if profile.get("name") in GLASSES:
        return GLASSES[profile["name"]]
    madctl = profile["madctl"]
    spans = [
        range(at, at + size) for at, size in zip(profile["offset"], profile["size"], strict=True)
    ]
    rows, columns = spans if madctl & 0x20 else spans[::-1]
    row, column = "+row", "+column"
    if madctl & 0x80:
        row, rows = "-row", range(320 - rows.stop, 320 - rows.start)
    if madctl & 0x40:
        column, columns = "-column", range(240 - columns.stop, 240 - columns.start)
    across, down = (row, column) if madctl & 0x20 else (column, row)
    return Glass(rows, columns, across, down, profile["invert"], bool(madctl & 0x08))
