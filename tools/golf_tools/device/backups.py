"""Copies the save from a board or the simulator, and restores one to the simulator."""

import os
import shutil
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import MOST_BYTES, RESTORED, UNFINISHED
from golf_tools.device.link import Link, fingerprint
from golf_tools.errors import UsageError
from golf_tools.files import unused_name, write_whole
from golf_tools.saves.backup_file import NAME, read_save_folder
from golf_tools.saves.saved_player import Files

INCOMING = SAVE_FOLDER + UNFINISHED  # the game removes it, if the power goes
READY = SAVE_FOLDER + RESTORED  # and puts this in place
REPLACED = SAVE_FOLDER + ".old"


def read_folder(link: Link, folder: str, whole: bool) -> Files:
    """The save's documents or, if `whole`, every file. One that cannot be read comes out empty."""
    files = {}
    for path, mark in link.survey(folder).items():
        name, (size, digest) = path.partition("/")[2] or path, mark
        if not (whole or NAME.fullmatch(name)):
            continue
        if not digest or (size > MOST_BYTES and not whole):
            files[name] = b""  # which reads as damaged
            continue
        files[name] = link.read(path)
        if fingerprint(files[name]) != mark:
            raise UsageError(f"{path} was garbled on the way: run this again")
    return files


def from_board(link: Link) -> Files:
    return read_folder(link, SAVE_FOLDER, whole=False) or read_folder(link, READY, whole=False)


def from_simulator(data: Path) -> Files:
    return read_save_folder(data / (SAVE_FOLDER if (data / SAVE_FOLDER).exists() else READY))


def to_simulator(data: Path, files: Files) -> Path | None:
    """Returns where the save that it replaced is kept.

    After any of its renames, the game finds the old save or the new one, whole.
    """
    save, incoming, ready = data / SAVE_FOLDER, data / INCOMING, data / READY

    def set_aside(folder: Path) -> Path:
        kept = data / unused_name(REPLACED + "{}", os.listdir(data))
        os.rename(folder, kept)
        return kept

    shutil.rmtree(incoming, ignore_errors=True)
    for name, contents in files.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(incoming / name, contents)
    if ready.exists():  # an earlier restore was cut short
        if save.exists():
            set_aside(ready)
        else:
            os.rename(ready, save)
    os.rename(incoming, ready)
    kept = set_aside(save) if save.exists() else None
    os.rename(ready, save)
    return kept
