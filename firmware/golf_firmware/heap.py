"""When to collect garbage on a board. None of this is for CPython.

MicroPython's allocator takes the lowest place that fits, and never moves anything. Opening a file
needs over a kilobyte in one piece, so some stretch of the heap must stay clear of lasting things.
"""

import gc

_STRETCH_WORDS = 2000  # more than fit in the holes between pieces of code
_CLEAR_BYTES = 12_000
_LEAST_GARBAGE = 4000
_ROOMY_BYTES = 32_000
_MOST_LITTER = 60  # pictures: a collection drops frames, so most animations go without
_MOST_RESTS = 50  # each counts as 80 bytes

# What is left to do after a collection. Each takes several ms, so a press may come between them.
_NOTHING = 0
_SET_THRESHOLD = 1
_PLUG_HOLES = 2


class Heap:
    def __init__(self) -> None:
        """Make it when the lasting code has loaded, and take the big blocks straight after."""
        self._litter = 0  # pictures and saves since the last collection
        self._rests = 0  # since the last collection
        self._next = _NOTHING
        self._floor = id((0,) * _STRETCH_WORDS)  # the address where the lasting code ends
        gc.collect()
        # Reading the save makes more garbage than there is room for, with lasting things among it.
        gc.threshold(gc.mem_free() // 4)

    def littered(self) -> None:
        """A picture has been drawn, or the game saved. Little else makes garbage."""
        self._litter += 1
        self._next = _NOTHING

    def rested(self) -> None:
        """The loop had nothing to do.

        Even that counts towards the threshold, since a call with a frame of over 11 words takes
        it from the heap. Collect now and then, so that the threshold is not reached in a move.
        """
        self._rests += 1
        if self._rests > _MOST_RESTS:
            self.littered()

    def tidy(self, animating: bool) -> bool:
        """Collect straight after a picture, when a press is least likely. True if it did anything.

        Call it only from functions with few variables and no `try`. A frame of over 11 words is
        on the heap, in a low hole that would open again as it returned.
        """
        if self._litter > (_MOST_LITTER if animating else 0):
            self._litter = self._rests = 0
            gc.collect()
            self._next = _SET_THRESHOLD
        elif self._next == _SET_THRESHOLD:
            # Otherwise the next collection waits for a full heap, with lasting things at its top.
            free = gc.mem_free()
            gc.threshold(max(free - _CLEAR_BYTES, _LEAST_GARBAGE))
            self._next = _PLUG_HOLES if free >= _ROOMY_BYTES else _NOTHING
        elif self._next == _PLUG_HOLES:
            self._plug_holes()
            self._next = _NOTHING
        else:
            return False
        return True

    def _plug_holes(self) -> None:
        """Fill the holes among the code with one-block garbage, which saves 3 ms a move.

        The allocator searches from its lowest free block, and only one-block objects move that
        mark. So each larger object would scan all the holes. Plugging above the floor would
        drive lasting things ever higher.
        """
        floor = self._floor
        last = 0
        while last < (at := id(((((last,),),),))) < floor:  # four at a time
            last = at
