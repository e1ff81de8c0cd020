"""The result's art: a golf hole, and the headlines that stand in its sky."""

import math
from collections.abc import Callable
from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray

from golf_firmware.gfx import theme
from golf_firmware.gfx.shapes import box
from golf_firmware.gfx.stamps import CARDS_INK
from golf_firmware.text.headlines import HEADLINES
from golf_tools.bake import signs
from golf_tools.bake.glyphs import picture
from golf_tools.bake.ink import Figure, Ink
from golf_tools.bake.tracing import path_through
from golf_tools.bake.typeface import lettering

FAIRWAY = theme.rgb(0x309850)
MOWN = theme.rgb(0x3CA85C)
GREEN = theme.rgb(0x68C870)
_FLAG = theme.rgb(0xF04438)
_FAR_HILLS = theme.rgb(0x58A890)
_TREES = theme.rgb(0x1C7448)
_SAND = theme.rgb(0xF0DCA0)
_DAY = (0x68B8F0, 0xD0ECF8)  # the sky, from the top down
_EVENING = (0x98B0E0, 0xFCE0C0)
_LEAST_BANDS = 12  # of colour in the sky
_BAND_HEIGHT = 10  # a tall sky has more bands, of about this height
_RAYS = 16  # of a firework
_STAGES = 6  # of its burst
_FINE = 12  # the units of a skyline's path, to a pixel

Along = NDArray[np.float64]  # how far across the picture some points are, from 0 to 1


