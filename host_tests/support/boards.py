"""The built-in boards, and the few that stand for them all."""

import pytest

from golf_tools.layouts import PHONE_SIZES
from golf_tools.profiles import board_names, complete_profile, find_profile

BOARDS = {name: find_profile(name) for name in board_names()}
# Each layout and each control scheme, once.
KINDS = ("waveshare-1.3", "waveshare-1.14", "display-pack-2")
_LAID_OUT = (*KINDS, "waveshare-1.44", "sprig", "picocalc")
# Each controller, and glass with margins, with no backlight pin, and with its bus shared.
PANELS = (
    "display-pack",
    "waveshare-1.44",
    "sprig",
    "picocalc",
    "picoboy-color",
    "explorer-base",
    "waveshare-touch-2.8",
)
# Each size with each set of buttons, once.
CASES = {(*p["size"], *sorted(p["buttons"])): name for name, p in BOARDS.items()}

every_board = pytest.mark.parametrize("board", BOARDS)
every_kind = pytest.mark.parametrize("board", KINDS)
every_panel = pytest.mark.parametrize("board", PANELS)
every_case = pytest.mark.parametrize("board", CASES.values())


def home_wired(**keys):
    """A user's profile, with a stick and four buttons. A key of None is left out."""
    buttons = dict(zip(("up", "down", "left", "right", *"abxy"), range(2, 10), strict=True))
    given = {"spi": 0, "sck": 18, "mosi": 19, "dc": 20, "cs": 17, "reset": 21, "buttons": buttons}
    return complete_profile({k: v for k, v in (given | keys).items() if v is not None}, "home")


def phone(width, height):
    """What the browser shows: a touch panel, and the layout of just that size."""
    upright = {"madctl": 0x48} if width < height else {}
    touch = {"miso": 16, "cs": 6, "irq": 7}
    profile = home_wired(
        size=[width, height], controller="ili9488", buttons=None, touch=touch, **upright
    )
    return profile | {"layout": [width, height]}


PHONES = [pytest.param(phone(*size), id="phone-{}x{}".format(*size)) for size in PHONE_SIZES]

every_phone = pytest.mark.parametrize("board", PHONES)
every_kind_and_phone = pytest.mark.parametrize("board", [*KINDS, *PHONES])
every_layout_and_phone = pytest.mark.parametrize("board", [*_LAID_OUT, *PHONES])
