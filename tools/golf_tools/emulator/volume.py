"""littlefs, set up as MicroPython's rp2 port sets it up."""

from typing import Any

from littlefs import LittleFS

BLOCK = 4096
PICO_BLOCKS, PICO_W_BLOCKS = 352, 212


def make_volume(blocks: int, files: dict[str, bytes]) -> Any:
    volume = LittleFS(
        block_size=BLOCK, block_count=blocks, read_size=32, prog_size=256, cache_size=1024
    )
    for name, data in files.items():
        if "/" in name:
            volume.makedirs(name.rsplit("/", 1)[0], exist_ok=True)
        with volume.open(name, "wb") as file:
            file.write(data)
    return volume
