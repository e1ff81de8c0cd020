"""Installing the game. main.py is removed first and written last, so half an install never runs."""

from golf_tools.steps.board import Board, fingerprint
from golf_tools.steps.host import Host
from golf_tools.steps.names import PACKAGES, is_built, is_our_main, unused_name
from golf_tools.steps.releases import architecture
from golf_tools.steps.restore import clear_leftovers, ensure_room
from golf_tools.steps.room import room_on, sizes_of
from golf_tools.steps.starting import start

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable, Callable

    from golf_tools.steps.board import Survey

    Build = Callable[[str], Awaitable[dict[str, bytes]]]  # the files for an architecture, by path

_DRAFT = "golf_firmware/main.draft"


class _Changes:
    """What it takes to turn a board's files into a build's."""

    def __init__(self, found: "Survey", files: dict[str, bytes]) -> None:
        others = sorted(name for name in found if name not in files)
        # Missing or different.
        self.to_write = sorted(n for n in files if found.get(n) != fingerprint(files[n]))
        # Built by another release, and not by this one.
        self.stale = [name for name in others if is_built(name)]
        # A .py that MicroPython would load in place of the .mpy beside it.
        self.in_the_way = [n for n in others if n.endswith(".py") and n[:-3] + ".mpy" in files]


async def _set_main_aside(board: Board, host: Host) -> None:
    """Remove the game's main.py, or keep someone else's under another name."""
    if is_our_main(await board.read("main.py"), host.main):
        await board.call("os.remove", "main.py")
        return
    kept = unused_name("main.before-golf{}.py", await board.call("os.listdir"))
    await board.call("os.rename", "main.py", kept)
    host.tell("kept-main", kept=kept)


async def _clear_the_way(
    board: Board, host: Host, found: "Survey", files: dict[str, bytes], changes: _Changes
) -> None:
    """Take away all that the build replaces, but only if the build will then fit."""
    outdated = [name for name in changes.to_write if name in found and name != "main.py"]
    to_remove = changes.stale + outdated
    room = await room_on(board)
    staying = {name: size for name, size in room.sizes.items() if name not in to_remove}
    if "main.py" in found:  # it may be someone else's, and so stay under another name
        staying[_DRAFT], _ = found["main.py"]
    await ensure_room(board, host, room, staying | sizes_of(files))

    if "main.py" in found:
        await _set_main_aside(board, host)
    for name in to_remove:
        await board.call("os.remove", name)
    if changes.stale:
        host.tell("removed", names=", ".join(changes.stale))
    for name in changes.in_the_way:
        kept = unused_name(name + ".kept{}", list(found))
        await board.call("os.rename", name, kept)
        host.tell("kept-source", name=name, kept=kept)


async def _copy(board: Board, host: Host, files: dict[str, bytes], names: list[str]) -> None:
    total = sum(len(files[name]) for name in names)
    done = 0

    def count(size: int) -> None:
        nonlocal done
        done += size
        host.copied(done, total)

    for number, name in enumerate(names, 1):
        host.copying(name, number, len(names))
        await board.write(name, files[name], count)


async def install(
    board: Board, host: Host, pins: dict[str, int], build: "Build"
) -> tuple[int, int]:
    """Write the files that differ, and start the game. Counts those written, and the others.

    `pins` are the ones that the build uses, by the profile's key that gives each.
    """
    files = await build(await architecture(board, pins))
    await clear_leftovers(board, host)
    found = await board.survey("main.py", *PACKAGES)
    changes = _Changes(found, files)
    if changes.to_write or changes.stale or changes.in_the_way:
        await _clear_the_way(board, host, found, files, changes)
        await _copy(board, host, files, [name for name in changes.to_write if name != "main.py"])
        await board.write(_DRAFT, files["main.py"])
        await board.call("os.rename", _DRAFT, "main.py")
    await start(board, host)
    return len(changes.to_write), len(files) - len(changes.to_write)
