"""One UF2 that holds MicroPython and the game."""

from dataclasses import replace

from littlefs import LittleFSError

from golf_tools.errors import UsageError
from golf_tools.image import uf2
from golf_tools.image.micropython_uf2 import MicroPythonUf2
from golf_tools.image.volume import BLOCK, blocks_to_write, make_volume

_BLOCKS_FOR_SAVES = 32


def _blocks(micropython: MicroPythonUf2, files: dict[str, bytes]) -> dict[int, bytes]:
    """The blocks of a file system that holds these files and has room for saves, by number."""
    if micropython.blocks > _BLOCKS_FOR_SAVES:
        try:
            volume = make_volume(micropython.blocks, files)
            if micropython.blocks - volume.used_block_count >= _BLOCKS_FOR_SAVES:
                return blocks_to_write(volume)
        except LittleFSError as error:
            if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
                raise
    raise UsageError(
        f"{micropython.path} leaves only {len(micropython.file_system) // 1024} KB for files, "
        "too little for the game and its saves: use a board with more flash, or a smaller build"
    )


def join(micropython: MicroPythonUf2, files: dict[str, bytes]) -> bytes:
    """MicroPython, and a new file system of these files in place of the board's."""
    pages = dict(micropython.uf2.pages)
    for number, block in _blocks(micropython, files).items():
        address = micropython.file_system.start + number * BLOCK
        for offset in range(0, BLOCK, uf2.PAGE):
            pages[address + offset] = block[offset : offset + uf2.PAGE]
    return uf2.encode(replace(micropython.uf2, pages=pages))
