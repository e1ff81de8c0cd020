"""This computer, as the host of a board that a command works on."""

import datetime
import sys
from contextlib import AbstractContextManager

from tqdm import tqdm

from golf_tools.device.words import NEWS, WARNINGS
from golf_tools.errors import warn
from golf_tools.paths import MAIN
from golf_tools.saves.kept_saves import keep
from golf_tools.steps.host import Host


class Terminal(Host, AbstractContextManager["Terminal"]):
    """It shows a progress bar on a terminal, and elsewhere a line for each file."""

    def __init__(self, port: str) -> None:
        self.main = MAIN.read_bytes()
        self._port = port
        self._bar: tqdm | None = None

    def __exit__(self, *_error: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def now(self) -> tuple[int, ...]:
        now = datetime.datetime.now()
        return now.year, now.month, now.day, now.weekday(), now.hour, now.minute, now.second

    def tell(self, kind: str, **facts: object) -> None:
        if kind in WARNINGS:
            warn(WARNINGS[kind].format(**facts))
        else:
            print(NEWS[kind].format(**facts), file=sys.stderr)

    def copying(self, name: str, number: int, count: int) -> None:
        if not sys.stderr.isatty():
            print(f"[{number}/{count}] {name}", file=sys.stderr)

    def copied(self, done: int, total: int) -> None:
        if self._bar is None:
            self._bar = tqdm(total=total, unit="B", unit_scale=True, disable=None, leave=False)
        self._bar.update(done - self._bar.n)

    def keep(self, files: dict[str, bytes], folder: str) -> str:
        path = keep(files, folder)
        print(f"Copied {folder} from the board at {self._port} to {path}", file=sys.stderr)
        return str(path)
