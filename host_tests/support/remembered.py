"""Spares the tests from running a kernel twice on the same input.

On CPython the viper kernels run as plain Python, and hundreds of tests paint the same table, search
the same deal and review the same game. Each new input still goes through the real kernel.
"""

import hashlib
import zlib

from golf_core.advice import descent, outlook, sweep
from golf_firmware.gfx import paint, scene


def _bytes_of(buffer):
    return memoryview(buffer).cast("B")


def remembered(kernel, reads, writes):
    """`reads` and `writes` take the kernel's arguments.

    `reads` gives the numbers and buffers that it depends on, and `writes` the buffers that it sets.
    """
    answers = {}

    def call(*arguments):
        digest = hashlib.sha1()
        for part in reads(*arguments):
            digest.update(b"%d," % (part if isinstance(part, int) else len(part)))
            if not isinstance(part, int):
                digest.update(part)
        key = digest.digest()
        if key in answers:
            result, contents = answers[key]
            for buffer, packed in zip(writes(*arguments), contents, strict=True):
                _bytes_of(buffer)[:] = zlib.decompress(packed)
        else:
            result = kernel(*arguments)
            answers[key] = result, [zlib.compress(buffer, 1) for buffer in writes(*arguments)]
        return result

    return call


def _cache_in(memory):
    return _bytes_of(memory)[: descent.CACHE_BYTES]


_descend = remembered(
    descent._descend,
    reads=lambda w, at, nodes, words, memory: (w, nodes, words, _cache_in(memory)),
    writes=lambda w, at, nodes, words, memory: (w, words, _cache_in(memory)),
)
_wipe = remembered(
    descent._wipe, reads=lambda memory: (), writes=lambda memory: [_cache_in(memory)]
)
_sweep = remembered(
    sweep._sweep,
    reads=lambda w, h, memory, rows: (w, memory, rows),
    writes=lambda w, h, memory, rows: (w, memory),
)


def _trial_reads(w, m, key, first, draws):
    """The rest of `w` and `m` is scratch space."""
    tables = (w[: outlook._NEED], w[outlook.RANK : outlook.ROWS], m[: outlook.WORK])
    return *tables, w[outlook.ORDER + first :][: m[outlook.STOCK]], key, draws


_trial_from_no_work = remembered(
    outlook.trial,
    reads=_trial_reads,
    writes=lambda w, m, *numbers: [memoryview(m)[outlook.WORK : outlook.WORK + 1]],
)


def _trial(w, m, key, first, draws):
    """A trial adds to the count of work, but does not depend on it."""
    work = m[outlook.WORK]
    m[outlook.WORK] = 0
    value = _trial_from_no_work(w, m, key, first, draws)
    m[outlook.WORK] += work
    return value


def _band_reads(shape, band, items, bounds, pixels, fonts, ramps):
    """Every picture starts with a background, so a band does not depend on the pixels before."""
    x, y, width, height = band
    yield band
    yield fonts
    for number, item in enumerate(items):
        at = number * paint._BOUND_WORDS
        left, top, right, bottom, size = bounds[at : at + paint._BOUND_WORDS]
        if left < x + width and right > x and top < y + height and bottom > y:
            yield size
            yield item


def _band_writes(shape, band, items, bounds, pixels, fonts, ramps):
    _, _, width, height = band
    return [_bytes_of(pixels)[: 2 * width * height]]


_paint_band = remembered(paint.paint_band, reads=_band_reads, writes=_band_writes)


# For each kernel: the module that calls it, its name there, and what stands in for it.
ADVICE = [
    (descent, "_descend", _descend),
    (descent, "_wipe", _wipe),
    (sweep, "_sweep", _sweep),
    (outlook, "trial", _trial),
]
PAINTING = [(scene, "paint_band", _paint_band)]
REAL = [(module, name, getattr(module, name)) for module, name, _ in ADVICE + PAINTING]


def use_kernels(monkeypatch, kernels):
    for module, name, kernel in kernels:
        monkeypatch.setattr(module, name, kernel)
