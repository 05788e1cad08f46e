"""What the first release dealt, wrote and showed, and how Easy and Normal played, never changes."""

import json
from pathlib import Path

import pytest

from tests.engine.transcripts import summary

GAMES = json.loads((Path(__file__).parents[1] / "formats" / "games-v1.json").read_bytes())


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["fragment"].split("=")[-1])
def test_a_released_link_gives_the_same_game(game):
    assert {"fragment": game["fragment"], **summary(game["fragment"])} == game
