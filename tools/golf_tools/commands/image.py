"""pico-golf image"""

from argparse import Namespace
from pathlib import Path

from golf_tools.build.board import build_files
from golf_tools.errors import UsageError, warn
from golf_tools.files import write_whole
from golf_tools.image import uf2
from golf_tools.image.joined import join
from golf_tools.image.micropython_uf2 import (
    NEWEST,
    MicroPythonUf2,
    architectures_for,
    read_micropython,
)
from golf_tools.profiles import Profile, find_profile, with_site
from golf_tools.steps.names import FIRMWARE_FOLDER


def _may_replace(path: Path) -> bool:
    """An earlier image may go, or a stub; no other program, nor any other file."""
    if path.suffix.lower() != ".uf2" or not path.is_file():
        return False
    try:
        pages = uf2.load(path).pages
    except uf2.BadUf2:
        return path.stat().st_size < uf2.PAGE
    return FIRMWARE_FOLDER.encode() in b"".join(pages.values())


def _check_output(output: Path, source: Path) -> None:
    if output.is_dir():
        raise UsageError(f"{output} is a folder: name a file, such as golf.uf2")
    if output.exists() and output.samefile(source):
        raise UsageError(f"{output} is the MicroPython file itself: give the image another name")
    if output.exists() and not _may_replace(output):
        raise UsageError(f"{output} exists, and is not a Pico Golf image: choose another name")
    # The board would restart, and its drive vanish, before the file had been closed.
    if (output.parent / "INFO_UF2.TXT").exists():
        raise UsageError(f"{output} is on a board's drive: write it elsewhere, then drag it there")


def _check_chip(micropython: MicroPythonUf2, profile: Profile) -> None:
    if micropython.arch not in architectures_for(profile):
        raise UsageError(
            f"{micropython.path} is for a {micropython.board}, "
            f"and the {profile['title']} has an RP2040: use RPI_PICO's"
        )
    micropython.check_pins(profile)


def image(args: Namespace) -> None:
    profile = with_site(find_profile(args.board), args.site)
    micropython = read_micropython(args.uf2)
    _check_chip(micropython, profile)
    _check_output(args.output, args.uf2)
    data = join(micropython, build_files(profile, micropython.arch))
    write_whole(args.output, data)
    version = "{}.{}".format(*micropython.version)
    if micropython.version > NEWEST:
        known = "{}.{}".format(*NEWEST)
        warn(f"MicroPython {version} is newer than Pico Golf: if it will not start, use {known}")
    print(
        f"Wrote {args.output}, {len(data) // 1024} KB: Pico Golf for {args.board} "
        f"({profile['title']}), with MicroPython {version} for a {micropython.board}.\n"
        f"To install it, {profile['bootloader']}, and drag the file onto the drive that appears.\n"
        "It replaces everything on the board, any save included. "
        "`pico-golf backup` copies a save first."
    )
