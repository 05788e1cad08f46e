"""What makes the site an installable app: the manifest, the icons and the service worker."""

import json
from collections.abc import Sequence

from tools.make.assets import Asset, digest
from tools.make.cache import cached
from tools.make.node import run_script
from tools.make.scripts import WEB
from tools.make.texts import titles

ICON = WEB / "art" / "app-icon.svg"
PNG_SIZES = {"icons/apple-180.png": 180, "icons/icon-192.png": 192, "icons/icon-512.png": 512}

# A browser asks for these on any visit. It fetches the other icons only to install the app.
# They have no digests: hosts recompress pictures, and Git changes line ends.
_KEPT_OFFLINE = {
    "manifest.json": "application/manifest+json",
    "icons/icon.svg": "image/svg+xml",
    "icons/icon-192.png": "image/png",
}


def app_files() -> dict[str, bytes]:
    """Return the manifest and the icons, by their place in the site."""
    return {
        "manifest.json": _manifest(),
        "icons/icon.svg": ICON.read_bytes(),
        **{url: _draw_icon(size) for url, size in PNG_SIZES.items()},
    }


def service_worker(script: str, build: str, assets: Sequence[Asset]) -> bytes:
    """Return the worker's script, headed by the list of files that it is to keep."""
    entries = [
        _entry(asset.url, "application/octet-stream", asset.gzipped, asset.content)
        for asset in assets
    ]
    entries += [_entry(url, kind) for url, kind in _KEPT_OFFLINE.items()]
    return f"const SITE = {json.dumps({'build': build, 'files': entries})};\n{script}\n".encode()


def _manifest() -> bytes:
    manifest = json.loads((WEB / "platform" / "offline" / "manifest.json").read_bytes())
    manifest |= {"name_localized": titles(), "short_name_localized": titles()}
    return json.dumps(manifest, ensure_ascii=False).encode()


def _entry(url: str, kind: str, *forms: bytes) -> dict[str, object]:
    return {"url": url, "type": kind, "digests": [digest(form) for form in forms]}


def _draw_icon(size: int) -> bytes:
    request = {"svg": ICON.read_text(encoding="utf-8"), "size": size}
    return cached(f"icon-{size}", [ICON.read_bytes()], lambda: run_script("icon.js", request))
