"""The `Folder` of a board, which is on its flash."""

import os

_ENOENT = 2
_IS_FOLDER = 0x4000
# While a restore is under way, these are added to a folder's name.
RESTORED = ".ready"  # a whole copy, about to take its place
UNFINISHED = ".new"  # part of a copy, which is on the computer whole
MOST_BYTES = 4096  # no save is larger, and a file of junk must not use up the heap


def read_file(path: str, most: int = 1 << 16, at: int = 0) -> bytes:
    with open(path, "rb") as file:
        size = max(0, min(file.seek(0, 2) - at, most))
        file.seek(at)
        return file.read(size)  # with no size, MicroPython regrows its buffer every 256 bytes


def _mode(path: str) -> int:
    """The mode that `os.stat` gives, or 0 if there is nothing there."""
    try:
        return os.stat(path)[0]
    except OSError as error:
        if error.errno != _ENOENT:
            raise
        return 0


def _remove(path: str) -> None:
    mode = _mode(path)
    if mode & _IS_FOLDER:
        for name in os.listdir(path):
            _remove(path + "/" + name)
        os.rmdir(path)
    elif mode:
        os.remove(path)


class FlashFolder:
    def __init__(self, path: str) -> None:
        """It clears up after a restore that lost its power or its cable."""
        self.path = path
        if not _mode(path) and _mode(path + RESTORED):
            os.rename(path + RESTORED, path)
        try:
            _remove(path + UNFINISHED)
        except OSError:
            pass  # it only takes room

    def exists(self, name: str) -> bool:
        return _mode(self.path + "/" + name) > 0

    def listdir(self, name: str) -> list[str]:
        return os.listdir(self.path + "/" + name)

    def read(self, name: str, at: int = 0, size: int = MOST_BYTES) -> bytes | None:
        try:
            return read_file(self.path + "/" + name, size, at)
        except OSError as error:
            if error.errno != _ENOENT:
                raise
            return None

    def replace(self, name: str, *pieces: bytes) -> None:
        """littlefs keeps the old contents until the close succeeds."""
        with open(self.path + "/" + name, "wb") as file:
            for piece in pieces:
                file.write(piece)

    def update(self, name: str, at: int, data: bytes) -> None:
        """Here too, littlefs writes a new block, and turns to it at the close."""
        with open(self.path + "/" + name, "r+b") as file:
            file.seek(at)
            file.write(data)

    def create(self, name: str, *pieces: bytes) -> None:
        """Opening a new file commits it empty, so write a draft and rename that."""
        for folder in (self.path, (self.path + "/" + name).rsplit("/", 1)[0]):
            if not _mode(folder):
                os.mkdir(folder)
        self.replace(name + ".draft", *pieces)
        self.rename(name + ".draft", name)

    def rename(self, old: str, new: str) -> None:
        os.rename(self.path + "/" + old, self.path + "/" + new)

    def remove(self, name: str) -> None:
        _remove(self.path + "/" + name)
