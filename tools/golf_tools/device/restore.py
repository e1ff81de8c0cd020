"""Replaces the save on a board. No save leaves the board until this computer has a copy of it."""

import json
import re
import sys
from pathlib import Path

from mpremote.transport import TransportError, TransportExecError

from golf_core.save.envelope import VERSION
from golf_firmware import SAVE_FOLDER
from golf_firmware.drivers.touch import CALIBRATION
from golf_firmware.storage.places import OLD_DIARY
from golf_tools.build.board import FORMAT_KEY, PROFILE
from golf_tools.device.backups import read_folder
from golf_tools.device.connection import Connection, fingerprint, is_full
from golf_tools.device.room import Room, sizes_of, with_save
from golf_tools.errors import UsageError, warn
from golf_tools.image.volume import FileSizes
from golf_tools.paths import FIRMWARE
from golf_tools.saves.folder_names import INCOMING, REPLACED, WAITING
from golf_tools.saves.kept_saves import keep
from golf_tools.saves.saved_player import Files, newest_format, with_diary_moved

_SET_ASIDE = re.compile(rf"{re.escape(REPLACED)}\d*|{re.escape(WAITING)}")


def _keep(board: Connection, folder: str, files: Files) -> Path:
    path = keep(files, folder)
    print(f"Copied {folder} from the board at {board.port} to {path}", file=sys.stderr)
    return path


def _discard(board: Connection, folder: str) -> None:
    """It is renamed first, so that if the power goes, the game knows to remove what is left."""
    board.call("os.rename", folder, INCOMING)
    board.call("golf_remove", INCOMING)


def _settle(board: Connection) -> list[str]:
    """Tidy up after a restore that was cut short, as the game would. Lists the top folder."""
    board.call("golf_remove", INCOMING)
    names = board.call("os.listdir")
    if WAITING in names and SAVE_FOLDER not in names:
        board.call("os.rename", WAITING, SAVE_FOLDER)
    return sorted(board.call("os.listdir"))


def clear_leftovers(board: Connection) -> None:
    """Remove the folders that earlier restores left. Any save in one is copied here first."""
    for folder in filter(_SET_ASIDE.fullmatch, _settle(board)):
        if files := read_folder(board, folder, every_file=True):
            _keep(board, folder, files)
        _discard(board, folder)


def _write_incoming(board: Connection, files: Files) -> None:
    board.call("os.mkdir", INCOMING)
    for name in sorted(files):
        board.write(f"{INCOMING}/{name}", files[name])


def _write_beside(board: Connection, files: Files) -> bool:
    """Write the new save beside the old one. Returns False if there is no room for both."""
    if Room(board).lacks_to_add(sizes_of(files, INCOMING)) > 0:
        return False
    try:
        _write_incoming(board, files)
    except TransportExecError as error:
        if not is_full(error):
            raise
        board.call("golf_remove", INCOMING)
        return False
    return True


def _put(board: Connection, files: Files) -> None:
    """Put a save in place. If there is room for two, a power cut leaves the old one or the new."""
    if SAVE_FOLDER in board.call("os.listdir"):
        if _write_beside(board, files):
            board.call("os.rename", INCOMING, WAITING)
            board.call("os.rename", SAVE_FOLDER, INCOMING)
            board.call("os.rename", WAITING, SAVE_FOLDER)
            board.call("golf_remove", INCOMING)
            return
        _discard(board, SAVE_FOLDER)
    _write_incoming(board, files)
    board.call("os.rename", INCOMING, SAVE_FOLDER)


def _to_fit(room: Room, files: Files) -> Files:
    """The save as it is if the board has room for that, or else with its diary moved."""
    fits = room.lacks_afresh(with_save(room.sizes, files)) <= 0
    return files if fits else with_diary_moved(files)


def _format_of_game(board: Connection) -> int:
    """The newest save format that the board's game can open. With no game, it is this release's."""
    if FIRMWARE.name not in board.call("os.listdir"):
        return VERSION
    try:
        return int(json.loads(board.read(PROFILE))[FORMAT_KEY])
    except (TransportExecError, ValueError, KeyError, TypeError):
        return 2 if board.survey(PROFILE) else 1  # the first two releases do not say


def _tell_if_too_old(board: Connection, files: Files) -> None:
    if newest_format(files) > _format_of_game(board):
        warn("the game on the board is too old to open this save: run `pico-golf flash` next")


def _put_back(board: Connection, old: Files) -> None:
    """After a restore has failed, give the board the save that it had."""
    board.greet()  # the last exchange may have been left half way
    if WAITING in _settle(board):
        _discard(board, WAITING)
    fingerprints = {f"{SAVE_FOLDER}/{name}": fingerprint(data) for name, data in old.items()}
    if board.survey(SAVE_FOLDER) != fingerprints:
        old = _to_fit(Room(board), old)
        _put(board, old)
        _tell_if_too_old(board, old)
    board.restart(wait=False)


def _replace(board: Connection, old: Files, new: Files) -> Path | None:
    """Returns where the old save is kept on this computer."""
    kept = _keep(board, SAVE_FOLDER, old) if old else None
    try:
        _put(board, new)
    except BaseException:
        try:
            _put_back(board, old)
            outcome = "the board has the save that it had before"
        except (TransportError, OSError, UsageError, KeyboardInterrupt):
            outcome = f"the board's save is safe in {kept}, which `pico-golf restore` puts back"
        if kept:
            warn(outcome)
        raise
    return kept


def to_board(board: Connection, files: Files) -> Path | None:
    """Restore a save. Returns where the one that it replaced is kept."""
    clear_leftovers(board)
    old = read_folder(board, SAVE_FOLDER, every_file=True)
    room = Room(board)
    if CALIBRATION in old:  # it is the board's own, and in no backup
        files = files | {CALIBRATION: old[CALIBRATION]}
    # An earlier release cannot open a save once its diary has been moved.
    files = _to_fit(room, files) if _format_of_game(board) < VERSION else with_diary_moved(files)
    if (lacking := room.lacks_afresh(with_save(room.sizes, files))) > 0:
        raise room.refusal(lacking)
    kept = _replace(board, old, files)
    _tell_if_too_old(board, files)
    return kept


def ensure_room(board: Connection, room: Room, after: FileSizes) -> None:
    """Refuse unless the board can come to hold these files. An old diary is shrunk if need be."""
    lacking = room.lacks(after)
    if lacking > 0 and f"{SAVE_FOLDER}/{OLD_DIARY}/" in room.sizes:
        old = read_folder(board, SAVE_FOLDER, every_file=True)
        new = with_diary_moved(old)
        lacking = room.lacks_afresh(with_save(after, new))
        if lacking <= 0:
            _replace(board, old, new)
    if lacking > 0:
        raise room.refusal(lacking)
