"""pico-golf backup, restore and records"""

import contextlib
import json
from argparse import Namespace
from pathlib import Path

from golf_core.game.rules import RULE_SETS
from golf_firmware.storage.inspection import Inspection, iso_date
from golf_tools.device.backups import from_board
from golf_tools.device.connection import connect
from golf_tools.device.install import start
from golf_tools.device.restore import to_board
from golf_tools.errors import UsageError, warn
from golf_tools.files import write_whole
from golf_tools.saves import backup_file
from golf_tools.saves.data_folder import check_data_folder, default_data, locked
from golf_tools.saves.saved_player import Files, read_player
from golf_tools.saves.simulator_save import from_simulator, to_simulator

_HELP = ("unknown", "Show me", "yes", "none", "none, but not for the lowest")


def _data(args: Namespace) -> Path | None:
    """The simulator's data folder, or None for a board."""
    return default_data() if args.simulator else args.data and check_data_folder(args.data)


def _read(files: Files, place: str) -> Inspection:
    saved = read_player(files, place)
    if not saved.readable:
        raise UsageError(f"{place} holds no save that can be read")
    return saved


def _tell_losses(saved: Inspection, place: str) -> None:
    if saved.losses:
        warn(f"the save in {place} is damaged, and has lost {'; '.join(saved.losses)}")


def _fetch(args: Namespace) -> tuple[Files, str]:
    """The save, and where it was."""
    if data := _data(args):
        place, files = str(data), from_simulator(data)
    else:
        with connect(args.port) as board:
            place, files = board.port, from_board(board)
            board.restart(wait=False)
    if not files:
        raise UsageError(f"there is no save at {place}")
    return files, place


def backup(args: Namespace) -> None:
    if args.file.exists():
        raise UsageError(f"{args.file} exists already: name another file")
    files, place = _fetch(args)
    write_whole(args.file, backup_file.pack(files))
    print(f"Copied the save from {place} to {args.file}")
    with contextlib.suppress(UsageError):  # a newer save is copied, but cannot be judged
        _tell_losses(read_player(files, place), place)


def restore(args: Namespace) -> None:
    files = backup_file.unpack(args.file)
    saved = _read(files, str(args.file))
    if data := _data(args):
        with locked(data):
            place, kept = str(data), to_simulator(data, files)
    else:
        with connect(args.port) as board:
            place, kept = board.port, to_board(board, files)
            start(board)
    print(f"Restored the save to {place}" + (f"; the one it replaced is in {kept}" if kept else ""))
    _tell_losses(saved, str(args.file))


def records(args: Namespace) -> None:
    files, place = (backup_file.unpack(args.file), str(args.file)) if args.file else _fetch(args)
    saved = _read(files, place)
    if not args.json:
        print(f"{'':10}  games  clears  unaided  lowest  dailies")
    diary = []
    for rule_set, tally in zip(RULE_SETS, saved.player.records.tallies, strict=True):
        index = rule_set.index
        dailies = {day: saved.player.diary.scores(day, index) for day in saved.dailies[index]}
        lowest = tally.lowest.score if tally.games else None
        if args.json:
            fields = {"rules": rule_set.name, "games": tally.games, "clears": tally.clears}
            fields |= {"unaided": tally.unaided, "lowest": lowest}
            print(
                json.dumps(fields | {"dailies": {iso_date(day): dailies[day] for day in dailies}})
            )
            continue
        print(
            f"{rule_set.title:10}{tally.games:7}{tally.clears:8}{tally.unaided:9}"
            f"{'-' if lowest is None else lowest:>8}{len(dailies):9}"
        )
        for day, scores in dailies.items():
            assert scores
            aid = _HELP[saved.player.diary.standing(day, index)[1]]
            diary.append((iso_date(day), rule_set.title, *scores, aid))
    if diary:
        print(f"\n{'':22}  first  lowest  help")
    for date, title, first, lowest, aid in sorted(diary):
        print(f"{date}  {title:10}{first:7}{lowest:8}  {aid}")
    _tell_losses(saved, place)
