"""One UF2 that holds MicroPython and the game."""

from dataclasses import replace

from littlefs import LittleFSError

from golf_tools.errors import UsageError
from golf_tools.image import uf2
from golf_tools.image.stock import Stock
from golf_tools.image.volume import BLOCK, blocks_to_write, make_volume

_BLOCKS_FOR_SAVES = 32


def _blocks(stock: Stock, files: dict[str, bytes]) -> dict[int, bytes]:
    if stock.blocks > _BLOCKS_FOR_SAVES:
        try:
            volume = make_volume(stock.blocks, files)
            if stock.blocks - volume.used_block_count >= _BLOCKS_FOR_SAVES:
                return blocks_to_write(volume)
        except LittleFSError as error:
            if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
                raise
    raise UsageError(
        f"{stock.path} leaves only {len(stock.file_system) // 1024} KB for files, "
        "too little for the game and its saves: use a board with more flash, or a smaller build"
    )


def join(stock: Stock, files: dict[str, bytes]) -> bytes:
    """MicroPython, and a new file system of these files in place of the board's."""
    pages = {
        stock.file_system.start + number * BLOCK + offset: block[offset : offset + uf2.PAGE]
        for number, block in _blocks(stock, files).items()
        for offset in range(0, BLOCK, uf2.PAGE)
    }
    return uf2.encode(replace(stock.uf2, pages=stock.uf2.pages | pages))
