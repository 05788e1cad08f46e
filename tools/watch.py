"""Rebuilding whenever a source file changes."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

_PAUSE_SECONDS = 0.3


def watch(
    folders: Iterable[Path], rebuild: Callable[[], object], is_wanted: Callable[[], bool]
) -> None:
    """Call `rebuild` after each change in the folders, for as long as `is_wanted` says so."""
    known = _times(folders)
    while is_wanted():
        time.sleep(_PAUSE_SECONDS)
        if (found := _times(folders)) != known:
            known = found
            rebuild()


def _times(folders: Iterable[Path]) -> dict[Path, int]:
    times = {}
    for path in (path for folder in folders for path in folder.rglob("[!.]*.*")):
        # An editor's own files come and go.
        with suppress(FileNotFoundError):
            if "__pycache__" not in path.parts:
                times[path] = path.stat().st_mtime_ns
    return times
