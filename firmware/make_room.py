"""Run this on a board before copying the game's files by hand: docs/install.md has the steps.

If the game will fit, it removes any earlier release, so that the copy cannot fill the flash half
way. If not, it changes nothing. It never touches the save, or a file of your own.
"""

import os
import re

BLOCK = 4096
NEEDED = 548 * 1024  # the largest build, and room to save in. A test keeps it true.
_NEW_SAVE = 100 * 1024  # more, on a board that has no save yet
_OLD_DIARY = 32 * 1024  # more, to move the calendar of an earlier release into today's files
_FOLDER = 0x4000
_DATA = ("board.json", "profile.json", "main.draft", "aliases.txt")
_OTHERS = re.compile(
    r"(.*\.mpy|(bundles|caddie|deals|endings|tour)\.bin|assets/(fonts|texts)-\d+x\d+\.bin)$"
)


def is_built(path: str) -> bool:
    folder, _, name = path.partition("/")
    return folder in ("golf_core", "golf_firmware") and bool(name in _DATA or _OTHERS.match(name))


def walk(path: str, sizes: dict[str, int]) -> int:
    """Note the size of each file at or under a path, and count the folders."""
    stat = os.stat(path)
    if not stat[0] & _FOLDER:
        sizes[path] = stat[6]
        return 0
    return 1 + sum([walk(path + "/" + name, sizes) for name in os.listdir(path)])


def make_room() -> None:
    sizes: dict[str, int] = {}
    total, free = os.statvfs(".")[2:4]
    if free > total:  # below zero, on a 64-bit build
        free -= 1 << 32
    for name in os.listdir():
        if os.statvfs(name)[2] == total:  # and not a card that boot.py has mounted
            free += 2 * walk(name, sizes)  # MicroPython counts each folder's two blocks twice
    old = [path for path in sizes if is_built(path)]
    free += sum([(sizes[path] + BLOCK - 1) // BLOCK for path in old if sizes[path] > 512])
    folders = {path.rsplit("/", 1)[0] for path in old}
    free += 2 * len(folders)
    lacking = NEEDED + (0 if "golf_save" in os.listdir() else _NEW_SAVE) - free * BLOCK
    if any(path.startswith("golf_save/days/") for path in sizes):
        lacking += _OLD_DIARY
    if lacking > 0:
        raise OSError(
            "Do not copy the game: the board is %d KB short, and nothing has changed. "
            % (lacking // 1024)
            + "`pico-golf flash` can make room, or names the files that take it."
        )
    for path in old:
        os.remove(path)
    for folder in sorted(folders, reverse=True):
        if not os.listdir(folder):
            os.rmdir(folder)
    print("There is room. Now copy golf_core, golf_firmware and main.py.")


make_room()
