"""A backup is a zip of the save folder. It moves to and from a board or the simulator."""

import io
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import RESTORED
from golf_tools.device.link import Link, fingerprint
from golf_tools.errors import UsageError
from golf_tools.files import unused_name, write_whole
from golf_tools.saved_player import Files

_NAME = re.compile(r"[0-7]/play|(?:records|recent|days/[0-3]-\d{1,3})\.[ab]")
_LIMIT = 2 * 1024 * 1024
_INCOMING = SAVE_FOLDER + ".new"
_READY = SAVE_FOLDER + RESTORED  # the game puts it in place, if the power goes before we have
_REPLACED = SAVE_FOLDER + ".old{}"


def pack(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])
    return data.getvalue()


def unpack(path: Path) -> Files:
    """The save's files that a backup holds."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LIMIT:
                raise UsageError(f"{path} holds more than {_LIMIT >> 20} MB, so it is not a backup")
            # A zip of the save folder itself, made by hand, will do too.
            names = {name.removeprefix(SAVE_FOLDER + "/"): name for name in archive.namelist()}
            files = {name: archive.read(names[name]) for name in names if _NAME.fullmatch(name)}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise UsageError(f"{path} is damaged, or is not a Pico Golf backup") from None
    return files


def from_board(link: Link) -> Files:
    files = {}
    for path, mark in (link.survey(SAVE_FOLDER) or link.survey(_READY)).items():
        name = path.partition("/")[2]
        if _NAME.fullmatch(name):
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
    link.need_space(
        [sum(map(len, files.values())) * 2], [], 23
    )  # ten folders, and the recent games
    for name, data in files.items():
        link.write(f"{_INCOMING}/{name}", data)
    return _swap_in(link.call("os.listdir"), partial(link.call, "os.rename"))


def from_simulator(data: Path) -> Files:
    folder = data / (SAVE_FOLDER if (data / SAVE_FOLDER).exists() else _READY)
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() for name, path in paths.items() if _NAME.fullmatch(name)}


def to_simulator(data: Path, files: Files) -> str | None:
    incoming = data / _INCOMING
    shutil.rmtree(incoming, ignore_errors=True)
    for name, contents in files.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(incoming / name, contents)
    return _swap_in(os.listdir(data), lambda old, new: os.rename(data / old, data / new))
