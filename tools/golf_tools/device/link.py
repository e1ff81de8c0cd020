"""A session with MicroPython on a serial port, through mpremote's transport."""

import ast
import contextlib
import datetime
import errno
import hashlib
import io
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from golf_firmware import READY
from golf_tools.device.ports import GET_MICROPYTHON, find_port
from golf_tools.errors import UsageError

_CHUNK = 1536

Survey = dict[str, tuple[int, str]]


def fingerprint(data: bytes) -> tuple[int, str]:
    return len(data), hashlib.sha256(data).hexdigest()


def _open(port: str, seconds: float) -> Any:
    """mpremote hides why a port will not open, so try it first."""
    try:
        serial.Serial(port, 115200, exclusive=True).close()
    except (serial.SerialException, ValueError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EBUSY, errno.EAGAIN) or os.name == "nt" and "denied" in str(error):
            cause = "is busy: close Thonny, mpremote or whatever else has it open"
        elif code in (errno.EACCES, errno.EPERM):
            cause = "needs permission: add yourself to its group (dialout or uucp) and log in again"
        elif code == errno.ENOENT or "FileNotFound" in str(error):
            cause = "does not exist: check the name, or leave out --port"
        else:
            cause = "is not a serial port: check the name, or leave out --port"
        raise UsageError(f"{port} {cause}") from None
    transport = SerialTransport(port, timeout=seconds)
    transport.serial.write_timeout = seconds
    return transport


@contextlib.contextmanager
def _as_refusal() -> Iterator[None]:
    """mpremote raises the board's errors as OSError, which would read as a lost cable."""
    try:
        yield
    except OSError as error:
        if isinstance(error.__context__, TransportExecError):
            raise error.__context__ from None
        raise


class Link:
    """Names and data reach the board only as Python literals, made by repr."""

    def __init__(self, port: str, seconds: float) -> None:
        self.port = port
        self._seconds = seconds
        self._transport = _open(port, seconds)

    def greet(self) -> None:
        try:
            # No soft reset: it would end a desktop interpreter, and Ctrl-C is enough.
            with contextlib.redirect_stdout(io.StringIO()):  # mpremote prints what it heard
                self._transport.enter_raw_repl(False, self._seconds)
            name, version, platform, self.mpy = self._introduce()
        except (TransportError, OSError, SyntaxError, ValueError):
            name = None
        if name != "micropython":
            raise UsageError(
                f"MicroPython does not answer on {self.port}: "
                f"plug the board in with BOOTSEL held and {GET_MICROPYTHON}"
            )
        self.version: tuple[int, ...] = version
        self.platform: str = platform
        self._run(Path(__file__).with_name("agent.py").read_text("utf-8"))
        if platform == "rp2":
            self.call("os.chdir", "/")

    def _introduce(self) -> Any:
        facts = "i.name, i.version[:3], sys.platform, getattr(i, '_mpy', 0)"
        code = f"import sys, gc\ngc.collect()\ni = sys.implementation\nprint(({facts}))"
        return ast.literal_eval(self._run(code))

    def _run(self, code: str) -> str:
        output, complaint = self._transport.exec_raw(code, timeout=8 * self._seconds)
        if complaint:
            raise TransportExecError(output, complaint.decode(errors="replace"))
        return str(output.decode().strip())

    def call(self, function: str, *arguments: object) -> Any:
        return ast.literal_eval(self._run(f"print(repr({function}(*{arguments!r})))"))

    def survey(self, *paths: str) -> Survey:
        return {
            name: mark for path in paths for name, mark in self.call("golf_survey", path).items()
        }

    def read(self, path: str) -> bytes:
        with _as_refusal():
            return bytes(self._transport.fs_readfile(path, _CHUNK))

    def write(self, path: str, data: bytes, progress: Callable[[int], object] = int) -> None:
        """Write a file, and check it by its hash."""
        transport, start = self._transport, 0

        def copied(written: int, _size: int) -> None:
            nonlocal start
            progress(written - start)
            start = written

        with _as_refusal():
            for folder in reversed(Path(path).parents[:-1]):
                if not transport.fs_exists(folder.as_posix()):
                    transport.fs_mkdir(folder.as_posix())
            transport.fs_writefile(path, data, _CHUNK, copied)
        if self.survey(path) != {path: fingerprint(data)}:
            raise UsageError(f"{path} did not read back as it was written: run this again")

    def need_space(self, new: list[int], freed: list[int], spare_blocks: int) -> None:
        """Refuse unless files of the `new` sizes fit, once those of the `freed` sizes have gone."""
        block, free = self.call("golf_space")

        def blocks(sizes: list[int]) -> int:
            return sum(-(-size // (block - 8)) for size in sizes)

        short = blocks(new) + spare_blocks - blocks(freed) - free
        if short > 0:
            raise UsageError(
                f"too little space on the board: delete {short * block // 1024} KB "
                "of other files (see `mpremote ls` and `mpremote rm`)"
            )

    def restart(self, wait: bool) -> str:
        """Set the clock and run main.py by a soft reset, which keeps it. Gives what it printed."""
        now = datetime.datetime.now()
        self.call("golf_set_clock", *now.timetuple()[:3], now.weekday(), *now.timetuple()[3:6], 0)
        transport = self._transport
        transport.exit_raw_repl()
        transport.read_until(1, b">>> ", timeout=self._seconds)
        transport.serial.write(b"\x04")
        heard = b""
        while wait and READY.encode() not in heard and not heard.endswith(b">>> "):
            line = transport.read_until(1, b"\n", timeout=self._seconds)
            if not line or len(heard) > 4096:
                break
            heard += line
        return heard.decode(errors="replace")

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._transport.serial.close()


@contextlib.contextmanager
def connect(port: str | None, seconds: float = 4) -> Iterator[Link]:
    """`seconds` is how long the board may take to answer."""
    link = Link(port or find_port(), seconds)
    try:
        link.greet()
        yield link
    except TransportExecError as error:
        cause = error.error_output.strip().splitlines()[-1]
        if cause.startswith("OSError") and ("28" in cause or "ENOSPC" in cause):
            cause = "its flash is full; delete other files and run this again"
        raise UsageError(f"the board refused: {cause}") from None
    except (TransportError, OSError) as error:
        if isinstance(error, OSError) and error.filename:  # one of this computer's files
            raise
        raise UsageError(f"lost the board on {link.port}: plug it in and run this again") from None
    finally:
        link.close()
