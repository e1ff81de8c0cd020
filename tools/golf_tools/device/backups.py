"""Moves a save to and from a board or the simulator."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import MOST_BYTES, RESTORED
from golf_tools.backup_file import NAME, read_save_folder
from golf_tools.device.link import Link, fingerprint
from golf_tools.errors import UsageError
from golf_tools.files import unused_name, write_whole
from golf_tools.saved_player import Files

_SPARE_BLOCKS = 23  # ten folders, and the recent games
_INCOMING = SAVE_FOLDER + ".new"
_READY = SAVE_FOLDER + RESTORED  # the game puts it in place, if the power goes before we have
_REPLACED = SAVE_FOLDER + ".old{}"


def from_board(link: Link) -> Files:
    files = {}
    for path, mark in (link.survey(SAVE_FOLDER) or link.survey(_READY)).items():
        name = path.partition("/")[2]
        if NAME.fullmatch(name) and (mark[0] > MOST_BYTES or not mark[1]):
            files[name] = b""  # junk, or unreadable: either way it reads as damaged
        elif NAME.fullmatch(name):
            files[name] = link.read(path)
            if fingerprint(files[name]) != mark:
                raise UsageError(f"{path} was garbled on the way: run this again")
    return files


def _swap_in(names: list[str], rename: Callable[[str, str], object]) -> str | None:
    """Put the incoming save in place of the one among `names`, and say where that is kept.

    After any of these renames, the game finds the old save or the new one, whole.
    """

    def set_aside(name: str) -> str:
        names.append(unused_name(_REPLACED, names))
        rename(name, names[-1])
        return names[-1]

    if _READY in names:  # an earlier restore was cut short
        if SAVE_FOLDER in names:
            set_aside(_READY)
        else:
            rename(_READY, SAVE_FOLDER)
            names.append(SAVE_FOLDER)
    rename(_INCOMING, _READY)
    kept = set_aside(SAVE_FOLDER) if SAVE_FOLDER in names else None
    rename(_READY, SAVE_FOLDER)
    return kept


def to_board(link: Link, files: Files) -> str | None:
    """Returns the name that the save it replaced is kept under."""
    for path in link.survey(_INCOMING):
        link.call("os.remove", path)
    link.need_space([sum(map(len, files.values())) * 2], [], _SPARE_BLOCKS)
    for name, data in files.items():
        link.write(f"{_INCOMING}/{name}", data)
    return _swap_in(link.call("os.listdir"), partial(link.call, "os.rename"))


def from_simulator(data: Path) -> Files:
    return read_save_folder(data / (SAVE_FOLDER if (data / SAVE_FOLDER).exists() else _READY))


def to_simulator(data: Path, files: Files) -> str | None:
    incoming = data / _INCOMING
    shutil.rmtree(incoming, ignore_errors=True)
    for name, contents in files.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(incoming / name, contents)
    return _swap_in(os.listdir(data), lambda old, new: os.rename(data / old, data / new))
