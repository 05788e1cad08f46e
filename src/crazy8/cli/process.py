"""Ending without a traceback: on Ctrl-C, a closed pipe or a full disk."""

import io
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

# What a shell reports for SIGINT and SIGPIPE.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def run_to_the_end(command: Callable[[], int]) -> int:
    """Run a command and deliver its output. Return its exit status, or one for what stopped it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with _second_interrupt_fatal():
            try:
                return command()
            finally:
                print(end="", flush=True)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_undelivered_output()
        return _PIPE_CLOSED
    except OSError as error:
        with suppress(OSError):
            print(f"crazy8: {error}", file=sys.stderr)
        _drop_undelivered_output()
        return 1


@contextmanager
def _second_interrupt_fatal() -> Iterator[None]:
    """Let one Ctrl-C stop the command in good order, and a second end the process on the spot."""
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not is_usual or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) is _interrupt:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _interrupt(*_: object) -> NoReturn:
    signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    raise KeyboardInterrupt


def _drop_undelivered_output() -> None:
    """Python would try to deliver it again as it exits, and complain."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
