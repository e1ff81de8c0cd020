"""The part of a profile that says how the game is played."""

from collections.abc import Collection
from typing import Any

from golf_tools.profiles.checks import Profile, Wrong, check_names

KEYS = ("buttons",)
_DIRECTIONS = {"up", "down", "left", "right"}
_BUTTONS = ("a", "b", "x", "y", "up", "down", "left", "right", "press")


def check(profile: Profile, every_key: Collection[str]) -> None:
    if "buttons" not in profile:
        raise Wrong("the key 'buttons' is missing")
    _check_buttons(profile["buttons"], every_key)


def pins(profile: Profile) -> dict[str, Any]:
    """By the key that gives each."""
    return {f"buttons.{name}": pin for name, pin in profile["buttons"].items()}


def _check_buttons(buttons: object, every_key: Collection[str]) -> None:
    if not isinstance(buttons, dict):
        raise Wrong("buttons must be a [buttons] table of names and pins")
    for key in buttons:
        if key in every_key:
            raise Wrong(f"{key!r} is not a button: move it above the [buttons] line")
    check_names(buttons, _BUTTONS, "button")
    names = set(buttons) - ({"press"} if "up" in buttons else set())
    if names not in (set("abxy"), set("ab") | _DIRECTIONS, set("abxy") | _DIRECTIONS):
        raise Wrong(
            "the buttons must be a, b, x and y; "
            "or up, down, left and right with a and b or all four"
        )
