"""The Node.js process that runs a chip, and the talk with it. chip/pipe.mjs is the other end."""

import base64
import contextlib
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from golf_tools.emulator.library import find_library
from golf_tools.errors import CheckFailed
from golf_tools.npm import find_program

_MAIN = Path(__file__).with_name("chip") / "main.mjs"


class ChipProcess:
    def __init__(self, chip: str, flash: bytes) -> None:
        """Powers on. `chip` is one of the names in chip/main.mjs."""
        self.now = 0.0  # milliseconds since power-on
        self.event_at = 0.0  # when the event that is being handled happened
        # By an event's name. What the handler of a question returns is the chip's answer.
        self.handlers: dict[str, Callable[..., Any]] = {}
        self._levels: list[tuple[int, bool]] = []
        self._node = subprocess.Popen(
            [find_program("node"), _MAIN, find_library().as_uri()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | {"TZ": "UTC"},  # the RP2040's clock is kept as a local date
        )
        self._receive()
        self._send({"chip": chip, "flash": base64.b64encode(flash).decode()})
        self._until_ready()

    def close(self) -> None:
        self._node.kill()
        self._node.communicate()

    def set_level(self, pin: int, high: bool) -> None:
        """Of an input. The chip sees it before it runs any further."""
        self._levels.append((pin, high))

    def order(self, name: str, *arguments: object) -> Any:
        """One of the orders in chip/main.mjs. Handles what happens, and gives its result."""
        self._answer((name, *arguments))
        return self._until_ready()

    def _until_ready(self) -> Any:
        """Each message is a list of events that need no answer, and then a question."""
        while True:
            *news, (question, self.now, *details) = self._receive()
            for name, self.event_at, *told in news:
                self.handlers[name](*told)
            if question == "ready":
                return details[0]
            if question == "fault":
                raise CheckFailed(f"the emulated chip stopped: {details[0]}")
            self.event_at = self.now
            self._answer(self.handlers[question](*details))

    def _answer(self, answer: object) -> None:
        self._send({"answer": answer, "levels": self._levels})
        self._levels.clear()

    def _send(self, message: object) -> None:
        assert self._node.stdin
        with contextlib.suppress(BrokenPipeError):  # `_receive` says why
            self._node.stdin.write(json.dumps(message).encode() + b"\n")
            self._node.stdin.flush()

    def _receive(self) -> Any:
        assert self._node.stdout
        line = self._node.stdout.readline()
        if not line.endswith(b"\n"):
            said = self._node.communicate()[1].decode(errors="replace").strip()
            reason = said[-500:] or f"it ended with status {self._node.returncode}"
            raise CheckFailed(f"the emulator failed (it needs Node.js 18 or later): {reason}")
        return json.loads(line)
