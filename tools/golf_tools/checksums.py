"""The game's data files are checked before use: a wrong byte would silently change the dailies."""

import hashlib
from pathlib import Path

from golf_core.deals import deal_table
from golf_tools.errors import UsageError
from golf_tools.paths import FIRMWARE

# It changes only if `pico-golf table build` comes to give other grades.
_DEAL_TABLE = "73df1793bf223da0f05bccca88a02353c3ab906357f108e1b8dab4f480f34d44"
ASSETS = FIRMWARE / "assets"
SUMS = Path(__file__).with_name("assets.sha256")  # made by `make assets`


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _check(path: Path, expected: str) -> None:
    if not path.is_file():
        problem = "is missing"
    elif digest(data := path.read_bytes()) != expected:
        problem = "has been altered" if data else "is empty"
    else:
        return
    raise UsageError(f"{path} {problem}: install Pico Golf again, or restore it with git")


def check_deal_table() -> None:
    _check(Path(deal_table.PATH), _DEAL_TABLE)


def check_data() -> None:
    check_deal_table()
    for line in SUMS.read_text("ascii").splitlines():
        expected, name = line.split()
        _check(ASSETS / name, expected)
