"""pico-golf boards, build and flash"""

from argparse import Namespace

from golf_tools.build.board import build_files
from golf_tools.build.checksums import check_data
from golf_tools.build.folder import write_build
from golf_tools.device.connection import connect
from golf_tools.device.jobs import flash_board
from golf_tools.profiles import board_names, find_profile, inputs, with_site

_SCHEMES = {
    "stick": "stick, 4 buttons",
    "two": "stick, 2 buttons",
    "corners": "4 buttons",
    "five": "stick alone",
    "keyboard": "keyboard",
    "touch": "touch",
}


def boards(args: Namespace) -> None:
    for name in board_names():
        profile = find_profile(name)
        size = "{}x{}".format(*profile["size"])
        print(f"{name:21}{size:9}{_SCHEMES[inputs.scheme(profile)]:18}{profile['title']}")


def build(args: Namespace) -> None:
    profile = with_site(find_profile(args.board), args.site)
    files = build_files(profile, args.arch)
    write_build(files, args.folder)
    size = sum(map(len, files.values())) // 1024
    board = f"{args.board} ({profile['title']})"
    print(f"Wrote {len(files)} files, {size} KB, to {args.folder}, for {board}")


def flash(args: Namespace) -> None:
    profile = with_site(find_profile(args.board), args.site)
    check_data()
    with connect(args.port, profile=profile) as board:
        print(f"Pico Golf is on the board at {board.port}: {flash_board(board, profile)}")
