"""What the commands that make the game's data files have in common."""

import os
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path

from golf_tools.build.checksums import digest
from golf_tools.errors import UsageError
from golf_tools.files import check_may_replace, write_whole


def refuse_flags(args: Namespace, unwanted: Iterable[str]) -> None:
    """Refuse the flags that only the command's other actions take."""
    for flag in unwanted:
        if getattr(args, flag):
            raise UsageError(f"{args.function} {args.action} does not take --{flag}")


def writable(path: Path, own: str, kind: str, is_of_kind: Callable[[bytes], bool]) -> Path:
    """Refuse a file of another kind. One named as the game's `own` may go, however damaged."""
    if path.is_dir() or not os.access(path.parent, os.W_OK):
        raise UsageError(f"cannot write {path}")
    if path.name != Path(own).name:
        check_may_replace(path, kind, is_of_kind)
    return path


def write_data(path: Path, data: bytes) -> None:
    write_whole(path, data)
    print(f"Wrote {path}, with SHA-256 {digest(data)}")
