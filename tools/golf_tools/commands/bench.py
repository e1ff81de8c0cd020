"""pico-golf bench, and pico-golf emulate"""

import sys
from argparse import Namespace
from functools import partial
from importlib import import_module
from pathlib import Path

from golf_tools.emulator.image_proof import prove_image
from golf_tools.emulator.page_proof import prove_page
from golf_tools.emulator.proof import prove
from golf_tools.errors import UsageError
from golf_tools.image.micropython_uf2 import read_micropython
from golf_tools.npm import find_program
from golf_tools.profiles import Profile, find_profile

_ON_THE_CHIP = ("hints", "screen", "heap")


def _lacks_for_a_browser() -> str:
    """Why the site cannot be run here, or "" if it can."""
    try:
        from golf_tools.web.chromium import find_chromium

        find_chromium()
        find_program("npm")
    except UsageError as error:
        return str(error)
    return ""


def _check_timed(uf2: Path) -> None:
    micropython = read_micropython(uf2)
    if not micropython.is_rp2040:
        raise UsageError(
            f"{uf2} is for a {micropython.board}, and only an RP2040's timing is emulated: "
            "use RPI_PICO_W's"
        )


def bench(args: Namespace) -> None:
    # Each module of golf_tools.bench, with the arguments of its `run`.
    parts: dict[str, tuple[object, ...]] = dict.fromkeys(_ON_THE_CHIP, (args.uf2,))
    parts |= {"flash": (), "presses": (), "caddie": (args.uf2,), "review": (args.uf2,)}
    parts |= {"web": (), "solver": (args.peer,)}
    if args.peer and not args.peer.is_file():
        raise UsageError(f"there is no file {args.peer}")
    if args.uf2:
        _check_timed(args.uf2)
    elif args.only in _ON_THE_CHIP:
        raise UsageError(f"the {args.only} benchmark needs --uf2: MicroPython for a Pico W")
    elif not args.only:
        print("Without --uf2, nothing is measured on the emulated chip.", file=sys.stderr)
        parts = {name: parts[name] for name in parts if name not in _ON_THE_CHIP}
    if not args.only and (lack := _lacks_for_a_browser()):
        print(f"Nothing is measured in a browser: {lack}.", file=sys.stderr)
        del parts["web"]
    for name, arguments in parts.items():
        if args.only in (None, name):
            import_module(f"golf_tools.bench.{name}").run(*arguments)


def _need_ptys() -> None:
    try:
        import tty  # noqa: F401
    except ImportError:
        raise UsageError(
            "emulate needs ptys, which this system lacks: use Linux, macOS or WSL"
        ) from None


def _emulate_page(uf2: Path, profile: Profile) -> None:
    if "name" not in profile:
        raise UsageError("--page takes a built-in board, since the page offers no other")
    if lack := _lacks_for_a_browser():
        raise UsageError(lack)
    from golf_tools.web.installer.robot import install_from_page, site_for

    with site_for(profile) as url:
        prove_page(uf2, profile, url, partial(install_from_page, url, profile))


def emulate(args: Namespace) -> None:
    if not args.image:
        _need_ptys()
    profile = find_profile(args.board)
    read_micropython(args.uf2).check_pins(profile)
    if args.image:
        prove_image(args.uf2, profile)
    elif args.page:
        _emulate_page(args.uf2, profile)
    else:
        prove(args.uf2, profile)
