"""Board profiles by name, or from a user's TOML file, checked against what an RP2040 can do."""

import difflib
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from golf_firmware.boards import BOARDS
from golf_firmware.layout import SIZES
from golf_tools.errors import UsageError
from golf_tools.files import read_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Board = dict[str, Any]

_PINS = ("sck", "mosi", "dc", "cs", "reset", "backlight", "sound", "battery")
_NUMBERS = {"spi": (0, 1), "spi_mode": (0, 3), "madctl": (0, 255), "baud": (1_000_000, 62_500_000)}
_PAIRS = ("size", "offset", "battery_mv")
_KEYS = ("base", "title", "invert", "buttons", *_PINS, *_NUMBERS, *_PAIRS)
_REQUIRED = ("size", "spi", "sck", "mosi", "dc", "buttons")
_DIRECTIONS = {"up", "down", "left", "right"}
_BUTTONS = ("a", "b", "x", "y", "up", "down", "left", "right", "press")
# Where each size of glass lies in the RAM: first row, first column, rows, columns.
GLASS = {(240, 240): (0, 0, 240, 240), (320, 240): (0, 0, 320, 240), (240, 135): (40, 52, 240, 135)}


class _Wrong(Exception):
    pass


def find_board(name: str) -> Board:
    if name.lower() in BOARDS:
        return BOARDS[name.lower()]
    if not (name.lower().endswith(".toml") or Path(name).is_file()):
        raise UsageError(
            f"no board called {name!r}: choose from {', '.join(BOARDS)}, or a TOML file"
        )
    try:
        return _profile(tomllib.loads(read_text(name)), Path(name).stem)
    except ValueError as error:  # which is all that tomllib raises for an enormous number
        raise UsageError(f"{name} is not valid TOML: {error}") from None
    except _Wrong as error:
        raise UsageError(f"{name}: {error}") from None


def _check_names(names: Iterable[str], known: Iterable[str], what: str) -> None:
    known = list(known)
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name.lower(), known, 1)
            cure = f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(known)}"
            raise _Wrong(f"unknown {what} {name!r}: {cure}")


def _profile(given: dict[str, Any], title: str) -> Board:
    _check_names(given, _KEYS, "key")
    base = {}
    if "base" in given:
        _check_names([str(given["base"])], BOARDS, "base")
        base = BOARDS[given.pop("base")]
    board = {"madctl": 0x70, **base, "title": title, **given}
    for key in _REQUIRED:
        if key not in board:
            raise _Wrong(f"the key {key!r} is missing")
    _check_types(board)
    _check_buttons(board["buttons"])
    _check_pins(board)
    if "cs" not in board:  # with no chip select, the controller only follows mode 3
        board.setdefault("spi_mode", 3)
    _place_glass(board, "offset" in given)
    return board


def _check_number(key: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise _Wrong(f"{key} is {value!r}, but must be a whole number from {least} to {most}")


def _check_types(board: Board) -> None:
    for key, (least, most) in _NUMBERS.items():
        if key in board:
            _check_number(key, board[key], least, most)
    if board.get("spi_mode", 0) not in (0, 3):
        raise _Wrong("spi_mode must be 0 or 3")
    for key in _PAIRS:
        if key in board:
            if not isinstance(board[key], list) or len(board[key]) != 2:
                raise _Wrong(f"{key} must be two numbers, as in [240, 240]")
            for value in board[key]:
                _check_number(key, value, 0, 9900)
    if "battery_mv" in board and board["battery_mv"][0] >= board["battery_mv"][1]:
        raise _Wrong("battery_mv must be the empty voltage, then a higher full one")
    if not isinstance(board.get("invert", True), bool):
        raise _Wrong("invert must be true or false")
    if not isinstance(board["title"], str):
        raise _Wrong("title must be text in quotes")


def _check_buttons(buttons: object) -> None:
    if not isinstance(buttons, dict):
        raise _Wrong("buttons must be a [buttons] table of names and pins")
    for key in buttons:
        if key in _KEYS:
            raise _Wrong(f"{key!r} is not a button: move it above the [buttons] line")
    _check_names(buttons, _BUTTONS, "button")
    names = set(buttons) - ({"press"} if "up" in buttons else set())
    if names not in (set("abxy"), set("ab") | _DIRECTIONS, set("abxy") | _DIRECTIONS):
        raise _Wrong(
            "the buttons must be a, b, x and y; "
            "or up, down, left and right with a and b or all four"
        )


def _check_pins(board: Board) -> None:
    pins = {key: board[key] for key in _PINS if key in board}
    pins |= {f"buttons.{name}": pin for name, pin in board["buttons"].items()}
    users: dict[int, str] = {}
    for key, pin in pins.items():
        _check_number(key, pin, 0, 29)
        if pin in users:
            raise _Wrong(f"GP{pin} is used twice: for {users[pin]} and for {key}")
        users[pin] = key
    bus = board["spi"]
    for key, function in (("sck", 2), ("mosi", 3)):
        able = [pin for pin in range(30) if pin & 3 == function and pin >> 3 & 1 == bus]
        if board[key] not in able:
            choices = ", ".join(map(str, able))
            raise _Wrong(f"GP{board[key]} cannot be {key} of SPI {bus}: use one of {choices}")
    if pins.get("battery", 26) < 26:
        raise _Wrong(f"GP{pins['battery']} cannot read the battery: use 26 to 29")
    if "sound" in pins and "backlight" in pins and (pins["sound"] ^ pins["backlight"]) & 14 == 0:
        raise _Wrong("sound and backlight share a PWM slice: move one of them to another pin")


def _place_glass(board: Board, offset_given: bool) -> None:
    width, height = board["size"]
    if (width, height) not in SIZES:
        sizes = ", ".join(str(list(size)) for size in SIZES)
        raise _Wrong(f"there is no layout for size {board['size']}: choose from {sizes}")
    madctl = board["madctl"]
    swapped = madctl & 0x20
    if width != height and not swapped:
        raise _Wrong("madctl must have bit 0x20 set, to lay this panel on its side")
    if not offset_given:
        row, column, rows, columns = GLASS[width, height]
        row = 320 - rows - row if madctl & 0x80 else row
        column = 240 - columns - column if madctl & 0x40 else column
        board["offset"] = [row, column] if swapped else [column, row]
    x, y = board["offset"]
    if x + width > (320 if swapped else 240) or y + height > (240 if swapped else 320):
        raise _Wrong(f"offset {board['offset']} puts the picture outside the controller's RAM")
