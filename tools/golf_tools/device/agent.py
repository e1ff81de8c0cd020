"""Runs on the board, through the REPL, for the flasher. In the MicroPython subset."""

import binascii
import hashlib
import os
import sys


def golf_space() -> tuple[int, int]:
    """The size of a block, and how many are free."""
    volume = os.statvfs(".")
    return volume[0], volume[4]


def golf_survey(path: str) -> dict[str, tuple[int, str]]:
    """The size and SHA-256 of every file at or under a path; no hash for an unreadable one."""
    try:
        stat = os.stat(path)
    except OSError:
        return {}
    if stat[0] & 0x4000:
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
