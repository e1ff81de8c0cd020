"""Which format a save is in, and what today's game would make of an earlier one."""

from golf_core.save.envelope import DamagedSave, NewerSave, unseal
from golf_firmware.storage.memory_folder import MemoryFolder
from golf_firmware.storage.places import OLD_DIARY
from golf_firmware.storage.store import Store


def newest_format(files: dict[str, bytes]) -> int:
    """The newest format that any of the files is in, among those that this release knows."""
    formats = [0]
    for data in files.values():
        try:
            _, version, _ = unseal(data)
        except (DamagedSave, NewerSave):
            continue  # a diary's file holds several sealed pages, so it is passed over too
        formats.append(version)
    return max(formats)


def with_diary_moved(files: dict[str, bytes]) -> dict[str, bytes]:
    """The save as the game's first power-on would leave it. A moved diary takes far less flash."""
    folder = MemoryFolder(files)
    if folder.exists(OLD_DIARY):
        store = Store(folder)
        store.save(store.load())
    return folder.files
