"""A board on one of this computer's serial ports, reached through mpremote's transport."""

import contextlib
import io
from collections.abc import Coroutine, Iterator
from typing import Any, TypeVar

from mpremote.transport import TransportError

from golf_tools.device.ports import find_port, how_to_get_micropython
from golf_tools.device.transport import Drowned, Transport
from golf_tools.device.words import TROUBLES
from golf_tools.errors import UsageError
from golf_tools.paths import AGENT
from golf_tools.profiles import Profile
from golf_tools.steps.board import Board
from golf_tools.steps.trouble import Trouble

T = TypeVar("T")

_CTRL_D = b"\x04"
_SLOWEST = 8  # times the usual wait, for an exchange that hashes every file


def finish(step: Coroutine[Any, Any, T]) -> T:
    """Run a step to its end. A `Connection` blocks as it waits, so no event loop is needed."""
    try:
        step.send(None)
    except StopIteration as end:
        result: T = end.value
        return result
    raise RuntimeError("a step waited for an event loop")


class Connection(Board):
    def __init__(self, port: str, seconds: float) -> None:
        super().__init__(AGENT.read_text("utf-8"))
        self.port = port
        self._seconds = seconds
        self._transport = Transport(port, seconds)

    @contextlib.contextmanager
    def _on_the_cable(self) -> Iterator[Transport]:
        self._transport.patience = self._seconds * (_SLOWEST if self.greeted else 1)
        self._transport.begin()
        try:
            yield self._transport
        except Drowned:
            raise Trouble("drowned") from None
        except (TransportError, OSError):
            raise Trouble("lost") from None

    def has_spoken(self) -> bool:
        return bool(self._transport.serial.heard)

    async def enter_raw_repl(self, *, soft_reset: bool) -> None:
        # mpremote prints what it heard, if that was not the prompt.
        with self._on_the_cable() as transport, contextlib.redirect_stdout(io.StringIO()):
            transport.enter_raw_repl(soft_reset=soft_reset)

    async def exchange(self, code: str) -> tuple[str, str]:
        with self._on_the_cable() as transport:
            output, traceback = transport.exec_raw(code, timeout=transport.patience)
        return output.decode(errors="replace"), traceback.decode(errors="replace")

    async def reboot(self) -> None:
        with self._on_the_cable() as transport:
            transport.exit_raw_repl()
            transport.read_until(1, b">>> ", timeout=self._seconds)
            transport.serial.write(_CTRL_D)

    async def read_line(self) -> str:
        # The first start after an upgrade may have years of an old diary to move.
        with self._on_the_cable() as transport:
            line: bytes = transport.read_until(1, b"\n", timeout=transport.patience)
        return line.decode(errors="replace")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._transport.serial.close()


@contextlib.contextmanager
def connect(
    port: str | None, seconds: float = 4, profile: Profile | None = None
) -> Iterator[Connection]:
    """`seconds` is how long the board may take to answer."""
    board = Connection(port or find_port(profile), seconds)
    try:
        finish(board.greet())
        yield board
    except Trouble as trouble:
        cure = how_to_get_micropython(profile)
        words = TROUBLES[trouble.kind].format(port=board.port, cure=cure, **trouble.facts)
        raise UsageError(words) from None
    finally:
        board.close()
