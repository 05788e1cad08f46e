"""Runs as the page's Python starts: it bars the built-in modules whose tables trim.py blanks."""

import sys

BLANKED = (
    "unicodedata",
    *(f"_codecs_{name}" for name in ("cn", "hk", "iso2022", "jp", "kr", "tw")),
)

# Importing a name that is None here raises ModuleNotFoundError.
sys.modules.update(dict.fromkeys(BLANKED))  # type: ignore[arg-type]
