"""Copies the save out of the simulator's data folder, and restores one to it."""

import os
import shutil
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_tools.files import write_whole
from golf_tools.saves.backup_file import read_save_folder
from golf_tools.saves.saved_player import Files
from golf_tools.steps.names import INCOMING, REPLACED, WAITING, unused_name


def from_simulator(data: Path) -> Files:
    """The save that the game would load from this data folder."""
    save = data / SAVE_FOLDER
    return read_save_folder(save if save.exists() else data / WAITING)


def _set_aside(folder: Path) -> Path:
    kept = folder.with_name(unused_name(REPLACED + "{}", os.listdir(folder.parent)))
    os.rename(folder, kept)
    return kept


def to_simulator(data: Path, files: Files) -> Path | None:
    """Restore a save, and return the folder that keeps the one it replaced.

    After any of the renames, the game finds the old save or the new one, whole.
    """
    save = data / SAVE_FOLDER
    incoming = data / INCOMING
    waiting = data / WAITING

    shutil.rmtree(incoming, ignore_errors=True)
    for name, contents in files.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(incoming / name, contents)
    if waiting.exists():  # an earlier restore was cut short
        if save.exists():
            _set_aside(waiting)
        else:
            os.rename(waiting, save)
    os.rename(incoming, waiting)
    kept = _set_aside(save) if save.exists() else None
    os.rename(waiting, save)
    return kept
