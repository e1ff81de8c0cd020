"""Runs on the board, through the REPL, for the flasher. In the MicroPython subset."""

import binascii
import hashlib
import os
import sys

_FOLDER = 0x4000


def golf_sizes(path: str) -> dict[str, int]:
    """Of every file at or under a path. A folder is listed with a slash after it."""
    stat = os.stat(path)
    if not stat[0] & _FOLDER:
        return {path: stat[6]}
    sizes = {path + "/": 0}
    for name in os.listdir(path):
        sizes.update(golf_sizes(path + "/" + name))
    return sizes


def golf_space() -> tuple[int, int, dict[str, int]]:
    """The bytes of the flash, how many are free, and the sizes of all that it holds."""
    volume = os.statvfs(".")
    block, total, free = volume[0], volume[2], volume[4]
    sizes = {}
    for name in os.listdir():
        # A card that boot.py has mounted is another file system.
        if not os.stat(name)[0] & _FOLDER or os.statvfs(name)[2] == total:
            sizes.update(golf_sizes(name))
    # MicroPython counts each folder's two blocks twice. That can take its figure below zero,
    # which a 64-bit build wraps round.
    if free > total:
        free -= 1 << 32
    free += 2 * sum([path.endswith("/") for path in sizes])
    return total * block, free * block, sizes


def golf_remove(path: str) -> None:
    """A file or a whole folder, if it is there."""
    try:
        is_folder = os.stat(path)[0] & _FOLDER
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
    if stat[0] & _FOLDER:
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
        return {path: (stat[6], "")}
    return {path: (stat[6], binascii.hexlify(digest.digest()).decode())}


def golf_set_clock(*now: int) -> None:
    if sys.platform == "rp2":
        import machine

        machine.RTC().datetime(now)
