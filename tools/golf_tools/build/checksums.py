"""The game's data files are checked before use: a wrong byte would silently change the dailies."""

import hashlib
from pathlib import Path

from golf_core.advice import caddie
from golf_core.deals import deal_table, endings, tour
from golf_tools.errors import UsageError
from golf_tools.paths import FIRMWARE

# Of what `pico-golf train` writes, and of what `pico-golf table build` then makes with it.
_NETS = "b448721b131b8acfd7aed489c085594a3ddb7ca2ca2681897cd6dd30ff095d62"
_DEAL_TABLE = "f6db19072708384cc2aa3beb562f7ca241a4230b18e958466190597634d7cd3e"
# Of what `pico-golf practice build` writes.
_ENDINGS = "280d82519b95f7632da7304bb4053a95fd233564bc7fbcae601f4af968ce6e57"
# Of what `pico-golf tour build` writes.
_TOUR = "f2ed224c1cd4e3c4fdf2eb138c5525841519e5949ff802e2a1b6b890ced5387b"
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


def check_endings() -> None:
    _check(Path(endings.PATH), _ENDINGS)


def check_tour() -> None:
    _check(Path(tour.PATH), _TOUR)


def check_data() -> None:
    check_deal_table()
    check_endings()
    check_tour()
    _check(Path(caddie.NETS), _NETS)
    for line in SUMS.read_text("ascii").splitlines():
        expected, name = line.split()
        _check(ASSETS / name, expected)
