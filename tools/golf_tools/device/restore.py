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
from golf_tools.build.board import FORMAT_KEY, PACKAGES, PROFILE
from golf_tools.device.backups import read_folder
from golf_tools.device.link import Link, fingerprint, is_full
from golf_tools.device.room import Room, sizes_of, with_save
from golf_tools.errors import UsageError, warn
from golf_tools.image.volume import Sizes
from golf_tools.saves.folder_names import INCOMING, REPLACED, WAITING
from golf_tools.saves.kept_saves import keep
from golf_tools.saves.saved_player import Files, newest_format, with_diary_moved

_SET_ASIDE = re.compile(rf"{re.escape(REPLACED)}\d*|{re.escape(WAITING)}")


def _keep(link: Link, folder: str, files: Files) -> Path:
    path = keep(files, folder)
    print(f"Copied {folder} from the board at {link.port} to {path}", file=sys.stderr)
    return path


def _discard(link: Link, folder: str) -> None:
    """Under its new name, what a power cut leaves of it is known for litter."""
    link.call("os.rename", folder, INCOMING)
    link.call("golf_remove", INCOMING)


def _settle(link: Link) -> list[str]:
    """Do as the game would after a restore that was cut short. Gives the names left at the top."""
    link.call("golf_remove", INCOMING)
    names = link.call("os.listdir")
    if WAITING in names and SAVE_FOLDER not in names:
        link.call("os.rename", WAITING, SAVE_FOLDER)
    return sorted(link.call("os.listdir"))


def clear_leftovers(link: Link) -> None:
    """Of any release's restore. Those that were once a whole save go to this computer."""
    for folder in filter(_SET_ASIDE.fullmatch, _settle(link)):
        if files := read_folder(link, folder, every_file=True):
            _keep(link, folder, files)
        _discard(link, folder)


def _write_incoming(link: Link, files: Files) -> None:
    link.call("os.mkdir", INCOMING)
    for name in sorted(files):
        link.write(f"{INCOMING}/{name}", files[name])


def _write_beside(link: Link, files: Files) -> bool:
    """False if there is no room for both saves."""
    if Room(link).lacks_to_add(sizes_of(files, INCOMING)) > 0:
        return False
    try:
        _write_incoming(link, files)
    except TransportExecError as error:
        if not is_full(error):
            raise
        link.call("golf_remove", INCOMING)
        return False
    return True


def _put(link: Link, files: Files) -> None:
    """With room for both, a power cut at any step leaves the game the old save or the new."""
    if SAVE_FOLDER in link.call("os.listdir"):
        if _write_beside(link, files):
            link.call("os.rename", INCOMING, WAITING)
            link.call("os.rename", SAVE_FOLDER, INCOMING)
            link.call("os.rename", WAITING, SAVE_FOLDER)
            link.call("golf_remove", INCOMING)
            return
        _discard(link, SAVE_FOLDER)
    _write_incoming(link, files)
    link.call("os.rename", INCOMING, SAVE_FOLDER)


def _to_fit(room: Room, files: Files) -> Files:
    """As they are, if there is room for that."""
    fits = room.lacks_afresh(with_save(room.sizes, files)) <= 0
    return files if fits else with_diary_moved(files)


def _format_of_game(link: Link) -> int:
    """The latest that the game on the board can open. With none, it is today's that will come."""
    if PACKAGES[1] not in link.call("os.listdir"):
        return VERSION
    try:
        return int(json.loads(link.read(PROFILE))[FORMAT_KEY])
    except (TransportExecError, ValueError, KeyError, TypeError):
        return 2 if link.survey(PROFILE) else 1  # the first two releases do not say


def _tell_if_too_old(link: Link, files: Files) -> None:
    if newest_format(files) > _format_of_game(link):
        warn("the game on the board is too old to open this save: run `pico-golf flash` next")


def _put_back(link: Link, old: Files) -> None:
    link.greet()  # the last exchange may have been left half way
    if WAITING in _settle(link):
        _discard(link, WAITING)
    marks = {f"{SAVE_FOLDER}/{name}": fingerprint(data) for name, data in old.items()}
    if link.survey(SAVE_FOLDER) != marks:
        old = _to_fit(Room(link), old)
        _put(link, old)
        _tell_if_too_old(link, old)
    link.restart(wait=False)


def _replace(link: Link, old: Files, new: Files) -> Path | None:
    kept = _keep(link, SAVE_FOLDER, old) if old else None
    try:
        _put(link, new)
    except BaseException:
        try:
            _put_back(link, old)
            outcome = "the board has the save that it had before"
        except (TransportError, OSError, UsageError, KeyboardInterrupt):
            outcome = f"the board's save is safe in {kept}, which `pico-golf restore` puts back"
        if kept:
            warn(outcome)
        raise
    return kept


def to_board(link: Link, files: Files) -> Path | None:
    """Returns where the save that it replaced is kept."""
    clear_leftovers(link)
    old, room = read_folder(link, SAVE_FOLDER, every_file=True), Room(link)
    if CALIBRATION in old:  # it is the board's own, and in no backup
        files = files | {CALIBRATION: old[CALIBRATION]}
    # An earlier release cannot open a diary that has been moved.
    files = _to_fit(room, files) if _format_of_game(link) < VERSION else with_diary_moved(files)
    if (lacking := room.lacks_afresh(with_save(room.sizes, files))) > 0:
        raise room.refusal(lacking)
    kept = _replace(link, old, files)
    _tell_if_too_old(link, files)
    return kept


def make_room(link: Link, room: Room, after: Sizes) -> None:
    """Refuse unless the board can come to hold these files. An old diary is shrunk if need be."""
    lacking = room.lacks(after)
    if lacking > 0 and f"{SAVE_FOLDER}/{OLD_DIARY}/" in room.sizes:
        old = read_folder(link, SAVE_FOLDER, every_file=True)
        new = with_diary_moved(old)
        lacking = room.lacks_afresh(with_save(after, new))
        if lacking <= 0:
            _replace(link, old, new)
    if lacking > 0:
        raise room.refusal(lacking)
