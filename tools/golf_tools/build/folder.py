"""Tells a build's files from the user's own, and writes a build into a folder."""

import re
import sys
from pathlib import Path

from golf_tools.build.board import PACKAGES, SITE
from golf_tools.errors import UsageError
from golf_tools.files import check_can_be_folder
from golf_tools.paths import MAIN


def is_built(name: str) -> bool:
    """Whether a file in the game's folders is of a kind that every build replaces.

    The site's file is not, since a board keeps it through an install that names no site.
    """
    data = r"(deals|endings|tour|caddie|bundles)\.bin"
    data += r"|(board|profile)\.json|main\.draft|aliases\.txt"
    data += r"|assets/(fonts|texts)-\d+x\d+\.bin"
    return name.endswith(".mpy") or bool(re.fullmatch(data, name.partition("/")[2]))


def tell_removed(names: list[str]) -> None:
    if names:
        print(f"Removed, as no part of this build: {', '.join(names)}", file=sys.stderr)


def is_our_main(data: bytes) -> bool:
    """Line for line: one that its owner has edited is theirs."""
    return data.splitlines() == MAIN.read_bytes().splitlines()


def write_build(files: dict[str, bytes], folder: Path) -> None:
    """Write a build over any earlier one, leaving other files alone."""
    main = folder / "main.py"
    check_can_be_folder(folder)
    if any((folder / package / "__init__.py").exists() for package in PACKAGES):
        raise UsageError(f"{folder} holds Pico Golf's source: build into another folder")
    if main.exists() and not is_our_main(main.read_bytes()):
        raise UsageError(f"{main} is not Pico Golf's: build into another folder")
    paths = (path for package in PACKAGES for path in sorted((folder / package).rglob("*")))
    names = (path.relative_to(folder).as_posix() for path in paths if path.is_file())
    stale = [name for name in names if (is_built(name) or name == SITE) and name not in files]
    for name in stale:
        (folder / name).unlink()
    tell_removed(stale)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
