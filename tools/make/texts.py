"""The catalogues of web/locales/, as the page loads them."""

import json
import re
from pathlib import Path

from tools.environment import ROOT

LOCALES = ROOT / "web" / "locales"
LANGUAGES: dict[str, dict[str, str]] = json.loads((LOCALES / "languages.json").read_bytes())
"""Each language's own `name` and its `tag` for `<html lang>`, by its code."""

FIRST_SCREEN = ("menu", "help")
"""A file whose name starts with one of these comes with the first screen."""
_BOOT = "boot.ftl"


def catalogues() -> dict[str, str]:
    """Return each language's texts as two assets: the first screen's, and the rest."""
    assets = {}
    for code in LANGUAGES:
        paths = [path for path in sorted((LOCALES / code).glob("[!.]*.ftl")) if path.name != _BOOT]
        first = [path for path in paths if path.name.startswith(FIRST_SCREEN)]
        assets[f"{code}-first.ftl"] = _join(first)
        assets[f"{code}-rest.ftl"] = _join([path for path in paths if path not in first])
    return assets


def boot_texts() -> dict[str, dict[str, str]]:
    """Return the messages of each boot.ftl, by language tag."""
    return {
        about["tag"]: _plain_messages(_join([LOCALES / code / _BOOT]))
        for code, about in LANGUAGES.items()
    }


def titles() -> dict[str, str]:
    """Return the game's name, by language code."""
    texts = catalogues()
    return {code: _plain_messages(texts[f"{code}-first.ftl"])["title"] for code in LANGUAGES}


def _plain_messages(catalogue: str) -> dict[str, str]:
    """Read the messages that are a single line, without Fluent."""
    return dict(re.findall(r"^([\w-]+) = (.+)$", catalogue, re.MULTILINE))


def _join(paths: list[Path]) -> str:
    """Put files together, less their comments and empty lines."""
    lines = (line for path in paths for line in path.read_text("utf-8-sig").split("\n"))
    return "".join(f"{line}\n" for line in lines if line and not line.startswith("#"))
