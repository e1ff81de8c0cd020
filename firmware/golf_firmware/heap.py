"""The rules of MicroPython's heap, all in one place. None of this is for CPython.

Its allocator takes the lowest place that fits, and never moves anything. Opening a file needs
over a kilobyte in one piece, so some stretch of the heap must stay clear of lasting things.
"""

import gc
import sys

_PACKAGES = ("golf_core.", "golf_firmware.")
_STRETCH_WORDS = 400  # more than fit in the holes between pieces of code
_CLEAR_BYTES = 12_000
_LEAST_GARBAGE = 4000
_ROOMY_BYTES = 32_000
_MOST_LITTER = 60  # pictures: a collection drops frames, so most animations go without


def unload_functions(name: str, *owners: object) -> None:
    """Free a function of each of these classes or modules, once it has run for the only time."""
    for owner in owners:
        setattr(owner, name, None)  # a class keeps hold of what is deleted from it


class Heap:
    def __init__(self) -> None:
        """Make it when the lasting code has loaded, and take the big blocks straight after."""
        self._litter = 0  # pictures drawn since the last collection
        self._floor = 0  # the address where what was loaded at power-on ends
        self.keep_code()
        gc.collect()
        # Reading the save makes more garbage than there is room for, with lasting things among it.
        gc.threshold(gc.mem_free() // 4)

    def keep_code(self) -> None:
        """Whatever is loaded now stays loaded."""
        self._kept = list(sys.modules)

    def unload_code(self) -> None:
        """The rest is freed once nothing is using it. Its next use imports it again."""
        for name in list(sys.modules):
            if name not in self._kept and name.startswith(_PACKAGES):
                package, short = name.rsplit(".", 1)
                del sys.modules[name]
                delattr(sys.modules[package], short)

    def littered(self) -> None:
        """A picture has been drawn, which is what makes garbage."""
        self._litter += 1

    def tidy(self, animating: bool) -> bool:
        """Collect straight after a picture, when a press is least likely. True if it has.

        Call it only from functions with few variables and no `try`. A frame of over 11 words is
        on the heap, in a low hole that would open again as it returned.
        """
        if self._litter <= (_MOST_LITTER if animating else 0):
            return False
        self._litter = 0
        gc.collect()
        # Left alone, it next collects when the heap is full, with lasting things strewn to the top.
        free = gc.mem_free()
        gc.threshold(max(free - _CLEAR_BYTES, _LEAST_GARBAGE))
        if free < _ROOMY_BYTES:
            return True
        # It searches from its lowest free block, and only one-block objects move that mark. So fill
        # the holes below the floor with such garbage, or each larger object scans them all: 3 ms a
        # move. Plugging above the floor would drive lasting things ever higher.
        floor = self._floor = self._floor or id((0,) * _STRETCH_WORDS)
        last = 0
        while last < (at := id(((((last,),),),))) < floor:  # four at a time
            last = at
        return True
