"""Writes a build into a folder."""

import sys
from pathlib import Path

from golf_tools.errors import UsageError
from golf_tools.files import check_can_be_folder
from golf_tools.paths import MAIN
from golf_tools.steps.names import PACKAGES, SITE, is_built, is_our_main


def write_build(files: dict[str, bytes], folder: Path) -> None:
    """Write a build over any earlier one, leaving other files alone."""
    main = folder / "main.py"
    check_can_be_folder(folder)
    if any((folder / package / "__init__.py").exists() for package in PACKAGES):
        raise UsageError(f"{folder} holds Pico Golf's source: build into another folder")
    if main.exists() and not is_our_main(main.read_bytes(), MAIN.read_bytes()):
        raise UsageError(f"{main} is not Pico Golf's: build into another folder")
    paths = (path for package in PACKAGES for path in sorted((folder / package).rglob("*")))
    names = (path.relative_to(folder).as_posix() for path in paths if path.is_file())
    stale = [name for name in names if (is_built(name) or name == SITE) and name not in files]
    for name in stale:
        (folder / name).unlink()
    if stale:
        print(f"Removed, as no part of this build: {', '.join(stale)}", file=sys.stderr)
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
