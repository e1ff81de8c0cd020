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
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def over_deals(
    work: Callable[[range], list[T]], deals: range, jobs: int | None
) -> Generator[T, None, None]:
    """One result a deal. `jobs` of None uses every core; more than that would gain nothing."""
    jobs = min(jobs or _cores(), _cores())
    yield from work(deals[:_CHUNK])  # compiles and caches the kernels once, for all workers
    chunks = (deals[first : first + _CHUNK] for first in range(_CHUNK, len(deals), _CHUNK))
    if jobs == 1 or len(deals) <= 2 * _CHUNK:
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
