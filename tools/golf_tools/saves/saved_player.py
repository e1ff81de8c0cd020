"""Reads a save's files as the game would."""

from golf_firmware.storage.inspection import Inspection
from golf_tools.errors import UsageError

Files = dict[str, bytes]  # by name within the save's folder


def read_player(files: Files, place: str) -> Inspection:
    """`place` says where the save came from, for a message."""
    saved = Inspection(files)
    if saved.newer:
        raise UsageError(f"{place} is from a newer Pico Golf: update, then try again")
    return saved
