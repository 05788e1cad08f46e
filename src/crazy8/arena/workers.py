"""Spreading numbered pieces of work over processes that never outlive their use.

The standard pools finish the work in hand before they stop, and survive a parent that is killed.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

Work = Callable[[int], list[float]]


class WorkerError(RuntimeError):
    """A worker process died, or raised something that could not be sent to its parent."""


def can_fork() -> bool:
    """Return whether workers can inherit their work, which then need not be picklable."""
    return "fork" in multiprocessing.get_all_start_methods()


@contextmanager
def results_in_order(work: Work, count: int, jobs: int) -> Iterator[Iterator[list[float]]]:
    """Give `work(0)`, `work(1)` and so on, from `jobs` processes that end with the block."""
    jobs = min(jobs, count)
    if jobs == 1:
        yield map(work, range(count))
        return
    workers: list[tuple[BaseProcess, Connection]] = []
    try:
        for first in range(jobs):
            with _interrupts_held():
                workers.append(_start(work, range(first, count, jobs)))
        yield (_receive(*workers[number % jobs]) for number in range(count))
    finally:
        for process, _ in workers:
            process.kill()
        for process, results in workers:
            process.join()
            results.close()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Keep Ctrl-C from a new process until it has been told to ignore it."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(work: Work, numbers: range) -> tuple[BaseProcess, Connection]:
    context = (
        multiprocessing.get_context("fork") if can_fork() else multiprocessing.get_context("spawn")
    )
    results, sender = context.Pipe(duplex=False)
    process = context.Process(target=_serve, args=(work, numbers, sender))
    process.start()
    sender.close()
    return process, results


def _receive(process: BaseProcess, results: Connection) -> list[float]:
    try:
        result: list[float] | tuple[BaseException, str] = results.recv()
    except EOFError:
        process.join()
        raise WorkerError(f"a worker process died, with exit code {process.exitcode}") from None
    if isinstance(result, tuple):
        error, trace = result
        raise error from WorkerError(trace)
    return result


def _serve(work: Work, numbers: range, sender: Connection) -> None:
    # Ctrl-C is for the parent to answer, once.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        for number in numbers:
            sender.send(_flushed(work, number))
    except BaseException as error:  # noqa: BLE001 - the parent raises it
        trace = traceback.format_exc()
        sender.send((error if _can_travel(error) else WorkerError(trace), trace))


def _flushed(work: Work, number: int) -> list[float]:
    """Do a piece of work, and let out what it printed: the process may be killed at any time."""
    try:
        return work(number)
    finally:
        print(end="", flush=True)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _can_travel(error: BaseException) -> bool:
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:  # noqa: BLE001 - a player's own class can fail in any way
        return False
    return True
