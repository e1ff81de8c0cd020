"""Cuts a roomy heap down to a board's, whatever the rig has taken of it."""

import gc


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
