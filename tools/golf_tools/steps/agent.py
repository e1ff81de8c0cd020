"""Runs on the board, through the REPL, for `board.Board`."""

import binascii
import hashlib
import json  # noqa: F401  (`Board.call` prints each answer with it)
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO, Final

_MODE: "Final" = 0  # in what os.stat gives
_SIZE: "Final" = 6
_BLOCK_SIZE, _BLOCKS, _FREE_BLOCKS = 0, 2, 4  # in what os.statvfs gives
_FOLDER = 0x4000  # a bit of the mode
_writing: "list[BinaryIO]" = []  # the file that is being written, if there is one


def golf_sizes(path: str) -> dict[str, int]:
    """The size of every file at or under a path. A folder is listed with a slash after it."""
    stat = os.stat(path)
    if not stat[_MODE] & _FOLDER:
        return {path: stat[_SIZE]}
    sizes = {path + "/": 0}
    for name in os.listdir(path):
        sizes.update(golf_sizes(path + "/" + name))
    return sizes


def golf_space() -> tuple[int, int, dict[str, int]]:
    """The bytes of the flash, how many are free, and the sizes of all that it holds."""
    volume = os.statvfs(".")
    block = volume[_BLOCK_SIZE]
    total = volume[_BLOCKS]
    free = volume[_FREE_BLOCKS]
    sizes = {}
    for name in os.listdir():
        # A card that boot.py has mounted is another file system.
        if not os.stat(name)[_MODE] & _FOLDER or os.statvfs(name)[_BLOCKS] == total:
            sizes.update(golf_sizes(name))
    # MicroPython counts each folder's two blocks twice. That can take its figure below zero,
    # which a 64-bit build wraps round.
    if free > total:
        free -= 1 << 32
    free += 2 * sum([path.endswith("/") for path in sizes])
    return total * block, free * block, sizes


def golf_remove(path: str) -> None:
    """Remove a file or a whole folder, if it is there."""
    try:
        is_folder = os.stat(path)[_MODE] & _FOLDER
    except OSError:
        return
    if not is_folder:
        os.remove(path)
        return
    for name in os.listdir(path):
        golf_remove(path + "/" + name)
    os.rmdir(path)


def golf_survey(path: str) -> dict[str, tuple[int, str]]:
    """The size and SHA-256 of every file at or under a path; no hash for an unreadable one."""
    try:
        stat = os.stat(path)
    except OSError:
        return {}
    if stat[_MODE] & _FOLDER:
        found = {}
        for name in os.listdir(path):
            found.update(golf_survey(path + "/" + name))
        return found
    digest = hashlib.sha256()
    try:
        with open(path, "rb") as file:
            while chunk := file.read(1024):
                digest.update(chunk)
    except OSError:
        return {path: (stat[_SIZE], "")}
    return {path: (stat[_SIZE], binascii.hexlify(digest.digest()).decode())}


def golf_read(path: str, at: int, size: int) -> str:
    """In hex."""
    with open(path, "rb") as file:
        file.seek(at)
        return binascii.hexlify(file.read(size)).decode()


def golf_create(path: str) -> None:
    """Start writing a file, and make any folders that it needs."""
    names = path.split("/")
    for depth in range(1, len(names)):
        folder = "/".join(names[:depth])
        try:
            os.stat(folder)
        except OSError:
            os.mkdir(folder)
    _writing.append(open(path, "wb"))  # noqa: SIM115


def golf_append(base64: bytes) -> None:
    try:
        _writing[0].write(binascii.a2b_base64(base64))
    except OSError as error:
        try:
            golf_close()  # an open file holds on to its blocks
        except OSError:
            pass  # the first error is the one that says why
        raise error


def golf_close() -> None:
    _writing.pop().close()


def golf_set_clock(now: tuple[int, ...]) -> None:
    if sys.platform == "rp2":
        import machine

        machine.RTC().datetime(now + (0,))  # with no fraction of a second
