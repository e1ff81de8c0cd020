"""Copies on this computer of saves that are about to leave a board."""

import datetime
import os
import zipfile
from pathlib import Path

from golf_tools.errors import UsageError
from golf_tools.files import write_whole
from golf_tools.saves import backup_file, data_folder
from golf_tools.saves.saved_player import Files
from golf_tools.steps.names import unused_name


def _holds(path: Path, files: Files) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()} == files
    except zipfile.BadZipFile:
        return False


def keep(files: Files, label: str) -> Path:
    """Write a backup under a name of its own, and read it back."""
    folder = data_folder.default_data() / "backups"
    now = datetime.datetime.now()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        name = f"{now:%Y-%m-%d-%H%M%S}-{label}{{}}.zip"
        path = folder / unused_name(name, os.listdir(folder))
        write_whole(path, backup_file.pack(files))
        if _holds(path, files):
            return path
        cause = "it did not read back as it was written"
    except OSError as error:
        cause = str(error.strerror)
    raise UsageError(f"cannot keep a copy of the board's save in {folder}, so it stays: {cause}")
