"""Reading what people save or type, and writing files whole or not at all."""

import math
import os
import sys
from collections.abc import Callable
from pathlib import Path

from charset_normalizer import from_bytes

from golf_tools.errors import UsageError

if sys.version_info >= (3, 11):
    import tomllib as tomllib
else:
    import tomli as tomllib  # noqa: F401

TEXT_LIMIT = 64 * 1024
_MOST_SEEN = 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
# What editors and web pages leave in a text, though it cannot be seen there.
_INVISIBLE = str.maketrans(
    {
        "\N{NO-BREAK SPACE}": " ",
        "\N{BYTE ORDER MARK}": None,
        "\N{ZERO WIDTH SPACE}": None,
        "\N{VARIATION SELECTOR-15}": None,  # these two follow a suit that was typed as an emoji
        "\N{VARIATION SELECTOR-16}": None,
        "\N{SUBSTITUTE}": None,  # Ctrl-Z, which ends a file on DOS
    }
)


def _read_bytes(name: str) -> bytes:
    try:
        if name == "-":
            if not sys.stdin:
                raise UsageError("standard input is closed")
            data = sys.stdin.buffer.read(TEXT_LIMIT + 1)
        else:
            with open(name, "rb") as file:
                data = file.read(TEXT_LIMIT + 1)
    except OSError as error:
        raise UsageError(f"cannot read {name}: {error.strerror}") from None
    if len(data) > TEXT_LIMIT:
        raise UsageError(f"{name} is larger than the limit of {TEXT_LIMIT // 1024} KB")
    return data


def read_text(name: str) -> str:
    """A small text file, or standard input for "-", in whatever encoding an editor chose."""
    # With its usual threshold, the library would reject a list of cards for not looking like prose.
    decoded = from_bytes(_read_bytes(name), cp_isolation=_ENCODINGS, threshold=math.inf).best()
    if decoded is None or "\0" in str(decoded):
        raise UsageError(f"{name} is not a text file")
    return str(decoded).replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that an interruption leaves the old one."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder: name a file")
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def check_may_replace(path: Path, kind: str, is_of_kind: Callable[[bytes], bool]) -> None:
    """Refuse to write over a file that holds anything else. `is_of_kind` sees its first MB."""
    if path.is_dir():
        raise UsageError(f"{path} is a folder: name a file")
    if path.is_file():
        with open(path, "rb") as file:
            start = file.read(_MOST_SEEN)
        if not start or is_of_kind(start):
            return
    if path.exists():
        raise UsageError(f"{path} exists, and is not {kind}: choose another name")


def check_can_be_folder(folder: Path) -> None:
    for path in (folder, *folder.parents):
        if path.exists() and not path.is_dir():
            raise UsageError(f"{path} is a file, not a folder")
