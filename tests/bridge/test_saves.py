"""Saving and resuming."""

import json
from pathlib import Path

import pytest

from tests.bridge.client import Client, loaded, new_game

SAMPLE = (Path(__file__).parents[1] / "formats" / "game-v1.json").read_text(encoding="utf-8")
DATA = json.loads(SAMPLE)


def changed(**fields):
    return json.dumps(DATA | fields)


@pytest.mark.parametrize("preset", ["classic", "action", "family"])
def test_a_game_resumes_and_goes_on_the_same_from_every_moment(preset):
    client = new_game("person easy normal", preset, target=100)
    while client.stage != "match-over":
        keepsake = client.ask("save")
        resumed = loaded(keepsake["save"])
        assert resumed.table == keepsake["preview"] == client.table
        assert resumed.advance()["table"] == client.advance()["table"]


def test_the_sample_of_version_1_opens_and_plays_on():
    client = loaded(SAMPLE)
    table = client.table
    assert table["setup"]["preset"] == "family"
    assert table["setup"]["seats"] == ["person", "easy", "normal"]
    assert (table["round"], table["totals"], table["assisted"]) == (2, [47, 30, 0], True)
    assert (table["penalty"], client.hand) == (4, ["7C", "TS", "QS"])
    assert client.advance_to("match-over").table["result"]["matchWinners"]


def test_a_save_reads_as_editors_leave_it():
    text = "\ufeff" + json.dumps(DATA, indent=4, sort_keys=True).replace("\n", "\r\n")
    assert loaded(text).table == loaded(SAMPLE).table


def test_checking_a_save_describes_it_and_leaves_the_game_in_hand():
    client = new_game()
    before = client.ask("save")
    assert client.ask("check", save=SAMPLE) == loaded(SAMPLE).ask("save")
    assert client.ask("save") == before


def test_a_save_can_be_checked_before_any_game():
    assert Client().ask("check", save=SAMPLE)["seed"] == DATA["record"]["seed"]


UNREADABLE = {
    "cut": (SAMPLE[:-30], "damaged-save", "cut short"),
    "deep": ("[" * 100_000, "damaged-save", "nested"),
    "a bare record": (json.dumps(DATA["record"]), "damaged-save", "'format' must be"),
    "bad preset": (changed(preset="uno"), "damaged-save", "'uno' is not a preset"),
    "lost seat": (changed(seats=["person", "easy"]), "damaged-save", "must list 3 players"),
    "bad flag": (changed(assisted="no"), "damaged-save", "'assisted' must be true or false"),
    "bad move": (changed(record=DATA["record"] | {"rounds": ["pass"]}), "damaged-save", "move 1"),
    "newer game": (changed(version=3), "newer-save", "newer version"),
    "newer record": (changed(record=DATA["record"] | {"version": 3}), "newer-save", "newer"),
}


@pytest.mark.parametrize("op", ["load", "check", "review"])
@pytest.mark.parametrize("case", UNREADABLE)
def test_an_unreadable_save_says_why_and_leaves_the_game_in_hand(case, op):
    text, code, words = UNREADABLE[case]
    error = new_game().refusal(op, save=text, round=1, seat=0)
    assert error["code"] == code
    assert words in error["message"]


@pytest.mark.parametrize(
    ("setup", "versions"),
    [
        ({"preset": "action"}, (1, 1)),
        ({"sets": True}, (2, 2)),
        ({"seats": "person easy easy easy easy"}, (2, 2)),
        ({"seats": "person guest"}, (2, 1)),
        ({"preset": "olsen", "sets": False, "call_penalty": 0}, (2, 1)),
    ],
)
def test_a_save_has_the_oldest_version_that_can_hold_it(setup, versions):
    reply = new_game(**setup).ask("save")
    data = json.loads(reply["save"])
    assert (data["version"], data["record"]["version"]) == versions
    assert loaded(reply["save"]).ask("save") == reply
