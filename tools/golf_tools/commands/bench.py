"""pico-golf bench, and pico-golf emulate"""

import sys
from argparse import Namespace
from importlib import import_module

from golf_tools.errors import UsageError
from golf_tools.profiles import find_board


def bench(args: Namespace) -> None:
    parts = {"hints": (args.uf2,), "screen": (args.uf2,), "presses": (), "solver": (args.peer,)}
    if args.peer and not args.peer.is_file():
        raise UsageError(f"there is no file {args.peer}")
    if args.uf2:
        from golf_tools.emulator.pico import check_uf2

        check_uf2(args.uf2)
    elif args.only in ("hints", "screen"):
        raise UsageError(f"the {args.only} benchmark needs --uf2: MicroPython for a Pico")
    elif not args.only:
        print("Without --uf2, nothing is measured on the emulated chip.", file=sys.stderr)
        del parts["hints"], parts["screen"]
    for name, arguments in parts.items():
        if args.only in (None, name):
            import_module(f"golf_tools.bench.{name}").run(*arguments)


def emulate(args: Namespace) -> None:
    from golf_tools.emulator.pico import check_uf2
    from golf_tools.emulator.proof import prove

    board = find_board(args.board)
    check_uf2(args.uf2)
    prove(args.uf2, board)
