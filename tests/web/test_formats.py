"""Every version of every stored part has a sample, and today's page reads each one whole."""

import json
from pathlib import Path

import pytest

from crazy8 import Rules
from tests.bridge.client import Client

FOLDER = Path(__file__).parents[1] / "formats"
READ_ALL = """(module, samples) => Object.fromEntries(module.PARTS.flatMap((part) =>
  module.keysOf(part).map((_, step) => {
    const name = `${module.formatOf(part).format.replace("crazy8-", "")}-v${step + 1}`;
    return [name, { part, reading: module.readPart(part, samples[name]) }];
  })))"""
READ_BACKUP = """async (module, text) => {
  const judges = { save: async () => null, picture: async () => null };
  return module.readBackup(new Blob([text]), judges);
}"""

SAMPLES = {
    path.stem: json.loads(path.read_text(encoding="utf-8")) for path in FOLDER.glob("*-v*.json")
}


@pytest.fixture(scope="module")
def readings(run_module):
    return run_module("storage/formats.js", READ_ALL, SAMPLES)


def value_of(readings, name):
    return readings[name]["reading"]["value"]


def test_every_version_has_a_sample_that_loses_nothing(readings):
    assert len(readings) >= 10
    for name, each in readings.items():
        assert name in SAMPLES
        assert each["reading"] not in ("damaged", "newer"), name
        assert each["reading"]["lost"] == [], name


def test_first_settings_gain_the_later_options_and_names(readings):
    first, now = SAMPLES["settings-v1"]["settings"], value_of(readings, "settings-v1")
    rules = Rules.preset("family", players=3, target=150).options()
    upgraded = {"names": first["names"] + [""] * 4, "setup": {**first["setup"], "rules": rules}}
    assert now == {**now, **first, **upgraded}


def test_the_first_game_becomes_a_list_of_one(readings):
    [game] = value_of(readings, "stored-game-v1")
    facts = {"kind": "own", "preset": "family", "hasHouseRules": False, "isOver": False}
    assert game == {**game, **facts, "save": SAMPLES["stored-game-v1"]["save"], "round": 1}


def test_first_statistics_keep_every_result_and_know_the_deals_seen(readings, run_module):
    first, now = SAMPLES["statistics-v1"], value_of(readings, "statistics-v1")
    assert now["results"] == first["results"]
    assert now["days"] == [{**day, "isLate": False} for day in first["days"]]
    marks = run_module(
        "core/deals.js", "(m, seeds) => seeds.map(m.shuffleMark)", ["d", "daily-2026-12-22", "new"]
    )
    assert [mark in now["shuffles"] for mark in marks] == [True, True, False]


def test_a_backup_holds_every_part_and_python_replays_its_games(readings, run_module):
    backup = run_module("storage/backup/read.js", READ_BACKUP, json.dumps(SAMPLES["backup-v2"]))
    parts = backup["parts"]
    assert parts["statistics"] == value_of(readings, "statistics-v2")
    assert parts.keys() >= {"settings", "pictures", "games", "ruleSets", "rulesSeen", "career"}
    for game in parts["games"] + parts["statistics"]["results"]:
        table = Client().ask("check", save=game["save"])["preview"]
        assert table["setup"]["seats"] == game["seats"]
