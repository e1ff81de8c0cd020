"""The `--keys` language: the names of buttons and of a keyboard's keys, `hold:BUTTON`,
`tap:X,Y` and `wait:MS`."""

import re
from typing import Any, NamedTuple

from golf_tools.errors import UsageError
from golf_tools.sim.handheld import LONG_PRESS_MS, TAP_MS, Handheld
from golf_tools.sim.inputs import control_names

_LONGEST_WAIT_MS = 3_600_000
# Spaces and commas part the keys, but for the comma between a tap's two numbers.
_WORD = re.compile(r"tap: *[-+\d.]+ *, *[-+\d.][^\s,]*|[^\s,]+")
_TAP = re.compile(r"tap: *(\d{1,9}) *, *(\d{1,9})")


class Key(NamedTuple):
    """A press of a button for some time, a tap on a pixel, or with neither, a wait."""

    button: str | None = None
    ms: int = 0
    pixel: tuple[int, int] | None = None


def _pixel(word: str, width: int, height: int) -> tuple[int, int]:
    found = _TAP.fullmatch(word)
    if not (found and int(found[1]) < width and int(found[2]) < height):
        raise UsageError(f"bad key {word!r}: tap takes X,Y from 0,0 to {width - 1},{height - 1}")
    return int(found[1]), int(found[2])


def _wait_ms(word: str) -> int:
    ms = word.removeprefix("wait:")
    if not (ms.isdecimal() and len(ms) < 9 and int(ms) <= _LONGEST_WAIT_MS):
        raise UsageError(f"bad key {word!r}: wait takes 0 to {_LONGEST_WAIT_MS} ms")
    return int(ms)


def _offer(names: list[str]) -> str:
    """The presses that a board has, as the start of a list in a message."""
    if "z" in names:
        names = ["a to z", "0 to 9", *(name for name in names if len(name) > 1)]
    return ", ".join([*names, "hold:BUTTON", ""]) if names else ""


def parse(text: str, profile: dict[str, Any]) -> list[Key]:
    keys = []
    names = control_names(profile)
    for word in _WORD.findall(text.lower()):
        button = word.removeprefix("hold:")
        if word.startswith("wait:"):
            keys.append(Key(ms=_wait_ms(word)))
        elif word.startswith("tap:"):
            keys.append(Key(pixel=_pixel(word, *profile["size"])))
        elif button in names:
            keys.append(Key(button, TAP_MS if button == word else LONG_PRESS_MS))
        else:
            raise UsageError(f"bad key {word!r}: this board has {_offer(names)}tap:X,Y and wait:MS")
    return keys


def perform(handheld: Handheld, keys: list[Key]) -> None:
    handheld.settle()
    for key in keys:
        if key.button:
            handheld.tap(key.button, key.ms)
        elif key.pixel and handheld.inputs.touch:
            handheld.tap(key.pixel)
        elif key.pixel:
            handheld.post(key.pixel)
        else:
            handheld.run(key.ms)
    handheld.settle()
