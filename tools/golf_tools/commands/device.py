"""pico-golf boards, build and flash"""

from argparse import Namespace

from golf_firmware.boards import BOARDS
from golf_firmware.controls import scheme_of
from golf_tools.device.build import build_files, write_build
from golf_tools.device.install import install
from golf_tools.device.link import connect
from golf_tools.profiles import find_board

_SCHEMES = {"stick": "stick, 4 buttons", "two": "stick, 2 buttons", "corners": "4 buttons"}


def boards(args: Namespace) -> None:
    for name, board in BOARDS.items():
        size = "{}x{}".format(*board["size"])
        print(f"{name:16}{size:9}{_SCHEMES[scheme_of(board['buttons'])]:18}{board['title']}")


def build(args: Namespace) -> None:
    files = build_files(find_board(args.board), args.arch)
    write_build(files, args.folder)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) // 1024} KB, to {args.folder}")


def flash(args: Namespace) -> None:
    board = find_board(args.board)
    with connect(args.port) as link:
        print(f"Pico Golf is on the board at {link.port}: {install(link, board)}")
