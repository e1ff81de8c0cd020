"""A backup is a zip of the save folder. It is checked before it replaces anything."""

import io
import os
import re
import shutil
import zipfile
import zlib
from pathlib import Path

from golf_core import GolfError, save
from golf_firmware import SAVE_FOLDER
from golf_firmware.flash import Folder
from golf_firmware.store import Store
from golf_tools.device.link import Link, fingerprint
from golf_tools.errors import UsageError
from golf_tools.files import unused_name, write_whole

Files = dict[str, bytes]

_NAME = re.compile(r"[0-7]/play|(?:records|days/[0-3]-\d{1,3})\.[ab]")
_LIMIT = 2 * 1024 * 1024
_INCOMING = SAVE_FOLDER + ".new"
_REPLACED = SAVE_FOLDER + ".old{}"


class _InMemory(Folder):
    def __init__(self, files: Files) -> None:
        self._files = files

    def exists(self, name: str) -> bool:
        return name in self._files

    def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    def rename(self, old: str, new: str) -> None:
        """Nothing is moved: this folder is only looked at."""


def pack(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])
    return data.getvalue()


def unpack(path: Path) -> Files:
    """The files of a backup that the game can load."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LIMIT:
                raise UsageError(f"{path} holds more than {_LIMIT >> 20} MB, so it is not a backup")
            # A zip of the save folder itself, made by hand, will do too.
            names = {name.removeprefix(SAVE_FOLDER + "/"): name for name in archive.namelist()}
            files = {name: archive.read(names[name]) for name in names if _NAME.fullmatch(name)}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise UsageError(f"{path} is damaged, or is not a Pico Golf backup") from None
    for data in files.values():
        try:
            save.unseal(data)
        except save.NewerSave:
            raise UsageError(f"{path} is from a newer Pico Golf: update, then restore it") from None
        except GolfError:
            pass  # the other copy may do
    store = Store(_InMemory(files))
    if not store.load().slots[0] or "save-unreadable" in store.notices:
        raise UsageError(f"{path} holds no save that can be read")
    return files


def from_board(link: Link) -> Files:
    files = {}
    for path, mark in link.survey(SAVE_FOLDER).items():
        name = path.removeprefix(SAVE_FOLDER + "/")
        if _NAME.fullmatch(name):
            files[name] = link.read(path)
            if fingerprint(files[name]) != mark:
                raise UsageError(f"{path} was garbled on the way: run this again")
    return files


def to_board(link: Link, files: Files) -> str | None:
    """Returns the name that the save it replaced is kept under."""
    for path in link.survey(_INCOMING):
        link.call("os.remove", path)
    link.need_space([sum(map(len, files.values())) * 2], [], 20)  # ten folders
    for name, data in files.items():
        link.write(f"{_INCOMING}/{name}", data)
    taken = link.call("os.listdir")
    kept = unused_name(_REPLACED, taken) if SAVE_FOLDER in taken else None
    if kept:
        link.call("os.rename", SAVE_FOLDER, kept)
    link.call("os.rename", _INCOMING, SAVE_FOLDER)
    return kept


def from_simulator(data: Path) -> Files:
    folder = data / SAVE_FOLDER
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: path.read_bytes() for name, path in paths.items() if _NAME.fullmatch(name)}


def to_simulator(data: Path, files: Files) -> str | None:
    incoming, folder = data / _INCOMING, data / SAVE_FOLDER
    shutil.rmtree(incoming, ignore_errors=True)
    for name, contents in files.items():
        (incoming / name).parent.mkdir(parents=True, exist_ok=True)
        write_whole(incoming / name, contents)
    kept = unused_name(_REPLACED, os.listdir(data)) if folder.exists() else None
    if kept:
        folder.rename(data / kept)
    incoming.rename(folder)
    return kept
