"""Gives a page in Chromium a serial port that leads to a pty, for the tests and the emulator.

Chromium lists only the ports that the system has drivers for, so web_serial.js stands in for its
own Web Serial.
"""

import select
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import serial

if TYPE_CHECKING:
    from playwright.sync_api import Page

MICROPYTHON = (0x2E8A, 0x0005)
# Each trip to the page is slow, so it waits for the board to answer, and then to pause.
_ANSWER_S = 0.02
_PAUSE_S = 0.0003


class WebSerial:
    """Make it before the page is opened."""

    def __init__(self, page: "Page", find_port: Callable[[], str], slowness: int = 1) -> None:
        """`find_port` names the pty each time that the page opens the port.

        The page's timers are slowed by `slowness`, for a board that is slower than a real one.
        """
        self.identity: tuple[int, ...] = MICROPYTHON  # on USB, or () if nothing is plugged in
        self._find_port = find_port
        self._port: serial.Serial | None = None
        page.expose_function("serialIdentity", lambda: list(self.identity))
        page.expose_function("serialOpen", self._open)
        page.expose_function("serialCarry", self._carry)
        page.expose_function("serialClose", self.close)
        script = Path(__file__).with_suffix(".js").read_text("utf-8")
        page.add_init_script(f"{{ const SLOWNESS = {slowness};\n{script} }}")

    @property
    def is_open(self) -> bool:
        return self._port is not None

    def _open(self) -> bool:
        try:
            self._port = serial.Serial(self._find_port(), timeout=0, exclusive=True)
        except OSError:
            return False
        return True

    def _carry(self, sent: str, most: int) -> str | None:
        """Bytes in hex, both ways. None means that the cable is out."""
        if not self._port:
            return None
        try:
            self._port.write(bytes.fromhex(sent))
            heard = b""
            wait = _ANSWER_S
            while len(heard) < most and select.select([self._port], [], [], wait)[0]:
                heard += self._port.read(most - len(heard))
                wait = _PAUSE_S
            return heard.hex()
        except OSError:
            return None

    def close(self) -> None:
        if self._port:
            self._port.close()
        self._port = None
