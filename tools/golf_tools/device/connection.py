"""A session with MicroPython on a serial port, through mpremote's transport."""

import ast
import contextlib
import datetime
import hashlib
import io
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from mpremote.transport import TransportError, TransportExecError

from golf_firmware import READY
from golf_tools.device.ports import find_port, how_to_get_micropython
from golf_tools.device.transport import Drowned, Transport
from golf_tools.errors import UsageError
from golf_tools.image.gpios import LAST_PIN
from golf_tools.image.micropython_uf2 import release_reached
from golf_tools.profiles import Profile
from golf_tools.profiles.pins import MOST_GPIOS, USUAL_GPIOS

_CHUNK = 1536  # bytes of a file in one exchange
_CTRL_D = b"\x04"
_DESKTOPS = ("linux", "darwin")
_INTRODUCE = """import sys, gc
gc.collect()
i = sys.implementation
print((i.name, tuple(i.version), sys.platform, getattr(i, "_mpy", 0), getattr(i, "_machine", "")))
"""
_SLOWEST = 8  # times the usual wait, for an exchange that hashes every file


class Fingerprint(NamedTuple):
    size: int
    sha256: str  # empty for a file that the board cannot read


Survey = dict[str, Fingerprint]  # by path


class _About(NamedTuple):
    """What `_INTRODUCE` prints."""

    name: str
    version: tuple[Any, ...]
    platform: str
    mpy: int
    machine: str


def fingerprint(data: bytes) -> Fingerprint:
    return Fingerprint(len(data), hashlib.sha256(data).hexdigest())


def _cause(error: TransportExecError) -> str:
    return str(error.error_output.strip().splitlines()[-1])


def is_full(error: TransportExecError) -> bool:
    return bool(re.match(r"OSError: .*\b(28|ENOSPC)\b", _cause(error)))


@contextlib.contextmanager
def _as_refusal() -> Iterator[None]:
    """mpremote raises the board's errors as OSError, which would read as a lost cable."""
    try:
        yield
    except OSError as error:
        if isinstance(error.__context__, TransportExecError):
            raise error.__context__ from None
        raise


