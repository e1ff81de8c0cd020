"""mpremote's transport on an open port, with a limit on every wait."""

import errno
import os
import re
import time
from typing import Any

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from golf_tools.errors import UsageError

# How mpremote complains when it waits for a reply of the protocol's, and gets something else.
_STRAY_BYTES = r"(unexpected read during raw paste|could not exec command \(response): b(?!'')"


class Drowned(TransportError):
    """The board's answer was lost among other things that it printed."""


class _LimitedPort:
    """mpremote's own limits are on silence, so a board that keeps printing would hold it up."""

    def __init__(self, port: Any) -> None:
        self._port = port
        self.deadline = 0.0
        self.heard = False  # anything at all
        self._ahead = bytearray()  # mpremote asks for a byte at a time, which is slow on a port

    def __getattr__(self, name: str) -> Any:
        return getattr(self._port, name)

    def inWaiting(self) -> int:
        return len(self._ahead) or int(self._port.inWaiting())

    def read(self, size: int) -> bytes:
        if time.monotonic() > self.deadline:
            raise Drowned
        if len(self._ahead) < size:
            waiting = self._port.inWaiting() if self._port.is_open else 0
            self._ahead += self._port.read(max(size - len(self._ahead), waiting))
        data = bytes(self._ahead[:size])
        del self._ahead[:size]
        self.heard |= bool(data)
        return data


class Transport(SerialTransport):
    def __init__(self, port: str, seconds: float) -> None:
        """`seconds` is how long the board may stay silent."""
        _try_port(port)
        super().__init__(port, timeout=seconds)
        self.serial: Any
        self.serial.write_timeout = seconds
        self.serial = _LimitedPort(self.serial)
        self.patience = seconds  # how long one exchange may take in all

    def begin(self) -> None:
        """Start the clock on an exchange."""
        self.serial.deadline = time.monotonic() + self.patience

    def enter_raw_repl(self, soft_reset: bool) -> None:
        super().enter_raw_repl(soft_reset, self.patience)

    def exec_raw_no_follow(self, command: str) -> None:
        try:
            super().exec_raw_no_follow(command)
        except TransportError as error:
            if re.match(_STRAY_BYTES, str(error)):
                raise Drowned from error
            raise


def _try_port(port: str) -> None:
    """mpremote hides why a port will not open, so try it first."""
    try:
        serial.Serial(port, 115200, exclusive=True).close()
    except (serial.SerialException, ValueError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EBUSY, errno.EAGAIN) or (os.name == "nt" and "denied" in str(error)):
            cause = "is busy: close Thonny, mpremote or whatever else has it open"
        elif code in (errno.EACCES, errno.EPERM):
            cause = "needs permission: add yourself to its group (dialout or uucp) and log in again"
        elif code == errno.ENOENT or "FileNotFound" in str(error):
            cause = "does not exist: check the name, or leave out --port"
        else:
            cause = "is not a serial port: check the name, or leave out --port"
        raise UsageError(f"{port} {cause}") from None
