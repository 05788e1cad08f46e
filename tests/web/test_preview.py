"""A cached table is painted only if it is the one that Python would give today."""

import json
from pathlib import Path

import pytest

from tests.bridge.client import Client

SAMPLES = sorted((Path(__file__).parents[1] / "formats").glob("stored-game-v*.json"))
UNPACK = "(module, game) => module.unpackGame(game).preview"


def test_a_preview_is_used_only_beside_its_own_save(run_module):
    keepsake = {"save": "one", "preview": {"turn": 1}}
    packed = run_module("storage/preview.js", "(module, k) => module.packPreview(k)", keepsake)
    previews = [
        run_module("storage/preview.js", UNPACK, {"save": save, "preview": packed})
        for save in ("one", "another")
    ]
    assert previews == [{"turn": 1}, None]


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_an_old_preview_is_dropped_or_still_right(run_module, path):
    value = json.loads(path.read_text(encoding="utf-8"))
    game = value.get("games", [value])[0]
    today = Client().ask("check", save=game["save"])["preview"]
    assert run_module("storage/preview.js", UNPACK, game) in (None, today), "raise TABLE_SHAPE"
