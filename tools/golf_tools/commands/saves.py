"""pico-golf backup, restore and records"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from golf_core.game.rules import RULE_SETS
from golf_firmware import SAVE_FOLDER
from golf_tools.device import backups
from golf_tools.device.install import start
from golf_tools.device.link import connect
from golf_tools.errors import UsageError
from golf_tools.files import write_whole
from golf_tools.saved_player import Files, read_player
from golf_tools.sim.desktop import default_data


def _data(args: Namespace) -> Path | None:
    """The simulator's data folder, or None for a board."""
    if args.data and args.data.name == SAVE_FOLDER:
        raise UsageError(f"--data takes the folder that holds {SAVE_FOLDER}: {args.data.parent}")
    return default_data() if args.simulator else args.data


def _fetch(args: Namespace) -> tuple[Files, str]:
    """The save, and where it was."""
    if data := _data(args):
        place, files = str(data), backups.from_simulator(data)
    else:
        with connect(args.port) as link:
            place, files = link.port, backups.from_board(link)
            link.restart(wait=False)
    if not files:
        raise UsageError(f"there is no save at {place}")
    return files, place


def backup(args: Namespace) -> None:
    if args.file.exists():
        raise UsageError(f"{args.file} exists already: name another file, or delete that one")
    files, place = _fetch(args)
    write_whole(args.file, backups.pack(files))
    print(f"Copied the save from {place} to {args.file}")


def restore(args: Namespace) -> None:
    files = backups.unpack(args.file)
    read_player(files, str(args.file), whole=True)
    if data := _data(args):
        place, kept = str(data), backups.to_simulator(data, files)
    else:
        with connect(args.port) as link:
            place, kept = link.port, backups.to_board(link, files)
            start(link)
    print(f"Restored the save to {place}" + (f"; the one it replaced is in {kept}" if kept else ""))


def records(args: Namespace) -> None:
    files, place = (backups.unpack(args.file), str(args.file)) if args.file else _fetch(args)
    saved = read_player(files, place)
    if not args.json:
        print(f"{'':10}  games  clears  unaided  lowest  dailies")
    diary = []
    for rule_set, tally in zip(RULE_SETS, saved.player.records.tallies, strict=True):
        dailies = saved.dailies(rule_set.index)
        lowest = tally.lowest if tally.games else None
        if args.json:
            fields = {"rules": rule_set.name, "games": tally.games, "clears": tally.clears}
            fields |= {"unaided": tally.unaided, "lowest": lowest}
            print(json.dumps(fields | {"dailies": {str(day): dailies[day] for day in dailies}}))
            continue
        print(
            f"{rule_set.title:10}{tally.games:7}{tally.clears:8}{tally.unaided:9}"
            f"{'-' if lowest is None else lowest:>8}{len(dailies):9}"
        )
        diary += [(day, rule_set.title, *dailies[day]) for day in dailies]
    if diary:
        print(f"\n{'':22}  first  lowest")
    for day, title, first, lowest in sorted(diary):
        print(f"{day}  {title:10}{first:7}{lowest:8}")
    if saved.notices:
        print(
            f"pico-golf: part of {place} is damaged, so some records may be missing",
            file=sys.stderr,
        )
