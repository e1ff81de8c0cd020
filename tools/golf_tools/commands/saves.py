"""pico-golf backup, and pico-golf restore"""

from argparse import Namespace
from pathlib import Path

from golf_firmware import SAVE_FOLDER
from golf_tools.device import backups
from golf_tools.device.install import start
from golf_tools.device.link import connect
from golf_tools.errors import UsageError
from golf_tools.files import write_whole
from golf_tools.sim.desktop import default_data


def _data(args: Namespace) -> Path:
    if args.data and args.data.name == SAVE_FOLDER:
        raise UsageError(f"--data takes the folder that holds {SAVE_FOLDER}: {args.data.parent}")
    return args.data or default_data()


def backup(args: Namespace) -> None:
    if args.file.exists():
        raise UsageError(f"{args.file} exists already: name another file, or delete that one")
    if args.simulator or args.data:
        place = str(_data(args))
        files = backups.from_simulator(_data(args))
    else:
        with connect(args.port) as link:
            place, files = link.port, backups.from_board(link)
            link.restart(wait=False)
    if not files:
        raise UsageError(f"there is no save at {place}")
    write_whole(args.file, backups.pack(files))
    print(f"Copied the save from {place} to {args.file}")


def restore(args: Namespace) -> None:
    files = backups.unpack(args.file)
    if args.simulator or args.data:
        place = str(_data(args))
        kept = backups.to_simulator(_data(args), files)
    else:
        with connect(args.port) as link:
            place, kept = link.port, backups.to_board(link, files)
            start(link)
    print(f"Restored the save to {place}" + (f"; the one it replaced is in {kept}" if kept else ""))
