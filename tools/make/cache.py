"""Results of slow steps, kept under a digest of all that they depend on."""

import uuid
from collections.abc import Callable, Iterable
from hashlib import sha256

from tools.environment import NODE_MODULES

# `npm ci` empties it, so nothing here outlives the packages that made it.
CACHE = NODE_MODULES / ".cache" / "crazy8"


def cached(step: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    """Return what `make` gave for these inputs, calling it only the first time."""
    key = sha256(b"".join(sha256(part).digest() for part in inputs)).hexdigest()
    path = CACHE / f"{step}-{key[:32]}"
    if path.is_file():
        return path.read_bytes()
    result = make()
    CACHE.mkdir(parents=True, exist_ok=True)
    # A build that is interrupted, or runs beside another, must not leave half a result.
    draft = CACHE / uuid.uuid4().hex
    draft.write_bytes(result)
    draft.replace(path)
    return result
