"""Assets: the gzipped parts of the game, which web/platform/boot/assets.js reads."""

import gzip
from base64 import b64encode
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from hashlib import sha256

import zopfli.gzip

from tools.make.cache import cached

# Further passes over a large file take many seconds, and save a fraction of a percent.
_LARGE = 200_000
# Blocks to a megabyte. Zopfli's own 15 are too few for the wasm's many kinds of data.
_BLOCKS = 60
_SETTINGS = f"{zopfli.__version__} {_LARGE} {_BLOCKS}".encode()


@dataclass(frozen=True)
class Asset:
    name: str
    content: bytes
    gzipped: bytes

    @property
    def is_in_the_page(self) -> bool:
        """The first screen does not wait for a further request."""
        return self.name in ("main.js", "main.css")

    @property
    def url(self) -> str:
        """Named for its bytes, so it may be cached for ever; `.bin`, so that hosts leave it be."""
        return f"assets/{self.name.replace('.', '-')}-{sha256(self.gzipped).hexdigest()[:10]}.bin"


def digest(data: bytes) -> str:
    """Return SHA-256 in base64, as browsers write it."""
    return b64encode(sha256(data).digest()).decode()


def make_assets(contents: Mapping[str, bytes], *, is_draft: bool) -> list[Asset]:
    with ThreadPoolExecutor() as pool:
        gzipped = pool.map(_gzip_quickly if is_draft else _gzip, contents.values())
        return list(map(Asset, contents, contents.values(), gzipped))


def _gzip_quickly(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=1, mtime=0)


def _gzip(content: bytes) -> bytes:
    def compress() -> bytes:
        if len(content) > 10 * _LARGE:
            print("Compressing Pyodide. This takes a while, but only once...", flush=True)
        passes = 1 if len(content) > _LARGE else 5
        return bytes(zopfli.gzip.compress(content, numiterations=passes, blocksplittingmax=_BLOCKS))

    return cached("gzip", [content, _SETTINGS], compress)
