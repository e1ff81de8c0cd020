"""The `--keys` language: button names, `hold:BUTTON` and `wait:MS`."""

from typing import Any, NamedTuple

from golf_tools.errors import UsageError
from golf_tools.sim.handheld import HOLD_MS, TAP_MS, Handheld

_LONGEST_WAIT_MS = 3_600_000


class Key(NamedTuple):
    button: str | None  # None for a wait
    ms: int


def parse(text: str, profile: dict[str, Any]) -> list[Key]:
    keys = []
    for word in text.lower().replace(",", " ").split():
        button = word.removeprefix("hold:")
        if word.startswith("wait:"):
            ms = word[5:]
            if not (ms.isdecimal() and len(ms) < 9 and int(ms) <= _LONGEST_WAIT_MS):
                raise UsageError(f"bad key {word!r}: wait takes 0 to {_LONGEST_WAIT_MS} ms")
            keys.append(Key(None, int(ms)))
        elif button in profile["buttons"]:
            keys.append(Key(button, TAP_MS if button == word else HOLD_MS))
        else:
            buttons = ", ".join(sorted(profile["buttons"]))
            raise UsageError(f"bad key {word!r}: this board has {buttons}, hold:BUTTON and wait:MS")
    return keys


def perform(handheld: Handheld, keys: list[Key]) -> None:
    handheld.settle()
    for key in keys:
        if key.button:
            handheld.tap(key.button, key.ms)
        else:
            handheld.run(key.ms)
    handheld.settle()
