"""The page's scripts and styles, bundled."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass

from tools.environment import ROOT
from tools.make.node import run_script
from tools.make.runtime import SOURCE

WEB = ROOT / "web"
LANGUAGE_TAGS = {"en": "en", "zh": "zh-Hans", "mn": "mn"}

_PRINT_RULE_BOOK = "import json, crazy8.rulebook as book; print(json.dumps(book.rule_book()))"


@dataclass(frozen=True)
class Scripts:
    guard: str
    """Runs first, in any browser."""
    app: str
    """The chunk loader and the first screen."""
    style: str
    """The first screen's."""
    chunks: dict[str, str]
    """The scripts and styles that load later, by asset name."""
    worker: str
    service_worker: str
    sources: list[str]
    """The files that went into the app."""


def boot_texts() -> dict[str, dict[str, str]]:
    """Return the messages of each boot.ftl, which are all single lines of plain text."""
    texts = {}
    for folder, tag in LANGUAGE_TAGS.items():
        catalogue = (WEB / "locales" / folder / "boot.ftl").read_text(encoding="utf-8")
        texts[tag] = dict(re.findall(r"^([\w-]+) = (.+)$", catalogue, re.MULTILINE))
    return texts


def bundle_scripts() -> Scripts:
    # In a process of its own: the caller may have another crazy8 imported, or none on its path.
    rule_book = subprocess.check_output([sys.executable, "-c", _PRINT_RULE_BOOK], cwd=SOURCE)
    request = {"ruleBook": json.loads(rule_book), "bootTexts": boot_texts()}
    return Scripts(**json.loads(run_script("bundle.js", request)))
