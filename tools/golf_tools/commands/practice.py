"""pico-golf practice"""

import json
from argparse import Namespace
from pathlib import Path

from golf_core.deals import endings
from golf_core.game.position import replay
from golf_tools.build.checksums import check_endings
from golf_tools.commands.data_files import refuse_flags, writable, write_data
from golf_tools.practice.endings_file import SIZE, decode, encode

_FIELDS = ("number", "theme", "deal", "rules", "moves", "solution")
_UNWANTED = {
    "list": ("seed", "file", "jobs"),
    "build": ("json",),
    "verify": ("json", "seed", "jobs"),
}
_OWN_SEED = 1  # finds the game's own endings


def _list(*, as_json: bool) -> None:
    check_endings()
    for number in range(1, endings.COUNT + 1):
        ending = endings.ending(number)
        if as_json:
            print(json.dumps({field: getattr(ending, field) for field in _FIELDS}))
        else:
            game = replay(ending.deal, ending.rules, ending.moves)
            size = f"{game.cards_left} cards and {len(game.stock)} to draw"
            print(f"{number:2} {ending.theme}: {size}, in deal {ending.deal} after {ending.moves}")


def verify_endings(path: Path) -> None:
    from golf_tools.practice.proof import verify

    with open(path, "rb") as file:
        stored = file.read(1 << 20)
    turns = verify(decode(stored))
    print(
        f"All {endings.COUNT} endings are right. "
        f"Of {turns} ways to end their first turns, one in each clears the table.",
        flush=True,
    )


def practice(args: Namespace) -> None:
    refuse_flags(args, _UNWANTED[args.action])
    path = args.file or Path(endings.PATH)
    if args.action == "list":
        _list(as_json=args.json)
    elif args.action == "verify":
        verify_endings(path)
    else:
        from golf_tools.practice.finder import candidates, choose

        writable(path, endings.PATH, "a file of endings", lambda data: len(data) == SIZE)
        write_data(path, encode(choose(candidates(args.seed or _OWN_SEED, args.jobs))))
