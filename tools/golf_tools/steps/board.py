"""A session with MicroPython on a board, through its raw REPL."""

import hashlib
import json

from golf_firmware import READY
from golf_tools.steps.gpios import LAST_PIN, MOST_GPIOS, USUAL_GPIOS
from golf_tools.steps.names import matches
from golf_tools.steps.trouble import Refused, Trouble

try:  # the browser's `binascii` has this in slow Python, and the name with a u skips that
    from ubinascii import b2a_base64
except ImportError:
    from binascii import b2a_base64

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Fingerprint = tuple[int, str]  # a size and a SHA-256, which is "" for an unreadable file
    Survey = dict[str, Fingerprint]  # by path

_CHUNK = 1536  # bytes of a file in one exchange
_MOST_AT_START = 4096  # characters that a board may print before the game is ready
_DESKTOPS = ("linux", "darwin")
_INTRODUCE = """import sys, gc, json
gc.collect()
i = sys.implementation
about = i.name, list(i.version), sys.platform, getattr(i, "_mpy", 0), getattr(i, "_machine", "")
print(json.dumps(about))
"""


def fingerprint(data: bytes) -> "Fingerprint":
    return len(data), hashlib.sha256(data).digest().hex()


class Board:
    """Names and data reach the board only as literals, made by repr. Its answers are only JSON.

    A subclass supplies the first five methods. If the cable fails they raise `Trouble("lost")`, and
    if other output hides the board's answer, `Trouble("drowned")`.
    """

    def __init__(self, agent: str) -> None:
        """`agent` is the source of agent.py."""
        self._agent = agent
        # From `greet` to `restart`. An exchange may then be slow, since one hashes every file.
        self.greeted = False

    def has_spoken(self) -> bool:
        """Whether anything at all has come from the board."""
        raise NotImplementedError

    async def enter_raw_repl(self, *, soft_reset: bool) -> None:
        raise NotImplementedError

    async def exchange(self, code: str) -> tuple[str, str]:
        """Run code in the raw REPL. Returns what it printed, and its traceback or ""."""
        raise NotImplementedError

    async def reboot(self) -> None:
        """Leave the raw REPL, and start a soft reset."""
        raise NotImplementedError

    async def read_line(self) -> str:
        """The next line that the board prints, or as much of it as comes in time."""
        raise NotImplementedError

    async def greet(self) -> None:
        """Stop whatever is running, learn what the board is, and load agent.py onto it."""
        known = await self._introduce(soft_reset=False)
        # Ctrl-C leaves a program's timers and second core running, and a soft reset stops them.
        # But a soft reset would end a desktop interpreter.
        is_desktop = known and self.platform in _DESKTOPS
        if self.has_spoken() and not is_desktop:
            known = await self._introduce(soft_reset=True)
            if not known:  # a slow boot.py runs again after the reset, and this Ctrl-C stops it
                known = await self._introduce(soft_reset=False)
        if not known or self.name != "micropython":
            raise Trouble("strange-answer") if self.has_spoken() else Trouble("no-answer")
        self.greeted = True
        await self._run(self._agent)
        if self.platform == "rp2":
            await self.call("os.chdir", "/")

    async def _introduce(self, *, soft_reset: bool) -> bool:
        """Note what the interpreter says of itself. Returns False if that cannot be made out."""
        try:
            await self.enter_raw_repl(soft_reset=soft_reset)
            name, version, platform, mpy, machine = json.loads(await self._run(_INTRODUCE))
            self.version: tuple[int, ...] = tuple(version[:3])
        except (Trouble, ValueError, TypeError):
            return False
        self.is_preview = "preview" in version
        self.name: str = name
        self.platform: str = platform
        self.mpy: int = mpy
        self.machine: str = machine
        return True

    async def _run(self, code: str) -> str:
        output, traceback = await self.exchange(code)
        if not traceback:
            return output.strip()
        cause = traceback.strip().split("\n")[-1]
        if matches(r"OSError: (.*\W)?(28|ENOSPC)(\W.*)?", cause):
            raise Refused("full")
        raise Refused("refused", cause=cause)

    async def call(self, function: str, *arguments: object) -> "Any":
        """Call a function of agent.py, or of a module that it imports, on the board."""
        answer = await self._run(f"print(json.dumps({function}(*{arguments!r})))")
        try:
            return json.loads(answer)
        except ValueError:
            raise Trouble("drowned")

    async def built_in_modules(self) -> list[str]:
        """The words of `help('modules')`, which names frozen modules without running them."""
        try:
            return (await self._run("help('modules')")).split()
        except Refused:
            return []

    async def gpios(self) -> int:
        """How many this build of MicroPython can work."""
        try:
            await self._run(f"import machine; machine.Pin.cpu.{LAST_PIN}")
        except Refused:
            return USUAL_GPIOS
        return MOST_GPIOS

    async def survey(self, *paths: str) -> "Survey":
        """The fingerprint of every file at or under these paths."""
        found = {}
        for path in paths:
            for name, (size, sha256) in (await self.call("golf_survey", path)).items():
                found[name] = (size, sha256)
        return found

    async def read(self, path: str) -> bytes:
        data = b""
        while True:
            chunk = bytes.fromhex(await self.call("golf_read", path, len(data), _CHUNK))
            data += chunk
            if len(chunk) < _CHUNK:
                return data

    async def write(
        self, path: str, data: bytes, progress: "Callable[[int], None] | None" = None
    ) -> None:
        """Write a file, and check it by its hash. `progress` is told each chunk's size."""
        await self.call("golf_create", path)
        for at in range(0, len(data), _CHUNK):
            chunk = data[at : at + _CHUNK]
            await self.call("golf_append", b2a_base64(chunk))
            if progress:
                progress(len(chunk))
        await self.call("golf_close")
        if await self.survey(path) != {path: fingerprint(data)}:
            raise Trouble("written-wrong", path=path)

    async def restart(self, now: tuple[int, ...], *, wait: bool) -> str:
        """Set the board's clock, and run main.py by a soft reset, which leaves the clock set.

        With `wait`, it returns what the board printed until the game was ready or had failed.
        """
        await self.call("golf_set_clock", now)
        await self.reboot()
        heard = ""
        while wait and READY not in heard and not heard.endswith(">>> "):
            line = await self.read_line()
            if not line or len(heard) > _MOST_AT_START:
                break
            heard += line
        self.greeted = False
        return heard
