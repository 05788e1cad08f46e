"""The Python that the page runs: Pyodide's wasm, the used part of its library, and the game."""

import io
import json
import zipfile
from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path

from tools.environment import NODE_MODULES, ROOT
from tools.make.cache import cached
from tools.make.node import run_script

PYODIDE = NODE_MODULES / "pyodide"
SOURCE = ROOT / "src"
NOT_IN_THE_PAGE = {"__main__.py", "cli", "arena", "py.typed"}


def page_sources() -> dict[str, bytes]:
    """Return the package's files that the page needs, by their path on `sys.path`."""
    package = SOURCE / "crazy8"
    return {
        path.relative_to(SOURCE).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.is_file()
        and path.relative_to(package).parts[0] not in NOT_IN_THE_PAGE
        and "__pycache__" not in path.parts
        and not path.name.startswith(".")
    }


def pack_runtime() -> dict[str, bytes]:
    """Return the runtime's assets, by name."""
    sources = page_sources()
    compiled = _compile([name for name in sources if name.endswith(".py")], _zip(sources))
    data = {name: content for name, content in sources.items() if not name.endswith(".py")}
    game = {name: code for name, code in compiled.items() if name.startswith("crazy8/")}
    library = {name: code for name, code in compiled.items() if name not in game}
    return {
        "python.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "library.zip": _zip(library),
        "game.zip": _zip(game | data),
    }


def _compile(paths: list[str], sources: bytes) -> dict[str, bytes]:
    """Have Pyodide compile the game and what it imports: bytecode is tied to a Python version."""
    script = Path(__file__).with_name("bytecode.py")
    modules = [path.removesuffix(".py").removesuffix("/__init__") for path in paths]
    request = {
        "mounts": {"/src": str(SOURCE), "/make": str(script.parent)},
        "module": script.stem,
        "argument": " ".join(modules).replace("/", "."),
    }
    reply = cached(
        "bytecode", [sources, script.read_bytes()], lambda: run_script("run-python.js", request)
    )
    return {name: b64decode(code) for name, code in json.loads(reply).items()}


def _zip(files: Mapping[str, bytes]) -> bytes:
    """Leave it uncompressed, as gzip does better on the whole, and undated, so builds repeat."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()
