"""Replaces the save on a board. No save leaves the board until the host has a copy of it."""

import json

from golf_core.save.envelope import VERSION
from golf_firmware import SAVE_FOLDER
from golf_firmware.drivers.touch import CALIBRATION
from golf_firmware.storage.places import OLD_DIARY
from golf_tools.steps.backups import read_folder
from golf_tools.steps.board import Board, fingerprint
from golf_tools.steps.formats import newest_format, with_diary_moved
from golf_tools.steps.host import Host
from golf_tools.steps.names import (
    FIRMWARE_FOLDER,
    FORMAT_KEY,
    INCOMING,
    PROFILE,
    REPLACED,
    WAITING,
    matches,
)
from golf_tools.steps.room import Room, room_on, sizes_of, with_save
from golf_tools.steps.starting import start
from golf_tools.steps.trouble import Refused, Trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from golf_tools.steps.blocks import FileSizes

_SET_ASIDE = rf"{REPLACED}\d*|{WAITING}".replace(".", r"\.")


async def _discard(board: Board, folder: str) -> None:
    """It is renamed first, so that if the power goes, the game knows to remove what is left."""
    await board.call("os.rename", folder, INCOMING)
    await board.call("golf_remove", INCOMING)


async def _settle(board: Board) -> list[str]:
    """Tidy up after a restore that was cut short, as the game would. Lists the top folder."""
    await board.call("golf_remove", INCOMING)
    names = await board.call("os.listdir")
    if WAITING in names and SAVE_FOLDER not in names:
        await board.call("os.rename", WAITING, SAVE_FOLDER)
    return sorted(await board.call("os.listdir"))


async def clear_leftovers(board: Board, host: Host) -> None:
    """Remove the folders that earlier restores left. The host first keeps any save in one."""
    for folder in await _settle(board):
        if matches(_SET_ASIDE, folder):
            if files := await read_folder(board, folder, every_file=True):
                host.keep(files, folder)
            await _discard(board, folder)


async def _write_incoming(board: Board, files: dict[str, bytes]) -> None:
    await board.call("os.mkdir", INCOMING)
    for name in sorted(files):
        await board.write(f"{INCOMING}/{name}", files[name])


async def _write_beside(board: Board, files: dict[str, bytes]) -> bool:
    """Write the new save beside the old one. Returns False if there is no room for both."""
    room = await room_on(board)
    if room.lacks_to_add(sizes_of(files, INCOMING)) > 0:
        return False
    try:
        await _write_incoming(board, files)
    except Refused as refusal:
        if refusal.kind != "full":
            raise
        await board.call("golf_remove", INCOMING)
        return False
    return True


async def _put(board: Board, files: dict[str, bytes]) -> None:
    """Put a save in place. If there is room for two, a power cut leaves the old one or the new."""
    if SAVE_FOLDER in await board.call("os.listdir"):
        if await _write_beside(board, files):
            await board.call("os.rename", INCOMING, WAITING)
            await board.call("os.rename", SAVE_FOLDER, INCOMING)
            await board.call("os.rename", WAITING, SAVE_FOLDER)
            await board.call("golf_remove", INCOMING)
            return
        await _discard(board, SAVE_FOLDER)
    await _write_incoming(board, files)
    await board.call("os.rename", INCOMING, SAVE_FOLDER)


def _to_fit(room: Room, files: dict[str, bytes]) -> dict[str, bytes]:
    """The save as it is if the board has room for that, or else with its diary moved."""
    fits = room.lacks_afresh(with_save(room.sizes, files)) <= 0
    return files if fits else with_diary_moved(files)


async def _format_of_game(board: Board) -> int:
    """The newest save format that the board's game can open. With no game, it is this release's."""
    if FIRMWARE_FOLDER not in await board.call("os.listdir"):
        return VERSION
    try:
        return int(json.loads(await board.read(PROFILE))[FORMAT_KEY])
    except (Refused, ValueError, KeyError, TypeError):
        return 2 if await board.survey(PROFILE) else 1  # the first two releases do not say


async def _tell_if_too_old(board: Board, host: Host, files: dict[str, bytes]) -> None:
    if newest_format(files) > await _format_of_game(board):
        host.tell("game-too-old")


async def _put_back(board: Board, host: Host, old: dict[str, bytes]) -> None:
    """After a restore has failed, give the board the save that it had."""
    await board.greet()  # the last exchange may have been left half way
    if WAITING in await _settle(board):
        await _discard(board, WAITING)
    fingerprints = {f"{SAVE_FOLDER}/{name}": fingerprint(data) for name, data in old.items()}
    if await board.survey(SAVE_FOLDER) != fingerprints:
        old = _to_fit(await room_on(board), old)
        await _put(board, old)
        await _tell_if_too_old(board, host, old)
    await board.restart(host.now(), wait=False)


async def _replace(board: Board, host: Host, old: dict[str, bytes], new: dict[str, bytes]) -> str:
    """Returns where the host keeps the old save, or "" if there was none."""
    kept = host.keep(old, SAVE_FOLDER) if old else ""
    try:
        await _put(board, new)
    except BaseException:
        try:
            await _put_back(board, host, old)
        except (Trouble, KeyboardInterrupt):
            if kept:
                host.tell("not-put-back", kept=kept)
        else:
            if kept:
                host.tell("put-back")
        raise
    return kept


async def restore(board: Board, host: Host, files: dict[str, bytes]) -> str:
    """Give the board a save, and start the game. Returns where the one that it had is kept."""
    await clear_leftovers(board, host)
    old = await read_folder(board, SAVE_FOLDER, every_file=True)
    room = await room_on(board)
    if CALIBRATION in old:  # it is the board's own, and in no backup
        files = files | {CALIBRATION: old[CALIBRATION]}
    # An earlier release cannot open a save once its diary has been moved.
    is_earlier = await _format_of_game(board) < VERSION
    files = _to_fit(room, files) if is_earlier else with_diary_moved(files)
    if (lacking := room.lacks_afresh(with_save(room.sizes, files))) > 0:
        raise room.refusal(lacking)
    kept = await _replace(board, host, old, files)
    await _tell_if_too_old(board, host, files)
    await start(board, host)
    return kept


async def ensure_room(board: Board, host: Host, room: Room, after: "FileSizes") -> None:
    """Refuse unless the board can come to hold these files. An old diary is shrunk if need be."""
    lacking = room.lacks(after)
    if lacking > 0 and f"{SAVE_FOLDER}/{OLD_DIARY}/" in room.sizes:
        old = await read_folder(board, SAVE_FOLDER, every_file=True)
        new = with_diary_moved(old)
        lacking = room.lacks_afresh(with_save(after, new))
        if lacking <= 0:
            await _replace(board, host, old, new)
    if lacking > 0:
        raise room.refusal(lacking)
