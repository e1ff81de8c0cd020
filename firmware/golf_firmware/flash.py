"""A folder on the board's flash. Every method may raise OSError."""

import os

_ENOENT = 2


class Folder:
    def __init__(self, path: str) -> None:
        self.path = path

    def names(self) -> list[str]:
        try:
            return os.listdir(self.path)
        except OSError as error:
            if error.errno != _ENOENT:
                raise
            return []

    def read(self, name: str) -> bytes:
        with open(self.path + "/" + name, "rb") as file:
            return file.read()

    def replace(self, name: str, data: bytes) -> None:
        """Rewrite a file that exists. littlefs keeps the old contents until the close succeeds."""
        with open(self.path + "/" + name, "wb") as file:
            file.write(data)

    def create(self, name: str, data: bytes) -> None:
        """Opening a new file commits it empty, so write a draft and rename that."""
        try:
            os.stat(self.path)
        except OSError:
            os.mkdir(self.path)
        self.replace("draft", data)
        self.rename("draft", name)

    def rename(self, old: str, new: str) -> None:
        os.rename(self.path + "/" + old, self.path + "/" + new)
