"""Reads a save's files as the game would, and brings them up to today's format."""

import contextlib

from golf_core.save.envelope import DamagedSave, NewerSave, unseal
from golf_firmware.storage.inspection import Inspection
from golf_firmware.storage.memory_folder import MemoryFolder
from golf_firmware.storage.places import OLD_DIARY
from golf_firmware.storage.store import Store
from golf_tools.errors import UsageError

Files = dict[str, bytes]  # by name within the save's folder


def read_player(files: Files, place: str) -> Inspection:
    """`place` says where the save came from, for a message."""
    saved = Inspection(files)
    if saved.newer:
        raise UsageError(f"{place} is from a newer Pico Golf: update, then try again")
    return saved


def newest_format(files: Files) -> int:
    """The newest format that any of the files is in, among those that this release knows."""
    formats = [0]
    for data in files.values():
        # A diary's file holds several sealed pages, so it is passed over as damaged too.
        with contextlib.suppress(DamagedSave, NewerSave):
            _, version, _ = unseal(data)
            formats.append(version)
    return max(formats)


def with_diary_moved(files: Files) -> Files:
    """The save as the game's first power-on would leave it. A moved diary takes far less flash."""
    folder = MemoryFolder(files)
    if folder.exists(OLD_DIARY):
        store = Store(folder)
        store.save(store.load())
    return folder.files
