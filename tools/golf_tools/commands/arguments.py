"""The arguments of each command, and the module of this folder that runs it."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from golf_core.game.rules import RULE_SETS
from golf_tools.errors import UsageError
from golf_tools.profiles import DEFAULT

_PORT_HELP = "the board's serial port (default: find it by USB identity)"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


# Adds a command by its name, its module and its summary. The module has a function of that name.
_AddCommand = Callable[[str, str, str], argparse.ArgumentParser]


def _number_up_to(most: int, meaning: str) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and 0 < int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text[:40]!r} is not {meaning}")
        return int(text)

    return read


def _board(sub: argparse.ArgumentParser, *, required: bool = False) -> None:
    note = "a name from `pico-golf boards`, or a TOML file"
    sub.add_argument("--board", default=DEFAULT, required=required, metavar="B", help=note)


def _site(sub: argparse.ArgumentParser, default: str = "the profile's") -> None:
    note = f'the web site that QR codes point to, or "" for none (default: {default})'
    sub.add_argument("--site", metavar="URL", help=note)


def _rules(sub: argparse.ArgumentParser, default: str | None = "standard") -> None:
    names = ", ".join(rule_set.name for rule_set in RULE_SETS)
    sub.add_argument("--rules", default=default, metavar="R", help=names)


def _jobs(sub: argparse.ArgumentParser) -> None:
    cores = _number_up_to(99_999, "a number of cores")
    sub.add_argument("--jobs", type=cores, metavar="J", help="cores to use (default: all)")


def _seed(sub: argparse.ArgumentParser, default: int | None) -> None:
    seed = _number_up_to(10**9, "a seed from 1 to 1000000000")
    sub.add_argument("--seed", type=seed, default=default, metavar="N", help="(default: 1)")


def _add_playing(command: _AddCommand) -> None:
    sub = command("play", "play", "run the firmware in a window")
    _board(sub)
    sub.add_argument("--deal", metavar="N", help="play this deal")
    _rules(sub, default=None)
    sub.add_argument(
        "--data", type=Path, metavar="DIR", help="the folder that stands for the flash"
    )
    sub.add_argument("--keys", help='play with no window, as in "b a tap:80,50 hold:x wait:900"')
    sub.add_argument("--screenshot", type=Path, metavar="F.png", help="save the last picture")


def _add_installing(command: _AddCommand) -> None:
    sub = command("flash", "device", "install on a board and start the game")
    _board(sub, required=True)
    _site(sub, default="the profile's, or else the one on the board")
    sub.add_argument("--port", metavar="P", help=_PORT_HELP)

    sub = command("build", "device", "write the files that flash copies")
    _board(sub)
    _site(sub)
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--arch", default="armv6m", metavar="A", help="rv32imc for RISC-V on a Pico 2")

    sub = command(
        "image", "image", "join MicroPython and the game into a file to drag onto a board"
    )
    _board(sub, required=True)
    _site(sub)
    note = "stock MicroPython for your Pico, from micropython.org/download"
    sub.add_argument("--uf2", type=Path, required=True, metavar="MICROPYTHON.uf2", help=note)
    sub.add_argument("output", type=Path, metavar="OUT.uf2", help="it replaces any save on a board")

    sub = command("web", "web", "write the browser version, as a static site")
    sub.add_argument("folder", type=Path, metavar="DIR")
    sub.add_argument("--serve", action="store_true", help="then serve it, to this computer alone")
    number = _number_up_to(65_535, "a port from 1 to 65535")
    sub.add_argument("--port", type=number, metavar="N", help="to serve on (default: 8617)")

    command("boards", "device", "list the boards")


def _add_saves(command: _AddCommand) -> None:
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
        place.add_argument("--port", metavar="P", help=_PORT_HELP)
        place.add_argument("--simulator", action="store_true", help="the simulator, not a board")
        place.add_argument("--data", type=Path, metavar="DIR", help="a simulator's own data folder")


def _add_deals(command: _AddCommand) -> None:
    sub = command("deal", "deals", "print a deal's board")
    sub.add_argument("number", metavar="N")
    _rules(sub)

    sub = command("daily", "deals", "print a day's deal")
    sub.add_argument("date", nargs="?", metavar="DATE", help="YYYY-MM-DD (default: today)")
    _rules(sub)
    sub.add_argument("--json", action="store_true")

    sub = command("solve", "solve", "find the best score, and a line that reaches it")
    sub.add_argument(
        "what", metavar="N|A-B|FILE", help="a deal, a range, a board file, or - for input"
    )
    _rules(sub)
    sub.add_argument("--moves", default="", metavar="M", help="moves already made, as in d34dd7")
    _jobs(sub)
    sub.add_argument("--json", action="store_true", help="one JSON object a line, with its moves")

    sub = command("review", "review", "name the choices that mattered in a game, and say why")
    sub.add_argument("number", metavar="DEAL")
    sub.add_argument("--moves", required=True, metavar="M", help="the game's moves, as in d34dd7")
    _rules(sub)
    sub.add_argument("--json", action="store_true", help="one JSON object a choice")

    sub = command("table", "table", "list, make or check the deal table")
    sub.add_argument("action", choices=("list", "build", "verify"))
    sub.add_argument("--level", type=str.lower, choices=("easy", "medium", "hard"), help="to list")
    _rules(sub, default=None)
    sub.add_argument("--json", action="store_true", help="list one JSON object a line")
    sub.add_argument("--file", type=Path, metavar="F", help="a table other than the game's own")
    _jobs(sub)

    sub = command("practice", "practice", "list, find or check the endings of Practice")
    sub.add_argument("action", choices=("list", "build", "verify"))
    sub.add_argument("--json", action="store_true", help="list one JSON object a line")
    _seed(sub, default=None)
    sub.add_argument("--file", type=Path, metavar="F", help="endings other than the game's own")
    _jobs(sub)

    sub = command("tour", "tour", "list, choose or check the holes of the Tour")
    sub.add_argument("action", choices=("list", "build", "verify"))
    sub.add_argument("--json", action="store_true", help="list one JSON object a line")
    sub.add_argument("--file", type=Path, metavar="F", help="holes other than the game's own")


def _add_developing(command: _AddCommand) -> None:
    sub = command("train", "table", "train the caddie again")
    games = _number_up_to(10**9, "a number of games from 1 to 1000000000")
    _seed(sub, default=1)
    sub.add_argument("--games", type=games, default=2_000_000, metavar="N", help="for each net")
    sub.add_argument("--file", type=Path, metavar="F", help="a file other than the game's own")

    command("allowances", "allowances", "fit the handicap's allowances again, and measure them")

    sub = command("bench", "bench", "measure speed and memory")
    sub.add_argument("--uf2", type=Path, metavar="F", help="MicroPython for a Pico W, to emulate")
    sub.add_argument("--peer", type=Path, metavar="F", help="black-hole-solver's binary")
    parts = ("hints", "screen", "heap", "flash", "presses", "caddie", "review", "web", "solver")
    sub.add_argument("--only", choices=parts)

    sub = command("emulate", "bench", "flash, play and resume on an emulated Pico")
    note = "MicroPython for a Pico, a Pico W or a Pico 2"
    sub.add_argument("--uf2", type=Path, required=True, metavar="F", help=note)
    _board(sub)
    only = sub.add_mutually_exclusive_group()
    only.add_argument("--image", action="store_true", help="only check that `image`'s file boots")
    only.add_argument("--page", action="store_true", help="only install from the site's page")


def parser() -> argparse.ArgumentParser:
    """What it parses has `module` and `function`, which say where the command's code is."""
    top = _Parser(prog="pico-golf", description="Golf solitaire for Pico handhelds.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.set_defaults(module=module, function=name)
        return sub

    _add_playing(command)
    _add_installing(command)
    _add_saves(command)
    _add_deals(command)
    _add_developing(command)
    return top
