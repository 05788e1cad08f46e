"""The chance to win, the grading of moves, and accuracy."""

from collections import Counter
from random import Random

import pytest

from crazy8 import IllegalMoveError, Match, Round, Rules, ai, coach
from crazy8.coach import Grading
from tests.ai.games import on_turn
from tests.coach.test_reasons import rounds
from tests.engine.positions import ACTION, CLASSIC, classic, endgame, play
from tests.engine.rearrange import rearranged


def test_no_hidden_card_changes_what_the_coach_says():
    random = Random(0)
    for round_ in rounds()[::25]:
        for seat in {0, round_.turn}:
            view, twin = round_.view(seat), rearranged(round_, seat, random).view(seat)
            assert 0 < coach.chance(view) == coach.chance(twin) <= 1000
            if view.legal_moves:
                played = random.choice(view.legal_moves)
                assert coach.hint(view) == coach.hint(twin)
                assert coach.grade(view, played) == coach.grade(twin, played)


def test_the_chance_is_exact_once_the_game_is_decided():
    round_ = Round.from_cards(CLASSIC, ["3H", "4C"], "KH")
    assert coach.chance(round_.view(0)) == 1000
    play(round_, "3H")
    assert [coach.chance(round_.view(seat)) for seat in (0, 1)] == [1000, 0]
    blocked = play(endgame(classic(reshuffle=False), ["3C", "3D"], "KH"), "pass pass")
    assert [coach.chance(blocked.view(seat)) for seat in (0, 1)] == [500, 500]


def test_in_a_match_the_chance_is_to_win_the_match():
    behind = Round.from_cards(classic(target=100), ["3H", "4C"], "KH", totals=[95, 0])
    assert coach.chance(play(behind, "3H").view(0)) < 500


def test_the_chance_falls_as_the_rivals_get_stronger():
    view = Match(CLASSIC, "seed").view(0)
    easy, normal, hard = (coach.chance(view, ["person", level]) for level in ai.LEVELS)
    assert easy > normal > hard
    assert (coach.chance(view), coach.chance(view, ["guest", "vega"])) == (normal, hard)


def test_hint_and_review_never_disagree():
    grades = Counter()
    for view in map(on_turn, rounds()[::12]):
        best = coach.hint(view).move
        assert coach.judge(view, best) is None
        for move in view.legal_moves[:3]:
            grading = coach.grade(view, move)
            if grading:
                grades[grading.grade] += 1
                assert (grading.grade == "best") == (move == best)
                assert (grading.advice is None) == (grading.grade in ("best", "good"))
                assert not grading.advice or grading.advice.move == best
    assert set(grades) == {"best", "good", "slip", "mistake", "blunder"}


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "played", "better"),
    [
        (CLASSIC, ["3H", "5C 6C"], "", "draw", ["3H"]),
        (classic(call_penalty=2), ["3H 4D", "5C 6C"], "3H", "pass", ["call"]),
        (CLASSIC, ["8S 4D", "5C 6C"], "", "8s:c", ["8S:D", "draw"]),
    ],
)
def test_a_plain_error_is_marked(rules, hands, moves, played, better):
    view = play(Round.from_cards(rules, hands, "KH"), moves).view(0)
    assert coach.judge(view, played).move in better


def test_a_toss_up_is_not_marked():
    view = Round.from_cards(CLASSIC, ["4H 5H 9C JD QS", "5C 6C 7C 9D TS"], "KH").view(0)
    assert [coach.judge(view, move) for move in ("4H", "5H")] == [None, None]


def test_a_forced_move_and_a_call_are_no_choices():
    assert coach.grade(Round.from_cards(CLASSIC, ["3C", "5C"], "KH").view(0), "draw") is None
    calling = play(Round.from_cards(classic(call_penalty=2), ["3H 4D", "5C"], "KH"), "3H")
    assert coach.grade(calling.view(0), "call") is None


def test_accuracy_is_the_share_kept_of_what_was_at_stake():
    best, worst = Grading("best", 0, 60, None), Grading("good", 20, 20, None)
    assert [coach.accuracy(moves) for moves in ([best], [worst], [best, worst])] == [100, 0, 75]
    assert coach.accuracy([]) is None


def test_accuracy_puts_the_levels_in_order():
    gradings = {level: [] for level in ai.LEVELS}
    for number in range(6):
        round_ = Match(ACTION, f"accuracy-{number}").round
        while not round_.is_over and len(round_.moves) < 60:
            view = on_turn(round_)
            for level, found in gradings.items():
                found.append(coach.grade(view, ai.choose(view, level)))
            round_.play(ai.choose(view, "normal"))
    easy, normal, hard = (coach.accuracy(filter(None, found)) for found in gradings.values())
    assert easy < normal < hard == 100


def test_the_coach_refuses_what_is_no_decision():
    round_ = Round.from_cards(Rules(), ["3H 4D", "4C"], "KH")
    with pytest.raises(IllegalMoveError):
        coach.judge(round_.view(0), "4D")
    with pytest.raises(ValueError, match="not on turn"):
        coach.hint(round_.view(1))