def flag(x: int, y: int, height: int) -> bytes:
    """A flag standing in its cup. The middle of the cup is at x and y."""
    cup = max(6, height // 7 * 2)  # the widths of the two
    pole = 1 + height // 24
    cloth = signs.draw(lambda u, v: abs(v) <= (1 - u) / 2, height * 9 // 16, height * 7 // 16)
    return (
        picture(x - cup // 2, y - cup // 6, signs.oval(cup, cup // 6 * 2), theme.BAR)
        + box(x - 1, y - height, pole, height, theme.WHITE)
        + picture(x - 1 + pole, y - height, cloth, _FLAG)
    )


def below(line: Callable[[Along], NDArray[np.float64]], width: int, height: int) -> Ink:
    """All that lies under a line, which gives how many pixels down it is at each point."""

    def trace() -> str:
        along = np.linspace(0, 1, width * _FINE + 1)
        points = np.column_stack([along * width, np.clip(line(along), 0, height)])
        return path_through(np.vstack([points, (width, height), (0, height)]) * _FINE)

    depths = line((np.arange(width) + 0.5) / width)
    pixels = np.clip(np.arange(height)[:, None] + 1 - depths, 0, 1)
    return Ink(pixels, (Figure(trace, 1 / _FINE, 1 / _FINE),))


def sky(x: int, y: int, width: int, height: int, colours: tuple[int, int], bands: int = 0) -> bytes:
    top, bottom = (np.array(list(colour.to_bytes(3, "big"))) for colour in colours)
    bands = bands or max(_LEAST_BANDS, height // _BAND_HEIGHT)
    item = b""
    for band in range(bands):
        colour = bytes((top + (bottom - top) * band // (bands - 1)).tolist())
        start = height * band // bands
        end = height * (band + 1) // bands
        item += box(x, y + start, width, end - start, theme.rgb(int.from_bytes(colour, "big")))
    return item


def _cloud(x: int, y: int, width: int) -> bytes:
    puffs = ((-0.6, 0.36, 0.8), (-0.08, 0.46, 1.7), (0.5, 0.44, 1.05))  # middle, reach, height

    def inked(u: float, v: float) -> bool:
        return any(((u - at) / wide) ** 2 + ((v - 0.8) / tall) ** 2 < 1 for at, wide, tall in puffs)

    return picture(x, y, signs.draw(inked, width, width // 3), theme.WHITE)


def _hills(width: int, rise: int) -> Ink:
    def line(along: Along) -> NDArray[np.float64]:
        return rise * (0.5 + 0.3 * np.sin(along * 8 + 3.4) + 0.2 * np.sin(along * 15 + 1))

    return below(line, width, rise)


def _woods(width: int, rise: int) -> Ink:
    """The round crowns of a few trees at each side."""
    trees = ((0.02, 0.8), (0.08, 1), (0.15, 0.7), (0.21, 0.5), (0.9, 0.6), (0.97, 0.95))

    def line(along: Along) -> NDArray[np.float64]:
        depths = np.full(len(along), float(rise))
        for at, size in trees:
            crown = 1 - ((along - at) * width / (rise * size * 0.85)) ** 2
            depths = np.minimum(depths, rise * (1 - size * np.sqrt(np.maximum(crown, 0))))
        return depths

    return below(line, width, rise)


def _lawn(width: int, height: int) -> Ink:
    return below(lambda along: height * (0.5 + 0.5 * np.cos(along * 5.2 + 0.2)), width, height)


def home(result: SimpleNamespace, art: SimpleNamespace) -> dict[str, bytes | list[bytes]]:
    """The usual skies, for a poor score and a good one, and the land in the distance."""
    x, y, width, _ = result.course
    horizon, rise = art.horizon, art.hills
    woods = picture(x, horizon - rise, _woods(width, rise), _TREES)
    return {
        "skies": [sky(x, y, width, horizon - y, colours) for colours in (_EVENING, _DAY)],
        "distance": [
            picture(x, horizon - rise, _hills(width, rise), _FAR_HILLS),
            woods + box(x, horizon, width, rise // 2, _TREES),
        ],
    }


def scenery(result: SimpleNamespace, art: SimpleNamespace) -> dict[str, bytes | list[bytes]]:
    """The hole. It comes in several items, since the heap may have no place for one large one."""
    x, y, width, height = result.course
    cup_x, cup_y = result.cup
    horizon = art.horizon
    rise = art.hills  # above the horizon
    lawn_y = horizon + rise // 2
    green_width, green_height = art.green
    sand = signs.oval(green_width // 3, green_height // 3)
    ground = picture(x, horizon, _lawn(width, rise // 2), FAIRWAY)
    ground += box(x, lawn_y, width, y + height - lawn_y, FAIRWAY)
    green_x = cup_x - green_width * 5 // 8
    green_y = cup_y - green_height // 2
    size = art.large_ball
    star_x, star_y, star_size, _ = result.stars
    return {
        "clouds": b"".join(_cloud(*cloud) for cloud in art.clouds),
        "scenery": [
            ground + picture(x + width // 12, lawn_y + 2, sand, _SAND),
            picture(green_x, green_y, signs.oval(green_width, green_height), GREEN),
            flag(cup_x, cup_y, art.large_flag),
        ],
        "ball": picture(-size // 2, -size, signs.oval(size, size), theme.WHITE),
        "star": picture(
            star_x, star_y, signs.draw(signs.SYMBOLS[theme.STAR], star_size), CARDS_INK
        ),
    }


def _burst(size: int, age: float) -> Ink:
    """Rays that fly out, shorten and thin, as the age goes from 0 to 1."""
    tip = 0.4 + 0.6 * math.sin(age * math.pi / 2)
    tail = tip * (0.25 + 0.55 * age)
    half = (1.1 + 0.3 * age) * 2 / size  # of a ray's width

    def inked(x: float, y: float) -> bool:
        ray, off = divmod(math.atan2(y, x) / math.tau * _RAYS + 0.5, 1)
        along = math.hypot(x, y) / (0.72 if ray % 2 else 1)  # every other ray is shorter
        return tail <= along <= tip and abs(off - 0.5) * math.tau / _RAYS * tip <= half

    return signs.draw(inked, size)


def fireworks(art: SimpleNamespace) -> dict[str, bytes | list[bytes]]:
    """The stages of one firework, centred on the origin. It takes whatever ink it is given."""
    size = art.firework
    ages = np.linspace(0, 1, _STAGES)
    return {"bursts": [picture(-size // 2, -size // 2, _burst(size, a), CARDS_INK) for a in ages]}


def headlines(art: SimpleNamespace) -> dict[str, bytes]:
    size, middle, y = art.headline
    found = {}
    for words in HEADLINES:
        glyph = lettering(words, size)
        left = middle - glyph.ink.width // 2
        found[words] = picture(left, y + glyph.top, glyph.ink, theme.BAR, words)
    return found
