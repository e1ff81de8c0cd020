"""A clear: the ball is holed, then fireworks and confetti. It is loaded only for that."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout, Spots
from golf_firmware.gfx.shapes import box, moved

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# The ball's hops: when each ends, how far it has then come and how high it went, in 16ths.
_HOPS = ((420, 10, 16), (600, 13, 4), (700, 14, 1), (900, 16, 0))
_HOLED_MS = 900
_FIREWORK_GAP_MS, _STAGE_MS = 220, 75
_PIECES = 8
_PIECE_MS = 900  # each is thrown twice
_STAGGER_MS = 35
CELEBRATION_MS = _HOLED_MS + 2 * _PIECE_MS + _PIECES * _STAGGER_MS
_COLOURS = (theme.RED, theme.GOLD, theme.BACK, theme.WHITE)


def _ball(spots: Spots, ms: int) -> bytes:
    (cup, ground), (left, top, _, _) = spots.cup, spots.course
    start, began, come = left + 8, 0, 0
    for ends, reached, height in _HOPS:
        if ms < ends:
            way = (ms - began) * 256 // (ends - began)
            x = start + ((cup - start) * (come * 256 + (reached - come) * way) >> 12)
            up = way * (256 - way) if began else 16384 - (way * way >> 2)
            return moved(spots.ball, x, ground + 1 - ((ground - top - 16) * height * up >> 18))
        began, come = ends, reached
    return b""


def _piece(spots: Spots, n: int, ms: int) -> bytes:
    throw, ms = divmod(ms - n * _STAGGER_MS, _PIECE_MS)
    if not 0 <= throw < 2:
        return b""
    (cup, ground), (left, top, width, _) = spots.cup, spots.course
    way, luck = ms * 256 // _PIECE_MS, n * 5 + throw * 7
    x = cup + ((left + 4 + luck % _PIECES * (width - 12) // (_PIECES - 1) - cup) * way >> 8)
    y = ground - ((ground - top - 2) * (11 + luck * 7 % 6) * way * (256 - way) >> 18)
    flat = abs((ms // 40 + n) % 6 - 3)  # it tumbles
    return box(x, y, 7 - flat, 4 + flat, _COLOURS[(n + throw) % len(_COLOURS)])


def celebration(layout: Layout, spots: Spots) -> "Callable[[int], list[bytes]]":
    """What gives its items at each ms. `spots` are the result's."""
    art = layout.spots("celebration")
    count = len(art.fireworks) // 2
    shown, stages = [b""] * (count + _PIECES), [-1] * count  # so that a frame makes little garbage

    def items(ms: int) -> list[bytes]:
        if ms < _HOLED_MS:
            shown[0] = _ball(spots, ms)
            return shown
        ms -= _HOLED_MS
        for n in range(count):
            stage = min((ms - n * _FIREWORK_GAP_MS) // _STAGE_MS, len(art.bursts))
            if stage > stages[n]:
                stages[n], shown[n] = stage, b""
                if stage < len(art.bursts):
                    x, y = art.fireworks[2 * n], art.fireworks[2 * n + 1]
                    shown[n] = moved(art.bursts[stage], x, y, _COLOURS[n % 3])
        for n in range(_PIECES):
            shown[count + n] = _piece(spots, n, ms)
        return shown

    return items
