"""Going through a finished round."""

import pytest

from crazy8 import coach
from crazy8.table import save
from tests.bridge.client import ENDED, Client, new_game


@pytest.fixture(scope="module")
def third_round():
    """A save with two rounds played and a third just dealt."""
    client = new_game("person easy normal", "family", target=9999)
    for _ in range(2):
        client.advance_to(*ENDED).ask("next")
    return client.ask("save")["save"]


def test_the_frames_show_every_hand_before_each_move_and_at_the_end(rigged):
    client = rigged(["3H 9S", "5S"], pile="QH", stock="9H").advance_to(*ENDED)
    frames = client.ask("review", save=client.ask("save")["save"], round=1, seat=0)["frames"]
    assert [(frame["turn"], frame["hands"], frame["move"]) for frame in frames] == [
        (0, [["9S", "3H"], ["5S"]], "3H"),
        (1, [["9S"], ["5S"]], "draw"),
        (1, [["9S"], ["5S", "9H"]], "9H"),
        (0, [["9S"], ["5S"]], "9S"),
        (0, [[], ["5S"]], None),
    ]
    assert frames[1]["events"] == [{"type": "drew", "seat": 1, "count": 1, "owed": 0}]


@pytest.mark.parametrize("number", [1, 2])
def test_any_finished_round_is_assessed_from_what_the_seat_knew(third_round, number):
    client = Client()
    frames = client.ask("review", save=third_round, round=number, seat=0)["frames"]
    replay = save.loads(third_round).match.redeal(number)
    for index, frame in enumerate(frames):
        assessment = client.ask("assess", frame=index)
        assert assessment["chance"] == coach.chance(replay.view(0))
        assert frame["turn"] == 0 or assessment["advice"] is None
        if frame["move"]:
            replay.play(frame["move"])
    assert replay.is_over


def test_drawing_instead_of_going_out_gets_advice(rigged):
    client = rigged(["3H", "5H"], pile="QH", stock="9S").play("draw").settle()
    client.ask("review", save=client.ask("save")["save"], round=1, seat=0)
    advice = client.ask("assess", frame=0)["advice"]
    assert (advice["move"], set(advice["reason"])) == ("3H", {"code", "facts"})
    assert advice["gain"] > 0


def test_a_review_leaves_the_game_in_hand(third_round):
    client = new_game()
    client.ask("review", save=third_round, round=1, seat=0)
    client.ask("assess", frame=0)
    assert client.advance() == new_game().advance()


@pytest.mark.parametrize("number", [-1, 0, 3, 4])
def test_only_a_finished_round_is_shown(third_round, number):
    assert Client().refusal("review", save=third_round, round=number, seat=0)["code"] == "not-now"


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_review_is_for_one_of_the_seats(third_round, seat):
    assert Client().refusal("review", save=third_round, round=1, seat=seat)["code"] == "bad-request"


def test_only_a_frame_of_a_review_can_be_assessed(third_round):
    client = Client()
    assert client.refusal("assess", frame=0)["code"] == "no-review"
    frames = client.ask("review", save=third_round, round=1, seat=0)["frames"]
    for index in (-1, len(frames)):
        assert client.refusal("assess", frame=index)["code"] == "bad-request"
