"""The chance to win, and the judging of moves."""

from random import Random

import pytest

from crazy8 import IllegalMoveError, Round, coach
from tests.ai.games import on_turn, rounds
from tests.engine.positions import CLASSIC, classic, endgame, play
from tests.engine.rearrange import rearranged


def test_no_hidden_card_changes_what_the_coach_says():
    random = Random(0)
    for round_ in rounds(1)[::3]:
        for seat in range(round_.rules.players):
            view, twin = round_.view(seat), rearranged(round_, seat, random).view(seat)
            assert 0 < coach.chance(view) == coach.chance(twin) <= 1000
            if view.legal_moves:
                played = random.choice(view.legal_moves)
                assert coach.hint(view) == coach.hint(twin)
                assert coach.judge(view, played) == coach.judge(twin, played)


def test_the_chance_is_exact_once_the_round_is_decided():
    round_ = Round.from_cards(CLASSIC, ["3H", "4C"], "KH")
    assert coach.chance(round_.view(0)) == 1000
    play(round_, "3H")
    assert [coach.chance(round_.view(seat)) for seat in (0, 1)] == [1000, 0]
    blocked = play(endgame(classic(reshuffle=False), ["3C", "3D"], "KH"), "pass pass")
    assert [coach.chance(blocked.view(seat)) for seat in (0, 1)] == [500, 500]


def test_advice_is_hards_move_for_a_clear_gain_and_never_faults_the_hint():
    marked = moves = 0
    for view in map(on_turn, rounds(1)):
        best = coach.hint(view).move
        assert coach.judge(view, best) is None
        for move in view.legal_moves:
            advice = coach.judge(view, move)
            moves += move != best
            if advice:
                marked += 1
                assert advice.move == best
                assert 0 <= advice.gain < 1000
    assert 0 < marked < moves


def test_naming_a_suit_that_strands_the_last_card_is_marked():
    view = Round.from_cards(CLASSIC, ["8S 4D", "5C 6C"], "KH").view(0)
    advice = coach.judge(view, "8s:c")
    assert advice.move in ("8S:D", "draw")
    assert advice.gain > 150


def test_a_toss_up_is_not_marked():
    view = Round.from_cards(CLASSIC, ["4H 5H 9C JD QS", "5C 6C 7C 9D TS"], "KH").view(0)
    assert [coach.judge(view, move) for move in ("4H", "5H")] == [None, None]


def test_the_coach_refuses_what_is_no_decision():
    round_ = Round.from_cards(CLASSIC, ["3H 4D", "4C"], "KH")
    with pytest.raises(IllegalMoveError):
        coach.judge(round_.view(0), "4D")
    with pytest.raises(ValueError, match="not on turn"):
        coach.hint(round_.view(1))
