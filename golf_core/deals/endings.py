"""The endings of Practice. They stay in flash and are read one at a time.

`pico-golf practice build` finds them, and docs/solver.md has the format.
"""

from collections import namedtuple
from struct import calcsize, unpack

from golf_core.errors import GolfError

WHOLE_RUN = "whole-run"
QUEENS_AND_TWOS = "queens-and-twos"
COLUMNS_ALIVE = "columns"
SHORTER_RUN = "shorter-run"
HOLD_BACK = "hold-back"
THEMES = (WHOLE_RUN, QUEENS_AND_TWOS, COLUMNS_ALIVE, SHORTER_RUN, HOLD_BACK)
PER_THEME = 15
COUNT = 75
RULES = "standard"
# On a board `__file__` is the bundle's, and the build puts the endings beside that.
PATH = __file__[: max(__file__.rfind("/"), __file__.rfind("\\")) + 1] + "endings.bin"

# A record has the deal, the key card, how many moves lead to the position, and then all the moves.
# Each written move is also a hexadecimal digit, so a byte holds two.
RECORD = "<IBB26s"

# `moves` lead from the deal to the position, and `solution` from there to the clear. `key_card` is
# the card on the table that the ending's idea is about.
Ending = namedtuple("Ending", "number theme deal rules moves solution key_card")


def from_record(number: int, record: bytes) -> Ending:
    deal, key_card, made, packed = unpack(RECORD, record)
    line = packed.hex().rstrip("0")
    theme = THEMES[(number - 1) // PER_THEME]
    return Ending(number, theme, deal, RULES, line[:made], line[made:], key_card)


def ending(number: int) -> Ending:
    """They are numbered from 1, theme by theme, and each theme runs from easy to hard."""
    if not 1 <= number <= COUNT:
        raise GolfError(f"no ending {number}: an ending is a number from 1 to {COUNT}")
    size = calcsize(RECORD)
    with open(PATH, "rb") as file:
        file.seek((number - 1) * size)
        record = file.read(size)
    if len(record) < size:
        raise OSError("the endings are damaged")
    return from_record(number, record)
