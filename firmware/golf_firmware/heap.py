"""Keeping MicroPython's heap roomy and quick. None of this is for CPython.

Its allocator takes the lowest place that fits, and never moves anything. Opening a file needs
over a kilobyte in one piece, so some stretch of the heap must stay clear of lasting things.
"""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SCREENS = "golf_firmware.screens"
_RESIDENT = ("table", "menu", "choices", "deals")
_UNPACK = "golf_core.unpack"
_STRETCH_WORDS = 400  # more than fit in the holes between pieces of code
_CLEAR_BYTES = 12_000
_LEAST_GARBAGE = 4000
_ROOMY_BYTES = 32_000


def unload_rare_code() -> None:
    """Give back what it takes, once nothing is using it. Its next use imports it again."""
    for name in [name for name in sys.modules if name.startswith(_SCREENS + ".")]:
        if name[len(_SCREENS) + 1 :] not in _RESIDENT:
            _unload(name)
    if _UNPACK in sys.modules:
        _unload(_UNPACK)


def _unload(name: str) -> None:
    package, short = name.rsplit(".", 1)
    del sys.modules[name]
    delattr(sys.modules[package], short)


def tidy(floor: int) -> int:
    """Collect now, rather than in the middle of a move.

    The floor is the address where what was loaded at power-on ends. Give 0, and from then on
    what this last returned.
    """
    collector: Any = gc
    collector.collect()
    # Left alone, it next collects when the heap is full, with lasting things strewn to the top.
    free = collector.mem_free()
    collector.threshold(max(free - _CLEAR_BYTES, _LEAST_GARBAGE))
    if free < _ROOMY_BYTES:
        return floor
    # It searches from its lowest free block, and only one-block objects move that mark. With room
    # to spare, plug the holes below the floor with such garbage, or each larger object scans them
    # all: 6 ms a move. Plugging above the floor would drive lasting things ever higher.
    floor = floor or id((0,) * _STRETCH_WORDS)
    last = 0
    while last < (at := id(((((last,),),),))) < floor:  # four at a time
        last = at
    return floor
