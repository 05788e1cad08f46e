"""Runs inside Pyodide: finds the modules that the game uses, and compiles them.

Whatever is imported before `main` looks would be shipped, so other imports wait in the functions.
"""

import sys

# The library imports these only at the moment that it needs them.
UNICODE_FORMS = ("8_sig", "16", "16_be", "16_le", "32", "32_be", "32_le")
ON_DEMAND = ("warnings", *(f"encodings.utf_{form}" for form in UNICODE_FORMS))


def main(game_modules: str) -> str:
    """Return JSON that maps the path of each `.pyc` to its bytes in base64."""
    for name in (*game_modules.split(), *ON_DEMAND):
        __import__(name)
    used = sorted(set(sys.modules) - {__name__})

    import binascii
    import json

    compiled = dict(filter(None, map(_compile, used)))
    return json.dumps({path: binascii.b2a_base64(code).decode() for path, code in compiled.items()})


def _compile(name: str) -> tuple[str, bytes] | None:
    """Return a module's path and bytecode, or None if the wasm holds the module."""
    import marshal
    from importlib.abc import InspectLoader
    from importlib.util import MAGIC_NUMBER
    from typing import cast

    spec = getattr(sys.modules[name], "__spec__", None)
    if spec is None or not spec.has_location:
        return None
    is_package = spec.submodule_search_locations is not None
    path = spec.name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
    source = cast(InspectLoader, spec.loader).get_source(spec.name) or ""
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    undated_header = MAGIC_NUMBER + bytes(12)
    return path + "c", undated_header + marshal.dumps(code)
