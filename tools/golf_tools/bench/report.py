"""How figures are summed up and printed."""

import math
from collections.abc import Sequence
from pathlib import Path

from golf_tools.image.micropython_uf2 import read_micropython


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank."""
    return sorted(values)[max(0, math.ceil(share * len(values)) - 1)]


def spread(values: Sequence[float], unit: str, digits: int = 1) -> str:
    parts = (("median", 0.5), ("95th percentile", 0.95), ("worst", 1))
    return ", ".join(f"{name} {percentile(values, at):,.{digits}f}{unit}" for name, at in parts)


def kilobytes(size: int) -> str:
    return f"{size / 1024:.1f} KB"


def on_the_chip(uf2: Path) -> str:
    micropython = read_micropython(uf2)
    return "on an emulated {}, with MicroPython {}.{}".format(
        micropython.board, *micropython.version
    )


def row(label: str, figure: str) -> None:
    print(f"  {label:46}{figure}", flush=True)
