"""Runs inside the packed Pyodide: pytest, with the game held to the modules that were packed.

pytest itself needs the whole standard library, so that is on the path too. It would hide a module
that was trimmed, were imports on the game's behalf not checked here.
"""

import builtins
import io
import json
import re
import sys
from contextlib import redirect_stdout
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec, SourceFileLoader
from types import ModuleType

PACKED = ("/lib/python313.zip/", "/lib/package.zip/")


def is_packed(module):
    spec = getattr(module, "__spec__", None)
    if spec is None or spec.loader in (BuiltinImporter, FrozenImporter):
        return True
    return spec.origin.startswith(PACKED)


def is_for_the_game(frame):
    """Whether the nearest caller outside the standard library is the game."""
    while frame:
        package = frame.f_globals.get("__name__", "").partition(".")[0]
        if package not in sys.stdlib_module_names and package != __name__:
            return package == "crazy8"
        frame = frame.f_back
    return False


def refuse_unpacked_imports():
    plain_import = builtins.__import__

    def checked_import(name, scope=None, local_scope=None, fromlist=(), level=0):
        module = plain_import(name, scope, local_scope, fromlist, level)
        named = sys.modules.get(name, module) if level == 0 else module
        if not is_packed(named) and is_for_the_game(sys._getframe(1)):
            raise ModuleNotFoundError(f"{name} is not in the packed runtime")
        return module

    builtins.__import__ = checked_import


def stand_in_for_unicodedata():
    """pytest needs it only for the width of its report's lines, and for a character's name."""
    module = ModuleType("unicodedata")
    module.__spec__ = ModuleSpec("unicodedata", None, origin="stand-in")
    module.category = module.east_asian_width = lambda character: "N"
    module.normalize = lambda form, text: text
    sys.modules["unicodedata"] = module

    def without_names(loader, source, path, **options):
        return plain_compile(loader, re.sub(rb"\\N\{.+?\}", rb"\\ufffd", source), path, **options)

    plain_compile = SourceFileLoader.source_to_code
    SourceFileLoader.source_to_code = without_names


def main(arguments):
    # A package that was packed in part finds its other modules in the whole library.
    for name in ("encodings", "importlib", "collections", "json", "re"):
        __import__(name).__path__.append(f"/library/{name}")
    stand_in_for_unicodedata()
    import pytest

    refuse_unpacked_imports()
    with redirect_stdout(io.StringIO()) as output:
        status = pytest.main(json.loads(arguments))
    return json.dumps({"status": status, "output": output.getvalue()})
