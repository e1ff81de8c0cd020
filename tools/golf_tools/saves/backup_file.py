"""A backup is a zip of the save's files. It may have been unzipped since, or zipped again."""

import io
import re
import struct
import zipfile
from collections import defaultdict
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import MOST_BYTES
from golf_tools.errors import UsageError
from golf_tools.saves.saved_player import Files
from golf_tools.steps.names import DOCUMENT

NAME = re.compile(DOCUMENT)
_NESTED = re.compile(f"(?P<place>(?:.*/)?)(?P<name>{NAME.pattern})")
_PATTERNS = ("[0-7]/play", "re*.[ab]", "diary/*.[ab]", "days/*.[ab]")
LIMIT = 2 * 1024 * 1024  # of what a backup holds, unzipped
_END_OF_ZIP = b"PK\x05\x06"
_COUNT_AT = 10  # where the count of entries is, in the record that ends a zip
_COUNT_IS_ELSEWHERE = 0xFFFF  # in a Zip64


def pack(files: Files) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in sorted(files):
            archive.writestr(name, files[name])
    return data.getvalue()


def _read_or_empty(path: Path) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(MOST_BYTES)
    except OSError:
        return b""


def read_save_folder(folder: Path) -> Files:
    """A file that cannot be read comes out empty, and so reads as damaged."""
    files = {}
    for pattern in _PATTERNS:
        for path in folder.glob(pattern):
            name = path.relative_to(folder).as_posix()
            if NAME.fullmatch(name):
                files[name] = _read_or_empty(path)
    return files


def _saves_in_folder(folder: Path) -> dict[str, Files]:
    """Each save in the folder or up to two levels down, by its place."""
    saves = {}
    for place in (folder, *folder.glob("*/"), *folder.glob("*/*/")):
        if files := read_save_folder(place):
            saves[place.relative_to(folder).as_posix() + "/"] = files
    return saves


def _entries(path: Path) -> dict[str, bytes]:
    """All the files of a zip. Each is read, since only reading one shows if its name is damaged."""
    with open(path, "rb") as file:
        data = file.read(2 * LIMIT + 1)
    too_large = UsageError(f"{path} holds more than {LIMIT >> 20} MB, so it is not a backup")
    if len(data) > 2 * LIMIT:
        raise too_large
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            # zipfile does not notice when a damaged length swallows the entries after it.
            (count,) = struct.unpack_from("<H", data, data.rindex(_END_OF_ZIP) + _COUNT_AT)
            if count not in (len(entries), _COUNT_IS_ELSEWHERE):
                raise zipfile.BadZipFile
            if sum(entry.file_size for entry in entries) <= LIMIT:
                return {entry.filename: archive.read(entry) for entry in entries}
    except Exception:  # each decompressor has errors of its own, and so does each field
        raise UsageError(f"{path} is damaged, or is not a Pico Golf backup") from None
    raise too_large


def _saves_in_zip(path: Path) -> dict[str, Files]:
    saves: dict[str, Files] = defaultdict(dict)
    for name, data in _entries(path).items():
        if match := _NESTED.fullmatch(name.replace("\\", "/")):  # as PowerShell writes them
            saves[match["place"]][match["name"]] = data
    return saves


def unpack(path: Path) -> Files:
    """The save in a zip or a folder. Of several, it is the one in a folder that the game loads."""
    saves = _saves_in_folder(path) if path.is_dir() else _saves_in_zip(path)
    places = [place for place in saves if place.endswith(SAVE_FOLDER + "/")] or list(saves)
    if len(places) > 1:
        raise UsageError(
            f"{path} holds several saves ({', '.join(sorted(places))}): name one folder"
        )
    return saves[places[0]] if places else {}
