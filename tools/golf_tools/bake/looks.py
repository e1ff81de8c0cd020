"""How each course of the Tour looks: its colours, and the skylines of its far and near hills."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

# For each column of pixels, how high the land stands there, from 0 to 1. Its arguments are how far
# across each column is, from 0 to 1, and the picture's width in multiples of its height.
Heights = NDArray[np.float64]
Skyline = Callable[[Heights, float], Heights]


class Look(NamedTuple):
    """Colours are 0xRRGGBB."""

    sky: tuple[int, int]  # from the top down. It is pale, since words are written on it.
    dusk: tuple[int, int]  # the sky behind the table's cards, which must stand out from it
    felt: int
    far: int
    near: int
    far_skyline: Skyline
    near_skyline: Skyline


def _joined(*points: tuple[float, float]) -> Skyline:
    """Straight lines through these points."""
    across, heights = zip(*points, strict=True)
    return lambda along, _: np.interp(along, across, heights)


def _waves(count: float, start: float, low: float = 0.15, high: float = 0.95) -> Skyline:
    def skyline(along: Heights, _: float) -> Heights:
        turn = along * count * 2 * np.pi + start
        return low + (high - low) * (0.5 + 0.33 * np.sin(turn) + 0.17 * np.sin(turn * 1.9 + 1))

    return skyline


def _row(outline: Callable[[Heights], Heights], *things: tuple[float, float]) -> Skyline:
    """Things of one outline, each given as its place and its height.

    The outline gives the height at a distance from the middle, for a thing that is 1 high.
    """

    def skyline(along: Heights, aspect: float) -> Heights:
        each = [size * outline(abs(along - at) * aspect / size) for at, size in things]
        return np.clip(np.max(each, axis=0), 0, 1)

    return skyline


def _crown(off: Heights) -> Heights:
    return np.sqrt(np.maximum(1 - (off / 0.85) ** 2, 0))


def _pine(off: Heights) -> Heights:
    return 1 - off * 2.6


def _peak(off: Heights) -> Heights:
    return 1 - off * 0.7


def _rock(off: Heights) -> Heights:
    return np.minimum(1, 2.2 - off * 2.4)


def _island(off: Heights) -> Heights:
    return np.exp(-((off / 1.3) ** 2))


def _tower(off: Heights) -> Heights:
    """It has battlements."""
    return np.where(off > 0.5, 0, np.where((off > 0.1) & (off < 0.3), 0.82, 1))


def _spire(off: Heights) -> Heights:
    return np.where(off > 0.26, 0, 1 - off * 1.7)


def _together(*skylines: Skyline) -> Skyline:
    return lambda along, aspect: np.max([each(along, aspect) for each in skylines], axis=0)


_SEA = _joined((0, 0.18), (1, 0.18))
_HEDGES = _row(_crown, (0.03, 0.5), (0.08, 0.6), (0.13, 0.45), (0.88, 0.4), (0.95, 0.6))
_WILLOWS = _row(_crown, (0.04, 1), (0.16, 0.8), (0.27, 0.5), (0.82, 0.6), (0.94, 1))
_MAPLES = _row(
    _crown, (0.01, 0.8), (0.09, 1), (0.18, 0.7), (0.26, 0.5), (0.8, 0.5), (0.88, 0.9), (0.97, 0.8)
)
_PINES = _row(_pine, *[(n / 26, 0.6 + 0.2 * (n * 2 % 3)) for n in (*range(9), *range(20, 27))])
_ROCKS = _row(_rock, (0.05, 0.55), (0.14, 0.3), (0.92, 0.45))
_DUNES = _joined(
    (0, 0.5), (0.1, 0.85), (0.16, 0.6), (0.3, 0.35), (0.42, 0.6), (0.5, 0.35), (0.68, 0), (1, 0)
)
_RIDGE = _joined((0, 0.4), (0.2, 0.7), (0.36, 1), (0.55, 0.55), (0.68, 0.8), (1, 0.3))
_MESAS = _together(_row(_rock, (0.12, 0.9), (0.2, 0.9), (0.46, 0.5), (0.84, 1)), _SEA)
_VALLEY = _joined((0, 1), (0.14, 0.9), (0.42, 0.15), (0.56, 0.1), (0.84, 0.8), (1, 0.95))
_ISLANDS = _row(_island, (0.14, 1), (0.32, 0.5), (0.84, 0.75))
_CASTLE = _together(
    _row(_tower, (0.16, 1), (0.3, 1)),
    _joined((0, 0.2), (0.1, 0.35), (0.16, 0.6), (0.3, 0.6), (0.42, 0.25), (0.8, 0.15), (1, 0.5)),
)
_PEAKS = _row(_peak, (0.06, 0.8), (0.2, 1), (0.34, 0.65), (0.5, 0.4), (0.74, 0.75), (0.9, 1))
_VOLCANO = _joined(
    (0, 0.2), (0.08, 0.35), (0.19, 1), (0.22, 0.85), (0.26, 1), (0.42, 0.3), (0.7, 0.15), (1, 0.45)
)
_PALACE = _together(
    _row(_spire, (0.1, 0.7), (0.16, 1), (0.22, 0.85), (0.28, 0.6), (0.84, 0.75), (0.9, 0.95)),
    _waves(1.4, 0.4, 0.1, 0.45),
)

# In the order of the courses.
LOOKS = (
    Look(
        (0x78C4F4, 0xE4F4E0),
        (0x24548C, 0x386CA0),
        0x346418,
        0x94D07C,
        0x3C9448,
        _waves(1.5, 0.5),
        _HEDGES,
    ),
    Look(
        (0x90D0E0, 0xE8F8F0),
        (0x2C4C70, 0x4C6C90),
        0x0C645C,
        0x84C4B4,
        0x20806C,
        _waves(2.6, 2, 0.3, 0.7),
        _WILLOWS,
    ),
    Look((0x58C0F0, 0xFFF0D0), (0x1C5C78, 0x24748C), 0x10548C, 0xE8C888, 0x2890C8, _DUNES, _SEA),
    Look((0xA0C0D8, 0xE8F0F0), (0x385068, 0x587088), 0x1C4C3C, 0x84A8B0, 0x18543C, _RIDGE, _PINES),
    Look((0xF8B868, 0xFFF0C8), (0x80402C, 0xA05830), 0x80381C, 0xE08858, 0xA04828, _MESAS, _ROCKS),
    Look(
        (0xB8B0E8, 0xF8E8F0),
        (0x6C3860, 0x985474),
        0x503878,
        0xB498C8,
        0x705098,
        _waves(0.9, 4.2),
        _waves(4, 0, 0, 0.4),
    ),
    Look(
        (0x98C8E8, 0xFFE8C4), (0x30487C, 0x54689C), 0x6C5010, 0xE8A848, 0xC04820, _VALLEY, _MAPLES
    ),
    Look((0x48D0E8, 0xF0FFF0), (0x803458, 0xAC5060), 0x086074, 0x48B088, 0x10A8B8, _ISLANDS, _SEA),
    Look((0xB0B8C8, 0xF0E8D8), (0x544470, 0x7C6490), 0x404858, 0x8890A0, 0x505868, _CASTLE, _ROCKS),
    Look(
        (0x88B8E8, 0xC0DCFC),
        (0x104858, 0x287870),
        0x28487C,
        0xFCFCFF,
        0x5880B0,
        _PEAKS,
        _together(_SEA, _ROCKS),
    ),
    Look(
        (0xF09078, 0xFFE0A0),
        (0x302450, 0x74446C),
        0x782430,
        0xA86860,
        0x503038,
        _VOLCANO,
        _waves(6, 1, 0, 0.35),
    ),
    Look(
        (0xC0A0E8, 0xFFE8A0), (0x603470, 0x9C5868), 0x303070, 0x9880C8, 0x483880, _PALACE, _HEDGES
    ),
)
