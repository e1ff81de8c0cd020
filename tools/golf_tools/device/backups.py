"""Copies a save from a board."""

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import MOST_BYTES
from golf_tools.device.connection import Connection, fingerprint
from golf_tools.errors import UsageError
from golf_tools.saves.backup_file import NAME
from golf_tools.saves.folder_names import WAITING
from golf_tools.saves.saved_player import Files


def read_folder(board: Connection, folder: str, *, every_file: bool) -> Files:
    """The save's documents, or every file. One that cannot be read comes out empty."""
    files = {}
    for path, (size, digest) in board.survey(folder).items():
        name = path.partition("/")[2] or path
        if not (every_file or NAME.fullmatch(name)):
            continue
        too_large = size > MOST_BYTES and not every_file
        if too_large or not digest:
            files[name] = b""  # which reads as damaged
            continue
        files[name] = board.read(path)
        if fingerprint(files[name]) != (size, digest):
            raise UsageError(f"{path} was garbled on the way: run this again")
    return files


def from_board(board: Connection) -> Files:
    """The save that the game would load on this board."""
    save = read_folder(board, SAVE_FOLDER, every_file=False)
    return save or read_folder(board, WAITING, every_file=False)
