"""Whether some files would fit a board's flash, and still leave the game room to save."""

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.error_log import LOG
from golf_firmware.storage.places import copies_of
from golf_tools.steps.blocks import BLOCK, bytes_used
from golf_tools.steps.board import Board
from golf_tools.steps.names import PACKAGES
from golf_tools.steps.trouble import Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_tools.steps.blocks import FileSizes

# littlefs writes a file's new blocks before it frees the old, and a folder may grow by two.
_WORKING_BYTES = 4 * BLOCK
# What the first days of play write. A save that has these already needs no more for them.
_YOUNG_SAVE = {
    f"{SAVE_FOLDER}/{name}": BLOCK for name in copies_of("recent") + copies_of(0) + [LOG]
} | {f"{SAVE_FOLDER}/{name}": 0 for name in copies_of("play")}  # each lies in its folder's block
_MOST_NAMED = 3


def sizes_of(files: dict[str, bytes], folder: str = "") -> "FileSizes":
    return {f"{folder}/{name}".lstrip("/"): len(data) for name, data in files.items()}


def _top(path: str) -> str:
    return path.partition("/")[0]


def with_save(sizes: "FileSizes", save: dict[str, bytes]) -> "FileSizes":
    """The same files, with this save in place of theirs."""
    rest = {path: size for path, size in sizes.items() if _top(path) != SAVE_FOLDER}
    return rest | sizes_of(save, SAVE_FOLDER)


class Room:
    """The board's flash as it stands. Each `lacks` gives the bytes short: 0 or less if all fits."""

    def __init__(self, total: int, free: int, sizes: "FileSizes") -> None:
        self._total = total
        self._free = free
        self.sizes = sizes

    def lacks_to_add(self, more: "FileSizes") -> int:
        """To hold these files as well, for a moment. It leaves the game no room to save."""
        return bytes_used(self.sizes | more) - bytes_used(self.sizes) - self._free

    def lacks(self, after: "FileSizes") -> int:
        """To hold these files in place of its own, if the save among them is not rewritten."""
        growth = bytes_used(_YOUNG_SAVE | after) - bytes_used(self.sizes)
        return growth + _WORKING_BYTES - self._free

    def lacks_afresh(self, after: "FileSizes") -> int:
        """The same, if the save is rewritten. That can free much of what play has made it take."""
        return bytes_used(_YOUNG_SAVE | after) + _WORKING_BYTES - self._total

    def refusal(self, lacking: int) -> Trouble:
        """It names the owner's largest files, but never the save or the game."""
        others: dict[str, int] = {}
        for path, size in self.sizes.items():
            top = _top(path)
            if top != SAVE_FOLDER and top not in PACKAGES:
                others[top] = others.get(top, 0) + size
        by_size = sorted(others, key=lambda name: (-others[name], name))
        largest = [
            f"{name} ({others[name] // 1024} KB)"
            for name in by_size[:_MOST_NAMED]
            if others[name] >= 1024
        ]
        if largest:
            return Trouble("crowded", kb=lacking // 1024, largest=", ".join(largest))
        return Trouble("small-flash", kb=lacking // 1024)


async def room_on(board: Board) -> Room:
    total, free, sizes = await board.call("golf_space")
    return Room(total, free, sizes)
