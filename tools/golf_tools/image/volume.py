"""littlefs, set up as MicroPython's rp2 port sets it up."""

import math
from typing import Any

from littlefs import LittleFS, UserContext

BLOCK = 4096
PICO_W_BLOCKS = 212
_INLINE = 512  # a file up to this size lies in its folder's blocks
_LINKS = 8  # on average, what each later block of a file spends on pointers
_DISK_VERSION = 0x0002_0001  # MicroPython would format over a later one than it knows

Sizes = dict[str, int]  # of files, by path. A path that ends in a slash is a folder's.


class _Flash(UserContext):
    """Notes each block that littlefs has relied on, even if only to find it blank."""

    def __init__(self, blocks: int) -> None:
        super().__init__(blocks * BLOCK)
        self.touched: set[int] = set()

    def read(self, config: Any, block: int, offset: int, size: int) -> Any:
        self.touched.add(block)
        return super().read(config, block, offset, size)

    def erase(self, config: Any, block: int) -> Any:
        self.touched.add(block)
        return super().erase(config, block)


def _volume(flash: Any, mount: bool) -> Any:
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
    volume = _volume(_Flash(blocks), mount=True)
    for name, data in files.items():
        if "/" in name:
            volume.makedirs(name.rsplit("/", 1)[0], exist_ok=True)
        if not name.endswith("/"):
            with volume.open(name, "wb") as file:
                file.write(data)
    return volume


def bytes_used(sizes: Sizes) -> int:
    """What these files take on a new littlefs. Only real littlefs knows when a folder splits."""
    starts = {path: bytes(min(sizes[path], _INLINE + 1)) for path in sorted(sizes)}
    ample = 2 + sum(3 + 2 * path.count("/") for path in sizes)
    later = sum(math.ceil(max(0, size - BLOCK) / (BLOCK - _LINKS)) for size in sizes.values())
    return int(make_volume(ample, starts).used_block_count + later) * BLOCK


def mounted(flash: bytes) -> Any:
    """A copy of the littlefs that fills these bytes."""
    volume = _volume(UserContext(buffer=bytearray(flash)), mount=False)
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
    """By number: all that must go onto a flash, whatever it held before.

    Some are blank. A folder has two blocks and littlefs believes the newer, so an earlier
    install's folder left in the spare one could take its place.
    """
    flash = volume.context
    return {n: bytes(flash.buffer[n * BLOCK : (n + 1) * BLOCK]) for n in sorted(flash.touched)}
