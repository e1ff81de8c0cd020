"""Worker processes that end when their parent does, however it ends."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import partial

_MOST_ON_WINDOWS = 61  # the most that ProcessPoolExecutor can wait for there


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _start(*, ignore_ctrl_c: bool) -> None:
    if ignore_ctrl_c:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def worker_pool(jobs: int | None = None, *, short: bool = False) -> ProcessPoolExecutor:
    """With `short` tasks, the workers leave Ctrl-C to the parent and finish what they have."""
    if jobs and sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    return ProcessPoolExecutor(jobs, initializer=partial(_start, ignore_ctrl_c=short))
