"""The names of the game's files on a board, and how to tell them from the owner's."""

import re

from golf_firmware import SAVE_FOLDER, SITE_FILE
from golf_firmware.storage.folder import RESTORED, UNFINISHED

FIRMWARE_FOLDER = "golf_firmware"
PACKAGES = ("golf_core", FIRMWARE_FOLDER)
PROFILE = f"{FIRMWARE_FOLDER}/profile.json"
FORMAT_KEY = "save_format"  # in it, for a restore: the latest format that this build can open
SITE = f"{FIRMWARE_FOLDER}/{SITE_FILE}"
# As one pattern, these would be too long for MicroPython.
_BUILT_DATA = (
    r"(deals|endings|tour|caddie|bundles)\.bin",
    r"(board|profile)\.json|main\.draft|aliases\.txt",
    r"assets/(fonts|texts)-\d+x\d+\.bin",
)

# The files that make up a save, by their names within its folder.
DOCUMENT = r"[0-7]/play|(?:records|recent|(?:diary/|days/[0-3]-)\d\d?\d?)\.[ab]"
# A restore fills INCOMING, renames it to WAITING once it is whole, and then to the save's own name.
INCOMING = SAVE_FOLDER + UNFINISHED  # if the power goes, the game removes this folder
WAITING = SAVE_FOLDER + RESTORED  # and if it finds no save, it puts this one in place
REPLACED = SAVE_FOLDER + ".old"  # the save that was there before; later ones get a number


def matches(pattern: str, text: str) -> bool:
    """`re.fullmatch`, which MicroPython lacks."""
    found = re.match(f"(?:{pattern})$", text)
    return found is not None and found.group(0) == text


def is_built(name: str) -> bool:
    """Whether a file in the game's folders is of a kind that every build replaces.

    The site's file is not, since a board keeps it through an install that names no site.
    """
    inside = name.partition("/")[2]
    return name.endswith(".mpy") or any(matches(pattern, inside) for pattern in _BUILT_DATA)


def is_our_main(data: bytes, ours: bytes) -> bool:
    """Line for line: one that its owner has edited is theirs."""
    return data.splitlines() == ours.splitlines()


def unused_name(pattern: str, taken: list[str]) -> str:
    """The first name not taken, with nothing and then 1, 2, ... for the pattern's braces."""
    names = (pattern.format(number or "") for number in range(len(taken) + 1))
    return next(name for name in names if name not in taken)
