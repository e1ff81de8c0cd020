"""Rows of names and values."""

from golf_firmware.gfx import theme
from golf_firmware.gfx.layout import Layout, Spots


def fact_rows(layout: Layout, spots: Spots, facts: tuple[tuple[str, object], ...]) -> list[bytes]:
    """`spots` has the first row's `name` and `value`, and the `line` from row to row."""
    return [
        layout.label(spots.name, name, theme.PALE, n * spots.line)
        + layout.label(spots.value, str(value), theme.WHITE, n * spots.line)
        for n, (name, value) in enumerate(facts)
    ]
