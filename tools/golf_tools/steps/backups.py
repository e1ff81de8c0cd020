"""Copies a save from a board."""

from golf_firmware import SAVE_FOLDER
from golf_firmware.storage.folder import MOST_BYTES
from golf_tools.steps.board import Board, fingerprint
from golf_tools.steps.host import Host
from golf_tools.steps.names import DOCUMENT, WAITING, matches
from golf_tools.steps.trouble import Trouble


async def read_folder(board: Board, folder: str, *, every_file: bool) -> dict[str, bytes]:
    """The save's documents, or every file. One that cannot be read comes out empty."""
    files = {}
    for path, (size, digest) in (await board.survey(folder)).items():
        name = path.partition("/")[2] or path
        if not (every_file or matches(DOCUMENT, name)):
            continue
        too_large = size > MOST_BYTES and not every_file
        if too_large or not digest:
            files[name] = b""  # which reads as damaged
            continue
        files[name] = await board.read(path)
        if fingerprint(files[name]) != (size, digest):
            raise Trouble("read-wrong", path=path)
    return files


async def read_save(board: Board) -> dict[str, bytes]:
    """The save that the game would load on this board."""
    save = await read_folder(board, SAVE_FOLDER, every_file=False)
    return save or await read_folder(board, WAITING, every_file=False)


async def fetch_save(board: Board, host: Host) -> dict[str, bytes]:
    """Read the save, and let the board run again."""
    save = await read_save(board)
    await board.restart(host.now(), wait=False)
    return save
