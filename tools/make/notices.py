"""The licence notices that travel with the game."""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from tools.environment import NODE_MODULES, ROOT

LICENCES = ROOT / "tools" / "licences"

_PYODIDE_NOTE = """\
The game runs on Pyodide {version}, a build of CPython 3.13. Pyodide's source, and that of its
hiwire library, is at https://github.com/pyodide under the Mozilla Public License 2.0, below.
Pyodide's unused code and data are taken out. Of Python's standard library only the modules in
use are here, compiled and without docstrings, and dataclasses is changed to start sooner.
"""


def write_notices(bundled_files: Iterable[str]) -> bytes:
    """Return the licences of the game, of Pyodide's parts and of every bundled npm package."""
    sections = {"Crazy Eights": _read(ROOT / "LICENSE")}
    sections["The Python runtime"] = _PYODIDE_NOTE.format(version=_about("pyodide")["version"])
    for path in sorted(LICENCES.glob("[!.]*.txt")):
        sections[path.stem.replace("-", " ")] = _read(path)
    for package in _packages(bundled_files):
        about = _about(package)
        title = f"{package} {about['version']} ({about['license']})"
        texts = [_read(path) for path in sorted((NODE_MODULES / package).glob("LICEN[CS]E*"))]
        sections[title] = "\n".join(texts) or f"By {about['author']}, under {about['license']}.\n"
    parts = (f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in sections.items())
    return "\n\n".join(parts).encode()


def _packages(files: Iterable[str]) -> list[str]:
    matches = (re.search(r"node_modules/((?:@[^/]+/)?[^/]+)", file) for file in files)
    return sorted({match[1] for match in matches if match})


def _about(package: str) -> Any:  # noqa: ANN401 - it is JSON
    return json.loads(_read(NODE_MODULES / package / "package.json"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
