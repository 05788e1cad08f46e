"""Where the built game is."""

from pathlib import Path

_HERE = Path(__file__).resolve().parent


class CommandError(Exception):
    """A command cannot go on. The message says why, and what to do."""


def find_site() -> Path:
    """Return the site inside the installed package, or else the one built in this checkout."""
    for folder in (_HERE / "site", _HERE.parents[2] / "dist" / "site"):
        if (folder / "index.html").is_file():
            return folder
    raise CommandError("the game is not built. Run `python build.py` in the checkout.")


def list_files(site: Path) -> dict[str, Path]:
    """Return a site's files, by their path in it."""
    paths = sorted(path for path in site.rglob("*") if path.is_file())
    return {path.relative_to(site).as_posix(): path for path in paths}
