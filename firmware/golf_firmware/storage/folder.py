"""The `Folder` of a board: one on its flash."""

import os

_ENOENT = 2
RESTORED = ".ready"  # after a folder's name: a whole restored copy, about to take its place
MOST_BYTES = 4096  # no save is larger, and a file of junk must not use up the heap


def read_file(path: str, most: int = 1 << 16) -> bytes:
    with open(path, "rb") as file:
        size = min(file.seek(0, 2), most)
        file.seek(0)
        return file.read(size)  # with no size, MicroPython regrows its buffer every 256 bytes


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError as error:
        if error.errno != _ENOENT:
            raise
        return False
    return True


class FlashFolder:
    def __init__(self, path: str) -> None:
        self.path = path
        if not _exists(path) and _exists(path + RESTORED):  # the power went between two renames
            os.rename(path + RESTORED, path)

    def exists(self, name: str) -> bool:
        return _exists(self.path + "/" + name)

    def read(self, name: str) -> bytes | None:
        """A file's first 4 KB, or None if there is no such file."""
        try:
            return read_file(self.path + "/" + name, MOST_BYTES)
        except OSError as error:
            if error.errno != _ENOENT:
                raise
            return None

    def replace(self, name: str, data: bytes) -> None:
        """Rewrite a file that exists. littlefs keeps the old contents until the close succeeds."""
        with open(self.path + "/" + name, "wb") as file:
            file.write(data)

    def create(self, name: str, data: bytes) -> None:
        """Opening a new file commits it empty, so write a draft and rename that."""
        for folder in (self.path, (self.path + "/" + name).rsplit("/", 1)[0]):
            if not _exists(folder):
                os.mkdir(folder)
        self.replace(name + ".draft", data)
        self.rename(name + ".draft", name)

    def rename(self, old: str, new: str) -> None:
        os.rename(self.path + "/" + old, self.path + "/" + new)
