"""littlefs, set up as MicroPython's rp2 port sets it up."""

from typing import Any

from littlefs import LittleFS, UserContext

from golf_tools.steps.blocks import BLOCK

PICO_W_BLOCKS = 212
_BLANK_BLOCK = b"\xff" * BLOCK
_DISK_VERSION = 0x0002_0001  # MicroPython would format over a later one than it knows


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
