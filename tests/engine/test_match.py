"""Dealing round after round, going back, and copies."""

import pytest

from crazy8 import Match, Rules
from tests.engine.positions import (
    CLASSIC,
    FAMILY,
    classic,
    finish_round,
    finished_match,
    snapshot,
)

SEEDS = [f"seed{number}" for number in range(100)]


@pytest.mark.parametrize(
    ("rules", "size"),
    [
        (CLASSIC, 7),
        (classic(players=3), 5),
        (FAMILY, 5),
        (Rules.preset("family", players=2), 7),
        (Rules.preset("action", players=2), 5),
        (classic(hand_size=3), 3),
        (classic(players=4, hand_size=10), 10),
    ],
)
def test_the_size_of_a_dealt_hand(rules, size):
    view = Match(rules, "deal").view(0)
    assert view.counts == (size,) * rules.players
    assert (len(view.pile), view.stock_size) == (1, 51 - size * rules.players)


def test_any_seat_may_lead_and_the_dealer_sits_on_its_right():
    rounds = [Match(FAMILY, seed).round for seed in SEEDS]
    assert {(each.dealer, each.turn) for each in rounds} == {(3, 0), (0, 1), (1, 2), (2, 3)}


def test_the_first_card_is_never_an_eight_and_has_no_effect():
    rounds = [Match(FAMILY, seed).round for seed in SEEDS]
    assert {each.top.rank for each in rounds} == set("A2345679TJQK")
    for round_ in rounds:
        assert (round_.direction, round_.penalty, round_.turn) == (1, 0, (round_.dealer + 1) % 4)


def test_each_round_starts_afresh_one_seat_further_clockwise():
    match = Match(Rules.preset("family", target=2000), "afresh")
    leader = match.round.turn
    last_cards, last_directions, first_hands = set(), set(), set()
    while not finish_round(match).is_over:
        last_cards.add(match.round.top.rank)
        last_directions.add(match.round.direction)
        match.next_round()
        leader = (leader + 1) % 4
        view = match.view(0)
        assert (view.turn, view.dealer) == (leader, (leader - 1) % 4)
        assert (view.suit, view.direction, view.penalty) == (view.top.suit, 1, 0)
        assert (view.reshuffles, view.passes, len(view.history)) == (0, 0, 1)
        assert view.hand not in first_hands
        first_hands.add(view.hand)
    assert {"8", "2"} <= last_cards
    assert last_directions == {1, -1}


def test_rewinding_reaches_each_earlier_position_of_the_round():
    match = finish_round(Match(Rules.preset("action", target=1000), "rewind"))
    match.next_round()
    positions = [snapshot(match.round)]
    while not match.round.is_over:
        match.play(match.round.legal_moves()[0])
        positions.append(snapshot(match.round))
    for count in reversed(range(len(positions))):
        match.rewind(count)
        assert snapshot(match.round) == positions[count]
    assert len(match.score_sheet) == 1


@pytest.mark.parametrize("count", [-1, 1])
def test_rewinding_out_of_the_round_is_refused(count):
    with pytest.raises(ValueError, match="move_count must be from 0 to 0"):
        Match(CLASSIC, "rewind").rewind(count)


def test_an_earlier_round_can_be_dealt_again_without_changing_the_match():
    match = finished_match(FAMILY, "redeal")
    before = snapshot(match.round)
    assert snapshot(match.redeal(1)) == snapshot(Match(FAMILY, "redeal").round)
    assert match.redeal(2).totals == match.score_sheet[0]
    assert snapshot(match.round) == before
    with pytest.raises(ValueError, match="number must be a round"):
        match.redeal(match.round.number + 1)


def test_a_copy_plays_on_apart():
    match = Match(FAMILY, "copy")
    before = snapshot(match.round)
    twin = finish_round(match.copy())
    twin.next_round()
    assert (snapshot(match.round), match.score_sheet) == (before, [])
    assert finish_round(match).totals == twin.totals


def test_changing_what_a_round_returns_does_not_change_it():
    round_ = Match(CLASSIC, "copy").round
    before = repr(snapshot(round_))
    for returned in (round_.hands[0], round_.pile, round_.stock, round_.legal_moves()):
        returned.clear()
    assert repr(snapshot(round_)) == before


@pytest.mark.parametrize("seed", [7, None, b"k3", "\ud800"], ids=ascii)
def test_a_seed_must_be_text(seed):
    with pytest.raises(ValueError, match="seed must be"):
        Match(CLASSIC, seed)


def test_a_presets_name_is_not_taken_for_rules():
    with pytest.raises(TypeError, match=r"Rules\.preset"):
        Match("classic", "seed")
