"""Which practice endings are solved.

The ticks are a bit for each ending. They are saved with the records, but are no part of any rule
set's tally. Bits for endings that only a later release has are kept, and are not counted.
"""

from golf_core.deals.endings import COUNT, PER_THEME
from golf_core.progress.records import Records


def numbers_in(theme: int) -> range:
    """The endings of the theme that has this place in `THEMES`."""
    first = theme * PER_THEME + 1
    return range(first, first + PER_THEME)


def is_ticked(records: Records, number: int) -> bool:
    at, bit = divmod(number - 1, 8)
    return at < len(records.ticks) and bool(records.ticks[at] & (1 << bit))


def count_ticks(records: Records, theme: int | None = None) -> int:
    """In one theme, or in all."""
    numbers = range(1, COUNT + 1) if theme is None else numbers_in(theme)
    bits = int.from_bytes(records.ticks, "little") >> (numbers[0] - 1)
    return bin(bits & ((1 << len(numbers)) - 1)).count("1")


def tick_off(records: Records, number: int) -> None:
    if is_ticked(records, number):
        return
    at, bit = divmod(number - 1, 8)
    ticks = bytearray(records.ticks + bytes(max(0, at + 1 - len(records.ticks))))
    ticks[at] |= 1 << bit
    records.ticks = bytes(ticks)
    records.changed = True
