"""Plays the same random presses on a board's build and on the source that it was linked from."""

from golf_tools.profiles.inputs import scheme
from support.boards import BOARDS

_STICK = "a a a a a b b up up down down down left right"
_CONTROLS = {
    "stick": _STICK + " x y",
    "two": _STICK,
    "five": "press press press press up up down down down left right",
    "corners": "a a a a b b x y y y",
    "keyboard": "enter enter enter enter escape escape up down down down left right d u h n 3",
    "touch": "tap",
}


def check_same_play(micropython, board, presses, seed):
    """Gives the names of the screens that opened."""
    arguments = ("random_keys.py", presses, seed, *_CONTROLS[scheme(BOARDS[board])].split())
    linked = micropython(*arguments, board=board).splitlines()
    assert linked == micropython.from_source(*arguments, board=board).splitlines()
    _ready, screens, *saves = linked[: -presses - 1]
    assert saves and not any("errors.log" in save for save in saves)
    assert len(set(linked[-presses:])) > presses // 4, "too few presses changed the picture"
    return set(screens.split())
