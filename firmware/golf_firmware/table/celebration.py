"""A clear: the ball is holed, then fireworks and confetti. It is loaded only for that.

A `way` is how far something has come, in 256ths.
"""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout, Spots
from golf_firmware.gfx.shapes import box, moved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The ball's hops: when each ends, how far it has then come and how high it went, in 16ths.
_HOPS = ((420, 10, 16), (600, 13, 4), (700, 14, 1), (900, 16, 0))
_HOLED_MS = 900
_FIREWORK_GAP_MS = 220
_STAGE_MS = 75  # of a firework's burst
_PIECES = 8  # of confetti
_PIECE_MS = 900  # each is thrown twice
_STAGGER_MS = 35
CELEBRATION_MS = _HOLED_MS + 2 * _PIECE_MS + _PIECES * _STAGGER_MS
_COLOURS = (theme.RED, theme.GOLD, theme.BACK, theme.WHITE)


def _ball(spots: Spots, ms: int) -> bytes:
    cup, ground = spots.cup
    left, top, _, _ = spots.course
    start = left + 8
    began_ms = came = 0  # when the last hop ended, and how far it had come
    for ends_ms, comes, height in _HOPS:
        if ms < ends_ms:
            way = (ms - began_ms) * 256 // (ends_ms - began_ms)
            x = start + (cup - start) * (came * 256 + (comes - came) * way) // (16 * 256)
            # In 16,384ths of the hop's height. The first hop is only a fall, from the sky.
            up = way * (256 - way) if began_ms else 16384 - way * way // 4
            y = ground + 1 - (ground - top - 16) * height * up // (16 * 16384)
            return moved(spots.ball, x, y)
        began_ms = ends_ms
        came = comes
    return b""


def _piece(spots: Spots, number: int, ms: int) -> bytes:
    """One piece of confetti, thrown up from the cup."""
    throw, flown_ms = divmod(ms - number * _STAGGER_MS, _PIECE_MS)
    if not 0 <= throw < 2:
        return b""
    cup, ground = spots.cup
    left, top, width, _ = spots.course
    way = flown_ms * 256 // _PIECE_MS
    luck = number * 5 + throw * 7  # which scatters the pieces, the same way every time
    lands_at = left + 4 + (luck % _PIECES) * (width - 12) // (_PIECES - 1)
    height = 11 + (luck * 7) % 6  # in 16ths
    x = cup + (lands_at - cup) * way // 256
    y = ground - (ground - top - 2) * height * way * (256 - way) // (16 * 16384)
    flat = abs((flown_ms // 40 + number) % 6 - 3)  # it tumbles
    return box(x, y, 7 - flat, 4 + flat, _COLOURS[(number + throw) % len(_COLOURS)])


def celebration(layout: Layout, spots: Spots) -> "Callable[[int], list[bytes]]":
    """A function that gives the items for each ms. `spots` are the result's."""
    art = layout.spots("celebration")
    fireworks = len(art.fireworks) // 2
    # These are kept between frames, so that a frame makes little garbage.
    shown = [b""] * (fireworks + _PIECES)
    stages = [-1] * fireworks

    def items(ms: int) -> list[bytes]:
        if ms < _HOLED_MS:
            shown[0] = _ball(spots, ms)
            return shown
        ms -= _HOLED_MS
        last_stage = len(art.bursts)  # at which nothing is left
        for n in range(fireworks):
            if stages[n] == last_stage:
                continue
            stage = min((ms - n * _FIREWORK_GAP_MS) // _STAGE_MS, last_stage)
            if stage > stages[n]:
                stages[n] = stage
                shown[n] = b""
                if stage < last_stage:
                    x, y = art.fireworks[2 * n : 2 * n + 2]
                    shown[n] = moved(art.bursts[stage], x, y, ink=_COLOURS[n % 3])
        for n in range(_PIECES):
            shown[fireworks + n] = _piece(spots, n, ms)
        return shown

    return items