class Connection:
    """Names and data reach the board only as Python literals, made by repr."""

    def __init__(self, port: str, seconds: float, profile: Profile | None) -> None:
        self.port = port
        self.cure = how_to_get_micropython(profile)  # for messages
        self._seconds = seconds
        self._transport = Transport(port, seconds)

    def greet(self) -> None:
        """Stop whatever is running, learn what the board is, and load agent.py onto it."""
        about = self._introduce(soft_reset=False)
        # Ctrl-C leaves a program's timers and second core running, and a soft reset stops them.
        # But a soft reset would end a desktop interpreter.
        is_desktop = about is not None and about.platform in _DESKTOPS
        if self._transport.serial.heard and not is_desktop:
            # A slow boot.py runs again after the reset. The second try's Ctrl-C stops it.
            about = self._introduce(soft_reset=True) or self._introduce(soft_reset=False)
        if not about or about.name != "micropython":
            busy = "if it is running, see that its boot.py prints nothing; if not, "
            cure = busy + self.cure if self._transport.serial.heard else self.cure
            raise UsageError(f"MicroPython does not answer on {self.port}: {cure}")
        self.version: tuple[int, ...] = about.version[:3]
        self.is_preview = "preview" in about.version
        self.release = release_reached(self.version, is_preview=self.is_preview)
        self.platform = about.platform
        self.mpy = about.mpy
        self.machine = about.machine
        self._transport.patience = _SLOWEST * self._seconds
        self._run(Path(__file__).with_name("agent.py").read_text("utf-8"))
        if self.platform == "rp2":
            self.call("os.chdir", "/")

    def _introduce(self, *, soft_reset: bool) -> _About | None:
        """What the interpreter says of itself, or None if that cannot be made out."""
        try:
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it heard
                self._transport.enter_raw_repl(soft_reset=soft_reset)
            said = ast.literal_eval(self._run(_INTRODUCE))
            return _About(*said) if isinstance(said, tuple) else None
        except (TransportError, OSError, SyntaxError, ValueError, TypeError):
            return None

    def _run(self, code: str) -> str:
        output, complaint = self._transport.exec_raw(code, timeout=self._transport.patience)
        if complaint:
            raise TransportExecError(output, complaint.decode(errors="replace"))
        return str(output.decode(errors="replace").strip())

    def call(self, function: str, *arguments: object) -> Any:
        """Call a function of agent.py, or of a module that it imports, on the board."""
        answer = self._run(f"print(repr({function}(*{arguments!r})))")
        try:
            return ast.literal_eval(answer)
        except (SyntaxError, ValueError):
            raise Drowned from None

    def built_in_modules(self) -> list[str]:
        """The words of `help('modules')`, which names frozen modules without running them."""
        try:
            return self._run("help('modules')").split()
        except TransportExecError:
            return []

    def gpios(self) -> int:
        """How many this build of MicroPython can work."""
        try:
            self._run(f"import machine; machine.Pin.cpu.{LAST_PIN}")
        except TransportExecError:
            return USUAL_GPIOS
        return MOST_GPIOS

    def survey(self, *paths: str) -> Survey:
        """The fingerprint of every file at or under these paths."""
        found = {}
        for path in paths:
            for name, (size, sha256) in self.call("golf_survey", path).items():
                found[name] = Fingerprint(size, sha256)
        return found

    def read(self, path: str) -> bytes:
        with _as_refusal():
            return bytes(self._transport.fs_readfile(path, _CHUNK))

    def write(
        self, path: str, data: bytes, progress: Callable[[int], object] | None = None
    ) -> None:
        """Write a file, and check it by its hash. `progress` is told each chunk's size."""
        transport = self._transport
        reported = 0

        def copied(written: int, _size: int) -> None:
            nonlocal reported
            if progress:
                progress(written - reported)
            reported = written

        with _as_refusal():
            for folder in reversed(Path(path).parents[:-1]):
                if not transport.fs_exists(folder.as_posix()):
                    transport.fs_mkdir(folder.as_posix())
            try:
                transport.fs_writefile(path, data, _CHUNK, copied)
            except OSError as error:
                if isinstance(error.__context__, TransportExecError):
                    transport.exec_raw("f.close()")  # mpremote's file, which holds on to its blocks
                raise
        if self.survey(path) != {path: fingerprint(data)}:
            raise UsageError(f"{path} did not read back as it was written: run this again")

    def restart(self, *, wait: bool) -> str:
        """Set the board's clock, and run main.py by a soft reset, which leaves the clock set.

        With `wait`, it returns what the board printed until the game was ready or had failed.
        """
        now = datetime.datetime.now()
        date = (now.year, now.month, now.day, now.weekday())
        self.call("golf_set_clock", *date, now.hour, now.minute, now.second, 0)
        transport = self._transport
        transport.begin()
        transport.exit_raw_repl()
        transport.read_until(1, b">>> ", timeout=self._seconds)
        transport.serial.write(_CTRL_D)
        heard = b""
        while wait and READY.encode() not in heard and not heard.endswith(b">>> "):
            # The first start after an upgrade may have years of an old diary to move.
            transport.begin()
            line = transport.read_until(1, b"\n", timeout=transport.patience)
            if not line or len(heard) > 4096:
                break
            heard += line
        return heard.decode(errors="replace")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._transport.serial.close()


@contextlib.contextmanager
def connect(
    port: str | None, seconds: float = 4, profile: Profile | None = None
) -> Iterator[Connection]:
    """`seconds` is how long the board may take to answer."""
    board = Connection(port or find_port(profile), seconds, profile)
    try:
        board.greet()
        yield board
    except TransportExecError as error:
        cause = _cause(error)
        if is_full(error):
            cause = "its flash is full; move your own files to this computer, and run this again"
        raise UsageError(f"the board refused: {cause}") from None
    except Drowned:
        raise UsageError(
            f"something on the board at {board.port} keeps printing: unplug it, see that its "
            "boot.py starts nothing, and run this again"
        ) from None
    except (TransportError, OSError) as error:
        if isinstance(error, OSError) and error.filename:  # one of this computer's files
            raise
        raise UsageError(f"lost the board on {board.port}: plug it in and run this again") from None
    finally:
        board.close()
