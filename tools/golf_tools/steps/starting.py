"""Starts the game on a board, and sees that it runs."""

from golf_firmware import READY
from golf_tools.steps.board import Board
from golf_tools.steps.host import Host
from golf_tools.steps.names import is_our_main
from golf_tools.steps.trouble import Trouble


async def start(board: Board, host: Host) -> None:
    """Run whatever main.py there is; if it is the game's on a board, see that it starts."""
    has_main = "main.py" in await board.call("os.listdir")
    ours = has_main and is_our_main(await board.read("main.py"), host.main)
    expected = ours and board.platform == "rp2"
    heard = await board.restart(host.now(), wait=expected)
    if expected and READY not in heard:
        errors = [line.strip() for line in heard.splitlines() if "Error" in line]
        raise Trouble("did-not-start", cause=errors[-1] if errors else "no answer")
