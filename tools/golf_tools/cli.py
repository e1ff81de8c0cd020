"""The `pico-golf` command line. Each command is in `commands`, imported when it is run."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from golf_core import GolfError
from golf_core.game.rules import RULE_SETS
from golf_tools.errors import CheckFailed, UsageError, warn
from golf_tools.profiles import DEFAULT

# The commands that are of use with nowhere to print.
_DOERS = ("play", "flash", "build", "image", "web", "backup", "restore")
_SOLVER_EXTRA = ("numba", "llvmlite")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def _count_of(things: str, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and 0 < int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text[:40]!r} is not {things}")
        return int(text)

    return read


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="pico-golf", description="Golf solitaire for Pico handhelds.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module, function=name)
        return sub

    def board(sub: argparse.ArgumentParser, required: bool = False) -> None:
        note = "a name from `pico-golf boards`, or a TOML file"
        sub.add_argument("--board", default=DEFAULT, required=required, metavar="B", help=note)

    def rules(sub: argparse.ArgumentParser, default: str | None = "standard") -> None:
        names = ", ".join(rule_set.name for rule_set in RULE_SETS)
        sub.add_argument("--rules", default=default, metavar="R", help=names)

    def jobs(sub: argparse.ArgumentParser) -> None:
        cores = _count_of("a number of cores", 99_999)
        sub.add_argument("--jobs", type=cores, metavar="J", help="cores to use (default: all)")

    port = "the board's serial port (default: find it by USB identity)"

    sub = command("play", "play", "run the firmware in a window")
    board(sub)
    sub.add_argument("--deal", metavar="N", help="play this deal")
    rules(sub, None)
    sub.add_argument(
        "--data", type=Path, metavar="DIR", help="the folder that stands for the flash"
    )
    sub.add_argument("--keys", help='play with no window, as in "b a tap:80,50 hold:x wait:900"')
    sub.add_argument("--screenshot", type=Path, metavar="F.png", help="save the last picture")

    sub = command("flash", "device", "install on a board and start the game")
    board(sub, required=True)
    sub.add_argument("--port", metavar="P", help=port)

    sub = command("build", "device", "write the files that flash copies")
    board(sub)
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--arch", default="armv6m", metavar="A", help="rv32imc for RISC-V on a Pico 2")

    sub = command(
        "image", "image", "join MicroPython and the game into a file to drag onto a board"
    )
    board(sub, required=True)
    stock = "stock MicroPython for your Pico, from micropython.org/download"
    sub.add_argument("--uf2", type=Path, required=True, metavar="MICROPYTHON.uf2", help=stock)
    sub.add_argument("output", type=Path, metavar="OUT.uf2", help="it replaces any save on a board")

    sub = command("web", "web", "write the browser version, as a static site")
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--serve", action="store_true", help="then serve it, to this computer alone")
    number = _count_of("a port from 1 to 65535", 65_535)
    sub.add_argument("--port", type=number, metavar="N", help="to serve on (default: 8617)")

    command("boards", "device", "list the boards")

    for name, summary in (
        ("backup", "copy a save to a file"),
        ("restore", "put a backup back"),
        ("records", "print a save's records"),
    ):
        sub = command(name, "saves", summary)
        place = sub.add_mutually_exclusive_group()
        if name == "records":
            place.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a backup")
            sub.add_argument("--json", action="store_true", help="one JSON object a rule set")
        else:
            sub.add_argument("file", type=Path, metavar="FILE")
        place.add_argument("--port", metavar="P", help=port)
        place.add_argument("--simulator", action="store_true", help="the simulator, not a board")
        place.add_argument("--data", type=Path, metavar="DIR", help="a simulator's own data folder")

    sub = command("deal", "deals", "print a deal's board")
    sub.add_argument("number", metavar="N")
    rules(sub)

    sub = command("daily", "deals", "print a day's deal")
    sub.add_argument("date", nargs="?", metavar="DATE", help="YYYY-MM-DD (default: today)")
    rules(sub)
    sub.add_argument("--json", action="store_true")

    sub = command("solve", "solve", "find the best score, and a line that reaches it")
    sub.add_argument(
        "what", metavar="N|A-B|FILE", help="a deal, a range, a board file, or - for input"
    )
    rules(sub)
    sub.add_argument("--moves", default="", metavar="M", help="moves already made, as in d34dd7")
    jobs(sub)
    sub.add_argument("--json", action="store_true", help="one JSON object a line, with its moves")

    sub = command("table", "table", "list, make or check the deal table")
    sub.add_argument("action", choices=("list", "build", "verify"))
    sub.add_argument("--level", type=str.lower, choices=("easy", "medium", "hard"), help="to list")
    rules(sub, None)
    sub.add_argument("--json", action="store_true", help="list one JSON object a line")
    sub.add_argument("--file", type=Path, metavar="F", help="a table other than the game's own")
    jobs(sub)

    sub = command("train", "table", "train the caddie again")
    up_to = "from 1 to 1000000000"
    seed, games = (_count_of(f"{what} {up_to}", 10**9) for what in ("a seed", "a number of games"))
    sub.add_argument("--seed", type=seed, default=1, metavar="N")
    sub.add_argument("--games", type=games, default=2_000_000, metavar="N", help="for each net")
    sub.add_argument("--file", type=Path, metavar="F", help="a file other than the game's own")

    sub = command("bench", "bench", "measure speed and memory")
    sub.add_argument("--uf2", type=Path, metavar="F", help="MicroPython for a Pico W, to emulate")
    sub.add_argument("--peer", type=Path, metavar="F", help="black-hole-solver's binary")
    parts = ("hints", "screen", "heap", "flash", "presses", "caddie", "web", "solver")
    sub.add_argument("--only", choices=parts)

    sub = command("emulate", "bench", "flash, play and resume on an emulated Pico")
    stock = "MicroPython for a Pico, a Pico W or a Pico 2"
    sub.add_argument("--uf2", type=Path, required=True, metavar="F", help=stock)
    board(sub)
    sub.add_argument("--image", action="store_true", help="only check that `image`'s file boots")
    return parser


def _fail(message: object, status: int) -> int:
    warn(message)
    return status


def _mend_streams() -> bool:
    """A closed stream goes nowhere, and none refuses a character. False if output was closed."""
    was_open = sys.stdout is not None
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or open(os.devnull, "w")  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "backslashreplace":
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)
    return was_open


def _drop_output() -> None:
    """If it cannot be written, Python would complain again when it flushes at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _reader_has_gone(error: OSError) -> bool:
    """Windows gives EINVAL for a write to a closed pipe. Its other EINVALs name a file."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return not error.filename
    return isinstance(error, BrokenPipeError)


def main(argv: list[str] | None = None) -> int:
    can_print = _mend_streams()
    try:
        args = _parser().parse_args(argv)
        if not can_print and args.function not in _DOERS:
            raise UsageError("standard output is closed")
        getattr(import_module(f"golf_tools.commands.{args.module}"), args.function)(args)
        sys.stdout.flush()
    except (UsageError, GolfError) as error:
        return _fail(error, 2)
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in _SOLVER_EXTRA:
            raise
        return _fail('the solver needs numba: in the checkout, run  pip install ".[solver]"', 2)
    except CheckFailed as error:
        return _fail(error, 1)
    except BrokenExecutor:
        return _fail("a worker process was killed, perhaps for want of memory: run this again", 1)
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except OSError as error:
        _drop_output()
        if not _reader_has_gone(error):
            return _fail(f"{error.filename}: {error.strerror}" if error.filename else error, 2)
    return 0
