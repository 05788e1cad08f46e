"""Spreading numbered pieces of work over processes."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor

Work = Callable[[int], list[float]]

_LARGEST_CHUNK = 8
_CHUNKS_PER_BATCH = 4096
_MOST_SPAWNED = 61
"""Windows cannot wait on more processes."""

_work: Work


def can_fork() -> bool:
    """Return whether workers can inherit their work, which then need not be picklable."""
    return "fork" in multiprocessing.get_all_start_methods()


def map_in_order(work: Work, count: int, jobs: int) -> Iterator[list[float]]:
    """Yield `work(0)`, `work(1)` and so on, computed by `jobs` processes."""
    jobs = min(jobs, count) if can_fork() else min(jobs, count, _MOST_SPAWNED)
    if jobs == 1:
        yield from map(work, range(count))
        return
    context = multiprocessing.get_context("fork" if can_fork() else "spawn")
    pool = ProcessPoolExecutor(jobs, context, initializer=_start_worker, initargs=(work,))
    chunk = max(1, min(_LARGEST_CHUNK, count // (16 * jobs)))
    # A pool queues all that it is given at once, so a long contest goes in batches.
    batch = chunk * _CHUNKS_PER_BATCH
    try:
        for start in range(0, count, batch):
            yield from pool.map(_do, range(start, min(start + batch, count)), chunksize=chunk)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(work: Work) -> None:
    global _work  # noqa: PLW0603 - each worker process has its own
    _work = work
    # Ctrl-C is for the parent to answer, once.
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _do(number: int) -> list[float]:
    return _work(number)
