"""What the parts of a profile are checked with."""

import difflib
from collections.abc import Iterable
from typing import Any

Profile = dict[str, Any]


class Wrong(Exception):
    """A fault in a profile. Its message does not name the file."""


def check_names(names: Iterable[str], known: Iterable[str], what: str) -> None:
    known = list(known)
    lowered = {name.lower(): name for name in known}
    for name in names:
        if name not in known:
            close = difflib.get_close_matches(name.lower(), lowered, 1)
            cure = (
                f"did you mean {lowered[close[0]]!r}?"
                if close
                else f"choose from {', '.join(known)}"
            )
            raise Wrong(f"unknown {what} {name!r}: {cure}")


def check_number(key: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise Wrong(f"{key} is {value!r}, but must be a whole number from {least} to {most}")
