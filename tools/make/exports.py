"""Takes out of Pyodide the exports that only extension modules would link to.

There are over 9,000. Each costs bytes twice, in the wasm and in the script that loads it, and time
at every start.
"""

import re
from collections.abc import Iterator

_HEADER_SIZE = 8
_IMPORT_SECTION = 2
_EXPORT_SECTION = 7

# How the script takes over an export: a function by its name, or a variable by its address.
_BINDING = re.compile(r'var _(\w+)=Module\["_\1"\]=(?:wasmExports\["\1"\]|\d+(?:e\d)?);')


def trim_exports(wasm: bytes, script: str, callers: str) -> tuple[bytes, str]:
    """Return the wasm and its script, with only the exports that they or `callers` mention."""
    words = set(re.findall(r"\w+", _BINDING.sub("", script) + callers))
    sections = list(_sections(wasm))
    # The wasm is relocatable, so it imports some of its own exports.
    imports = dict(sections)[_IMPORT_SECTION]

    def is_used(name: str) -> bool:
        return name in words or f"_{name}" in words or _sized(name.encode()) in imports

    trimmed = wasm[:_HEADER_SIZE]
    for kind, content in sections:
        if kind == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(content) if is_used(name)]
            trimmed += bytes([kind]) + _sized(_write_number(len(kept)) + b"".join(kept))
        else:
            trimmed += bytes([kind]) + _sized(content)
    return trimmed, _BINDING.sub(lambda binding: binding[0] if is_used(binding[1]) else "", script)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    at = _HEADER_SIZE
    while at < len(wasm):
        size, start = _read_number(wasm, at + 1)
        yield wasm[at], wasm[start : start + size]
        at = start + size


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield each export's name and its whole entry: the name, a byte for its kind, an index."""
    count, at = _read_number(section, 0)
    for _ in range(count):
        length, name_at = _read_number(section, at)
        _, end = _read_number(section, name_at + length + 1)
        yield section[name_at : name_at + length].decode(), section[at:end]
        at = end


def _sized(content: bytes) -> bytes:
    return _write_number(len(content)) + content


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """Return a number in LEB128, seven bits to a byte, and the place after it."""
    if data[at] < 0x80:
        return data[at], at + 1
    rest, end = _read_number(data, at + 1)
    return rest << 7 | data[at] & 0x7F, end


def _write_number(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _write_number(number >> 7)
