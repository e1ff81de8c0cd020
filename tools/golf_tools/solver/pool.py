"""Work over a range of deals on several cores, in order and in bounded memory."""

import os
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import TypeVar

from golf_tools.workers import worker_pool

T = TypeVar("T")
_CHUNK = 64


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def over_deals(
    work: Callable[[range], list[T]], deals: range, jobs: int | None, size: int = _CHUNK
) -> Generator[T, None, None]:
    """One result a deal. `jobs` of None uses every core; more than that would gain nothing.

    A worker is given `size` deals at a time, which should take it about a second at most.
    """
    jobs = min(jobs or _cores(), _cores())
    yield from work(deals[:size])  # compiles and caches the kernels once, for all workers
    chunks = (deals[first : first + size] for first in range(size, len(deals), size))
    if jobs == 1 or len(deals) <= 2 * size:
        for chunk in chunks:
            yield from work(chunk)
        return
    pool = worker_pool(jobs, short=True)
    running: deque[Future[list[T]]] = deque()
    try:
        for chunk in chunks:
            running.append(pool.submit(work, chunk))
            if len(running) > 2 * jobs:
                yield from running.popleft().result()
        while running:
            yield from running.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
