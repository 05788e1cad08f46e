"""`crazy8 export`: copy the site to a folder, and harm nothing that is already there."""

import argparse
import json
from hashlib import sha256
from pathlib import Path

from crazy8.cli.built import CommandError, find_site, list_files

RECEIPT = ".crazy8-export.json"
"""Lists what an export wrote, with digests, so that the next can tell its own files."""

# Written last, so that a folder being served never names an asset that is not there yet.
_ENTRY_FILES = ("index.html", "service-worker.js")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")


def run(options: argparse.Namespace) -> int:
    try:
        export(find_site(), options.folder)
    except OSError as error:
        raise CommandError(f"cannot export to {options.folder}: {error}") from None
    print(f"Exported the game to {options.folder}. Any static host can serve that folder.")
    return 0


def export(site: Path, folder: Path) -> None:
    """Copy the site over any earlier export. If another file is in the way, change nothing."""
    _check_folder(folder)
    files = {name: path.read_bytes() for name, path in list_files(site).items()}
    digests = {name: sha256(content).hexdigest() for name, content in files.items()}
    earlier = _read_receipt(folder)

    def is_ours(name: str) -> bool:
        return _digest(folder, name) in {digests.get(name, ""), earlier.get(name, "")}

    if in_the_way := [name for name in files if _is_taken(folder, name) and not is_ours(name)]:
        raise _refusal(folder, in_the_way)

    for name in sorted(files, key=lambda name: name in _ENTRY_FILES):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
    for name in earlier.keys() - files.keys():
        if is_ours(name):
            (folder / name).unlink()
    receipt = {"format": "crazy8-export", "files": digests}
    (folder / RECEIPT).write_text(json.dumps(receipt, indent=2), encoding="utf-8")


def _check_folder(folder: Path) -> None:
    for path in (folder, *folder.parents):
        if path.is_symlink() and not path.exists():
            raise CommandError(f"{path} is a link that leads nowhere, or round in a loop.")
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file, not a folder.")


def _is_taken(folder: Path, name: str) -> bool:
    """Say whether something stands at this name, or at the folder that it needs."""
    path = folder / name
    return path.exists() or _leads_elsewhere(folder, name) or path.parent.is_file()


def _leads_elsewhere(folder: Path, name: str) -> bool:
    """Links, `..` and absolute names do."""
    relative = Path(name)
    # Links are looked for first, because one that loops cannot be resolved.
    is_linked = any((folder / step).is_symlink() for step in (relative, *relative.parents[:-1]))
    if relative.is_absolute() or is_linked:
        return True
    return (folder / name).resolve() != folder.resolve() / name


def _digest(folder: Path, name: str) -> str | None:
    path = folder / name
    if not path.is_file() or _leads_elsewhere(folder, name):
        return None
    return sha256(path.read_bytes()).hexdigest()


def _read_receipt(folder: Path) -> dict[str, str]:
    if not _is_taken(folder, RECEIPT):
        return {}
    try:
        receipt = json.loads((folder / RECEIPT).read_bytes())
        if receipt["format"] == "crazy8-export" and not _leads_elsewhere(folder, RECEIPT):
            return {name: str(digest) for name, digest in receipt["files"].items()}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise _refusal(folder, [RECEIPT])


def _refusal(folder: Path, names: list[str]) -> CommandError:
    return CommandError(
        f"nothing was exported, because it would overwrite files in {folder} that are not the "
        f"game's own, or were edited: {', '.join(names)}. Move them, or choose another folder."
    )
