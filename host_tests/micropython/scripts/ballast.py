"""Cuts a roomy heap down to a board's, whatever the rig has taken of it."""

import gc

_NAME_BYTES = 10  # of a pool: a pointer, a hash and a length, at the least


def take_pool_for_names():
    """Call before the game loads, so that the interpreter's seventh pool of names is the rig's.

    With the rig's names, and with aliases that only a board has in ROM, the game's would spill into
    it. On a board the game needs only the first four.
    """
    grown = count = 0
    while grown < 1280 * _NAME_BYTES:
        before, count = gc.mem_alloc(), count + 1
        getattr(gc, "n%d" % count, None)
        grown = gc.mem_alloc() - before


def leave(free):
    """Fills the heap until `free` bytes are left. Keep what it gives."""
    gc.threshold(-1)
    gc.collect()
    assert gc.mem_free() > free, "the rig has outgrown its heap"
    ballast = None
    while gc.mem_free() > free:
        for _ in range(8):  # one block each, so that the rig's holes are filled first
            ballast = (ballast,)
    return ballast
