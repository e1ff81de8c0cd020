"""A `Folder` in memory, for the desktop and the browser. No board's build has it."""

from golf_firmware.storage.folder import MOST_BYTES


class MemoryFolder:
    """Every change goes through `put`, which a subclass may extend."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.files = dict(files)

    def put(self, name: str, data: bytes | None) -> None:
        if data is None:
            del self.files[name]
        else:
            self.files[name] = data

    def exists(self, name: str) -> bool:
        return name in self.files or bool(self.listdir(name))

    def listdir(self, name: str) -> list[str]:
        return [path[len(name) + 1 :] for path in self.files if path.startswith(name + "/")]

    def read(self, name: str, at: int = 0, size: int = MOST_BYTES) -> bytes | None:
        return self.files[name][at : at + size] if name in self.files else None

    def replace(self, name: str, *pieces: bytes) -> None:
        self.put(name, b"".join(pieces))

    create = replace

    def update(self, name: str, at: int, data: bytes) -> None:
        old = self.files[name]
        gap = bytes(max(0, at - len(old)))
        self.replace(name, old[:at], gap, data, old[at + len(data) :])

    def rename(self, old: str, new: str) -> None:
        self.put(new, self.files[old])
        self.put(old, None)

    def remove(self, name: str) -> None:
        for path in list(self.files):
            if path == name or path.startswith(name + "/"):
                self.put(path, None)
