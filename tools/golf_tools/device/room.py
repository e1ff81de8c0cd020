"""Whether some files would fit a board's flash, and still leave the game room to save."""

from collections import Counter

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.error_log import LOG
from golf_firmware.storage.places import copies_of
from golf_tools.build.board import PACKAGES
from golf_tools.device.connection import Connection
from golf_tools.errors import UsageError
from golf_tools.image.volume import BLOCK, FileSizes, bytes_used

# littlefs writes a file's new blocks before it frees the old, and a folder may grow by two.
_WORKING_BYTES = 4 * BLOCK
# What the first days of play write. A save that has these already needs no more for them.
_YOUNG_SAVE = {
    **{f"{SAVE_FOLDER}/{name}": 0 for name in copies_of("play")},  # each lies in its folder's block
    **{f"{SAVE_FOLDER}/{name}": BLOCK for name in (*copies_of("recent"), *copies_of(0), LOG)},
}
_MOST_NAMED = 3


def sizes_of(files: dict[str, bytes], folder: str = "") -> FileSizes:
    return {f"{folder}/{name}".lstrip("/"): len(data) for name, data in files.items()}


def _top(path: str) -> str:
    return path.partition("/")[0]


def with_save(sizes: FileSizes, save: dict[str, bytes]) -> FileSizes:
    """The same files, with this save in place of theirs."""
    rest = {path: size for path, size in sizes.items() if _top(path) != SAVE_FOLDER}
    return rest | sizes_of(save, SAVE_FOLDER)


class Room:
    """The board's flash as it stands. Each `lacks` gives the bytes short: 0 or less if all fits."""

    def __init__(self, board: Connection) -> None:
        self.sizes: FileSizes
        self._total, self._free, self.sizes = board.call("golf_space")

    def lacks_to_add(self, more: FileSizes) -> int:
        """To hold these files as well, for a moment. It leaves the game no room to save."""
        return bytes_used(self.sizes | more) - bytes_used(self.sizes) - self._free

    def lacks(self, after: FileSizes) -> int:
        """To hold these files in place of its own, if the save among them is not rewritten."""
        growth = bytes_used(_YOUNG_SAVE | after) - bytes_used(self.sizes)
        return growth + _WORKING_BYTES - self._free

    def lacks_afresh(self, after: FileSizes) -> int:
        """The same, if the save is rewritten. That can free much of what play has made it take."""
        return bytes_used(_YOUNG_SAVE | after) + _WORKING_BYTES - self._total

    def refusal(self, lacking: int) -> UsageError:
        """An error that names the owner's largest files, but never the save or the game."""
        others: Counter[str] = Counter()
        for path, size in self.sizes.items():
            if _top(path) not in (SAVE_FOLDER, *PACKAGES):
                others[_top(path)] += size
        largest = [
            f"{name} ({size // 1024} KB)"
            for name, size in others.most_common(_MOST_NAMED)
            if size >= 1024
        ]
        cure = "use a board with more flash, or stock MicroPython, which leaves more of it"
        if largest:
            cure = f"move some of your own files to this computer, such as {', '.join(largest)}"
        return UsageError(f"too little space on the board, by {lacking // 1024} KB: {cure}")
