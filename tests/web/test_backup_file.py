"""Backup files as editors and mail programs leave them, and files that are no backup."""

import json
import re
import textwrap
from pathlib import Path

import pytest

TEXT = (Path(__file__).parents[1] / "formats" / "backup-v1.json").read_text(encoding="utf-8")
BACKUP = json.loads(TEXT)
PRETTY = json.dumps(BACKUP, indent=4, ensure_ascii=False)

# Replaying games and decoding pictures are tested in the browser.
READ = """async (module, path) => {
  const judges = { save: async () => null, picture: async () => null };
  const reading = module.readBackup(new Blob([readFileSync(path)]), judges);
  return reading.catch(({ reason }) => [reason.key, ...Object.values(reason.variables ?? {})]);
}"""

RESAVED = {
    "byte-order mark": PRETTY.encode("utf-8-sig"),
    "UTF-16": f"\ufeff{PRETTY}".encode("utf-16-le"),
    "UTF-16, big end first": f"\ufeff{PRETTY}".encode("utf-16-be"),
    "UTF-16, no mark": PRETTY.encode("utf-16-le"),
    "UTF-16, big end first, no mark": PRETTY.encode("utf-16-be"),
    "CRLF": PRETTY.replace("\n", "\r\n").encode(),
    "tabs and sorted keys": json.dumps(BACKUP, indent="\t", sort_keys=True).encode(),
    "no-break spaces": PRETTY.replace("    ", "\u00a0" * 4).encode(),
    "hard-wrapped": "\r\n".join(TEXT[at : at + 76] for at in range(0, len(TEXT), 76)).encode(),
    "in a letter": f"Here it is:\n\n{TEXT}\n-- \nSent from my phone".encode(),
    "curly quotes": re.sub(r'"([^"]*)"', r"“\1”", TEXT).encode(),
    "quoted in a reply": textwrap.indent(f"Hello\n{PRETTY}", "> ").encode(),
    "quoted twice and wrapped": "".join(
        f">> {TEXT[at : at + 72]}\n" for at in range(0, len(TEXT), 72)
    ).encode(),
    "wrapped between moves": TEXT.replace("draw ", "draw\n").encode(),
    "braces in the letter": f'Hi {{name}} :-{{ and {{"a": 1}}\n{TEXT}\nBye :-}}'.encode(),
    "padded": TEXT.encode() + b"\x1a\0\0",
}


def changed(path, value):
    backup = json.loads(TEXT)
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    place = backup
    for step in steps:
        place = place[step]
    place[last] = value
    return json.dumps(backup).encode()


@pytest.fixture
def read(run_module, tmp_path):
    def read(content):
        path = tmp_path / "backup.json"
        path.write_bytes(content)
        return run_module("storage/backup/read.js", READ, str(path))

    return read


@pytest.mark.parametrize("content", RESAVED.values(), ids=RESAVED)
def test_a_resaved_file_reads_like_a_clean_one(read, content):
    backup = read(content)
    assert backup == read(TEXT.encode())
    assert backup["parts"]["settings"]["names"][0] == "Сараа 小八"


CROWDED = b'{"format":"crazy8-backup","a":[' + b"{}," * 6_000_000
REFUSED = {
    "empty": (b" \r\n", ["backup-empty"]),
    "no parts": (b'{"format": "crazy8-backup", "version": 1}', ["backup-empty"]),
    "a picture": (b"\xff\xd8\xff\xe0\0\x10JFIF", ["backup-wrong-file"]),
    "other JSON": (b'{"name": "crazy8"}', ["backup-wrong-file"]),
    "a list": (b"[1, 2]", ["backup-wrong-file"]),
    "a typo": (TEXT.replace(":", ";", 1).encode(), ["backup-not-json"]),
    "a code page": (PRETTY.encode("cp1251", "replace"), ["backup-not-unicode"]),
    "deep": (b"[" * 1_000_000, ["backup-too-deep", 16]),
    "large": (TEXT.encode().ljust(20_000_001), ["backup-too-large", 20]),
    "crowded": (
        CROWDED,
        ["backup-too-many", 500_000],
    ),
    "newer": (changed("version", 3), ["backup-newer"]),
    "a newer part": (changed("pictures.version", 2), ["backup-newer"]),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_its_cause(read, content, cause):
    assert read(content) == cause


@pytest.mark.parametrize("length", [1, 15, 40, len(TEXT) // 3, len(TEXT) // 2, len(TEXT) - 2])
def test_a_file_cut_anywhere_is_called_cut(read, length):
    assert read(TEXT[:length].encode()) == ["backup-cut-short"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("version", "1"),
        ("settings", None),
        ("settings.settings", []),
        ("pictures.pictures.avatar", "https://example.org/face.png"),
        ("pictures.pictures.avatar", 'data:image/png;base64,AA"); color: red'),
        ("game.save", {}),
        ("game.dealtOn", "2026-13-01"),
        ("statistics.results.0.winners", [2]),
        ("statistics.results.0.totals", [1.5, 0]),
        ("statistics.days.0.trail", "8S"),
    ],
)
def test_a_damaged_part_is_named(read, path, value):
    part = path.split(".")[0].replace("game", "games")
    assert read(changed(path, value)) == ["backup-damaged", part]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("speed", "warp"),
        ("names", [1]),
        ("setup.rules.players", 4),
        ("setup.rules.must_play", None),
        ("setup.seats", ["easy"] * 3),
    ],
)
def test_a_bad_setting_is_named_and_costs_no_other(read, path, value):
    name = path.split(".")[0]
    sound = read(TEXT.encode())["parts"]["settings"]
    default = read(changed("settings.settings", {}))["parts"]["settings"][name]
    backup = read(changed(f"settings.settings.{path}", value))
    assert backup["lost"] == [name]
    assert backup["parts"]["settings"] == {**sound, name: default} != sound
