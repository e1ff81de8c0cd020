"""What the commands do with a board. Each job is one of `golf_tools.steps`, run to its end."""

from golf_tools.build.board import build_files
from golf_tools.device.connection import Connection, finish
from golf_tools.device.terminal import Terminal
from golf_tools.profiles import Profile, pins
from golf_tools.saves.saved_player import Files
from golf_tools.steps.backups import fetch_save
from golf_tools.steps.install import install
from golf_tools.steps.restore import restore


def flash_board(board: Connection, profile: Profile) -> str:
    """Returns a line that says what was done."""

    async def build(arch: str) -> dict[str, bytes]:
        return build_files(profile, arch)

    with Terminal(board.port) as host:
        written, unchanged = finish(install(board, host, pins.used(profile), build))
    return f"{written} files written and verified, {unchanged} unchanged"


def from_board(board: Connection) -> Files:
    return finish(fetch_save(board, Terminal(board.port)))


def to_board(board: Connection, files: Files) -> str:
    """Returns where the save that it replaced is kept, or "" if there was none."""
    return finish(restore(board, Terminal(board.port), files))
