"""Names for the keys of a keyboard and the buttons of a gamepad."""

from collections.abc import Container
from string import ascii_lowercase

from golf_firmware.input.controls import scheme_of
from golf_tools.sim.pictures import pygame

DIRECTIONS = ("up", "down", "left", "right")
REPEATING = (*DIRECTIONS, "u", "backspace")
PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "press",
}
# On a board with no A, the key that each stands for: away from the table, and at it.
PAD_KEYS = {"a": ("enter", "enter"), "b": ("escape", "d"), "x": ("u", "u"), "y": ("h", "h")}
PAD_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}


_CORNERS = {"q": "a", "w": "x", "a": "b", "s": "y"}  # four keys in a square, as the buttons are
_BY_MEANING = {
    pygame.K_SPACE: "enter",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    **{ord(name): name for name in ascii_lowercase + "0123456789"},
    **{getattr(pygame, f"K_KP{digit}"): digit for digit in "0123456789"},
}
# AZERTY's top row types digits only with Shift.
_DIGIT_PLACES = {pygame.KSCAN_1 + n: digit for n, digit in enumerate("1234567890")}
# A Cyrillic or Greek keyboard has the Latin letters printed beside its own.
_LETTER_PLACES = {pygame.KSCAN_A + n: letter for n, letter in enumerate(ascii_lowercase)}
_NOT_LATIN = range(0x370, 0x10000)


def button_keys(buttons: Container[str]) -> dict[str, str]:
    """The board's buttons, by the letter that presses each."""
    if scheme_of(buttons) == "corners":
        return _CORNERS
    return {name: name for name in "abxy" if name in buttons}


def name_of(key: int, scancode: int, modifiers: int) -> str:
    """What the firmware calls this key, or "" if it is not the game's to take."""
    places = (_LETTER_PLACES | _DIGIT_PLACES) if key in _NOT_LATIN else _DIGIT_PLACES
    name = _BY_MEANING.get(key) or places.get(scancode, "")
    if modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE):
        return ""
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):  # with Shift, Z is Redo everywhere else
        return "u" if name == "z" and not (modifiers & pygame.KMOD_SHIFT) else ""
    return name
