"""What the install page does with a board. It runs in the browser, on the site's MicroPython.

`page` is the object that jobs.js makes. Only text and numbers pass to it and from it.
"""

import json

from jsffi import JsException

from golf_tools.steps.backups import fetch_save, read_save
from golf_tools.steps.board import Board
from golf_tools.steps.host import Host
from golf_tools.steps.install import install
from golf_tools.steps.names import DOCUMENT, SITE, matches
from golf_tools.steps.restore import restore
from golf_tools.steps.site import BadSite, site_address
from golf_tools.steps.trouble import Trouble
from golf_tools.web.golf_web.holdings import describe_save
from golf_tools.web.golf_web.parts import files_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Awaitable
    from typing import Any

_UNREACHABLE = ("lost", "drowned")


async def _answer(promise: "Awaitable[Any]") -> "Any":
    """What a promise of the page's gives. JavaScript's `Trouble` is raised as Python's."""
    try:
        return await promise
    except JsException as error:
        _, name, kind = error.args
        if name == "Trouble":
            raise Trouble(kind)
        raise


def _as_text(files: dict[str, bytes]) -> str:
    """The reverse of `files_from`."""
    return json.dumps({name: data.hex() for name, data in files.items()})


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


class _SerialBoard(Board):
    def __init__(self, repl: "Any") -> None:
        super().__init__(_read("/lib/agent.txt").decode())
        self._repl = repl

    def has_spoken(self) -> bool:
        return self._repl.hasSpoken()

    async def enter_raw_repl(self, *, soft_reset: bool) -> None:
        await _answer(self._repl.enter(soft_reset))

    async def exchange(self, code: str) -> tuple[str, str]:
        output, traceback = json.loads(await _answer(self._repl.run(code, self.greeted)))
        return output, traceback

    async def reboot(self) -> None:
        await _answer(self._repl.reboot())

    async def read_line(self) -> str:
        return await _answer(self._repl.line())


class _Browser(Host):
    def __init__(self, page: "Any") -> None:
        self.main = _read("/lib/main.txt")
        self._page = page

    def now(self) -> tuple[int, ...]:
        return tuple(json.loads(self._page.now()))

    def tell(self, kind: str, **facts: object) -> None:
        self._page.tell(kind, json.dumps(facts))

    def copying(self, name: str, number: int, count: int) -> None:
        self._page.copying()

    def copied(self, done: int, total: int) -> None:
        self._page.copied(done, total)

    def keep(self, files: dict[str, bytes], folder: str) -> str:
        if kept := self._page.keep(_as_text(files)):
            self.tell("kept-save")
            return kept
        raise Trouble("cannot-keep")


async def _install(board: Board, host: Host, page: "Any", given: "Any") -> object:
    site = {}
    try:
        site[SITE] = site_address(*given["site"]).encode()
    except BadSite as fault:
        host.tell("no-site", fault=str(fault))

    async def build(arch: str) -> dict[str, bytes]:
        places = json.loads(await _answer(page.download(given["board"], arch)))
        return {path: _read(place) for path, place in places.items()} | site

    written, _ = await install(board, host, given["pins"], build)
    return {"written": written, "site": site.get(SITE, b"").decode()}


async def _fetch(board: Board, host: Host, page: "Any", given: "Any") -> object:
    return json.loads(_as_text(await fetch_save(board, host)))


async def _send(board: Board, host: Host, page: "Any", given: "Any") -> object:
    """The game stays stopped while the user chooses, so the save shown is the one replaced."""
    chosen = await _answer(page.choose(_as_text(await read_save(board))))
    if not chosen:
        await board.restart(host.now(), wait=False)
        return False
    save = {name: data for name, data in files_from(chosen).items() if matches(DOCUMENT, name)}
    await restore(board, host, save)
    return True


_JOBS = {"install": _install, "fetch": _fetch, "send": _send}


async def _let_go(board: Board, host: Host) -> None:
    """Run main.py again, or the handheld would stay frozen. Half an install has none."""
    try:
        await board.restart(host.now(), wait=False)
    except Trouble:
        pass  # the first trouble is the one to tell


async def run_job(name: str, given: str, repl: "Any", page: "Any") -> str:
    """Gives JSON: the job's `result`, or else its `trouble` and that trouble's `facts`."""
    board = _SerialBoard(repl)
    host = _Browser(page)
    try:
        await board.greet()
        return json.dumps({"result": await _JOBS[name](board, host, page, json.loads(given))})
    except Trouble as trouble:
        outcome = json.dumps({"trouble": trouble.kind, "facts": trouble.facts})
        is_waiting = board.greeted and trouble.kind not in _UNREACHABLE
    if is_waiting:
        await _let_go(board, host)
    return outcome


def describe(files: str) -> str:
    """A save, as JSON both ways."""
    return json.dumps(describe_save(files_from(files)))
