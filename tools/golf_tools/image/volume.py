"""littlefs, set up as MicroPython's rp2 port sets it up."""

import math
from typing import Any

from littlefs import LittleFS, UserContext

BLOCK = 4096
PICO_W_BLOCKS = 212
_BLANK_BLOCK = b"\xff" * BLOCK
_INLINE = 512  # a file up to this size lies in its folder's blocks
_POINTER_BYTES = 8  # on average, in each block of a file after its first
_DISK_VERSION = 0x0002_0001  # MicroPython would format over a later one than it knows

FileSizes = dict[str, int]  # by path. A path that ends in a slash is a folder's.


class _Flash(UserContext):
    """Notes each block that littlefs has relied on, even if only to find it blank.

    It does its own reading and writing, because the library's spends most of its time on logging.
    """

    def __init__(self, contents: bytearray) -> None:
        super().__init__(buffer=contents)
        self.touched: set[int] = set()

    def read(self, config: Any, block: int, offset: int, size: int) -> Any:
        self.touched.add(block)
        at = block * BLOCK + offset
        return self.buffer[at : at + size]

    def prog(self, config: Any, block: int, offset: int, data: bytes) -> int:
        at = block * BLOCK + offset
        self.buffer[at : at + len(data)] = data
        return 0

    def erase(self, config: Any, block: int) -> int:
        self.touched.add(block)
        return self.prog(config, block, 0, _BLANK_BLOCK)


def _volume(flash: Any, *, mount: bool) -> Any:
    """Mounting formats a flash that holds no littlefs."""
    return LittleFS(
        flash,
        mount=mount,
        block_size=BLOCK,
        block_count=len(flash.buffer) // BLOCK,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        disk_version=_DISK_VERSION,
    )


def make_volume(blocks: int, files: dict[str, bytes]) -> Any:
    """A new littlefs that holds these files. A name that ends in a slash is a folder's."""
    volume = _volume(_Flash(bytearray(_BLANK_BLOCK) * blocks), mount=True)
    for name, data in files.items():
        if "/" in name:
            volume.makedirs(name.rsplit("/", 1)[0], exist_ok=True)
        if not name.endswith("/"):
            with volume.open(name, "wb") as file:
                file.write(data)
    return volume


def bytes_used(sizes: FileSizes) -> int:
    """What these files would take on a new littlefs.

    Only littlefs itself knows when a folder splits, so the start of each file is really written.
    The blocks after a file's first are counted instead, which is much quicker.
    """
    starts = {path: bytes(min(sizes[path], _INLINE + 1)) for path in sorted(sizes)}
    # Enough even if every file needed a block and split its folder, and no two shared a folder.
    ample_blocks = 2 + sum(3 + 2 * path.count("/") for path in sizes)
    first_blocks = int(make_volume(ample_blocks, starts).used_block_count)
    return (first_blocks + sum(map(_later_blocks, sizes.values()))) * BLOCK


def _later_blocks(size: int) -> int:
    return math.ceil(max(0, size - BLOCK) / (BLOCK - _POINTER_BYTES))


def mounted(flash: bytes) -> Any:
    """A copy of the littlefs that fills these bytes."""
    volume = _volume(_Flash(bytearray(flash)), mount=False)
    volume.mount()
    return volume


def files_in(flash: bytes) -> dict[str, bytes]:
    """Contents by path, of the littlefs that fills these bytes."""
    volume = mounted(flash)
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files


def blocks_to_write(volume: Any) -> dict[int, bytes]:
    """The blocks that must go onto a flash, whatever it held before, by number.

    Some are blank. A folder has two blocks and littlefs believes the newer, so an earlier
    install's folder left in the spare one could take its place.
    """
    flash = volume.context
    return {n: bytes(flash.buffer[n * BLOCK : (n + 1) * BLOCK]) for n in sorted(flash.touched)}
