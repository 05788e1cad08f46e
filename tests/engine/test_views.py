"""What a seat knows, and what it must not."""

import dataclasses

import pytest

from crazy8 import Match, Round, ai, events
from tests.engine.positions import CLASSIC, FAMILY, classic, endgame, finish_round, play


def leaves(value):
    """Yield all that can be reached from a frozen value."""
    if dataclasses.is_dataclass(value):
        assert value.__dataclass_params__.frozen
        value = tuple(getattr(value, field.name) for field in dataclasses.fields(value))
    if isinstance(value, tuple):
        for item in value:
            yield from leaves(item)
    else:
        yield value


def test_a_seat_knows_its_hand_the_counts_and_all_that_was_done_in_the_open():
    hands = ["8S AH 3C", "2H 9C", "5S", "AD KH 6C"]
    round_ = Round.from_cards(FAMILY, hands, pile="9D", stock="4S 7S TS")
    view = play(round_, "8S:H 2H draw KH AH draw").view(0)
    assert (view.rules, view.seat, view.hand, view.totals) == (FAMILY, 0, ("3C",), (0, 0, 0, 0))
    assert (view.counts, view.stock_size) == ((1, 1, 3, 3), 39)
    assert (view.turn, view.next_seat, view.top, view.suit) == (2, 1, "AH", "H")
    assert view.history == (
        events.Dealt((3, 2, 1, 3), ("9D",)),
        events.Played(0, "8S", "H"),
        events.Played(1, "2H", None),
        events.Owes(2, 2),
        events.Drew(2, count=2, owed=2),
        events.Played(3, "KH", None),
        events.Played(0, "AH", None),
        events.Reversed(-1),
        events.Drew(3, count=1, owed=0),
    )


def test_a_view_holds_plain_frozen_values_and_no_hidden_card_or_seed():
    match = Match(FAMILY, "secret")
    while not match.round.is_over:
        round_ = match.round
        for seat, hand in enumerate(round_.hands):
            values = list(leaves(match.view(seat)))
            assert all(isinstance(value, str | int | None) for value in values)
            others = {card for cards in round_.hands for card in cards} - set(hand)
            assert not {"secret", *others, *round_.stock} & set(values)
        match.play(round_.legal_moves()[0])


def test_a_view_stays_as_it_was_while_the_round_goes_on():
    match = Match(FAMILY, "frozen")
    view = match.view(0)
    finish_round(match)
    assert view == Match(FAMILY, "frozen").view(0) != match.view(0)
    assert hash(view) == hash(Match(FAMILY, "frozen").view(0))


def test_only_the_seat_on_turn_sees_its_moves_and_its_drawn_card():
    round_ = play(Round.from_cards(CLASSIC, ["4C", "5S"], pile="QH", stock="9H"), "draw")
    assert (round_.view(0).legal_moves, round_.view(0).progress.drawn) == (("9H", "pass"), ("9H",))
    assert (round_.view(1).legal_moves, round_.view(1).progress) == ((), None)


@pytest.mark.parametrize("level", ai.LEVELS)
def test_hidden_cards_and_the_order_of_a_hand_change_neither_view_nor_move(level):
    one = Round.from_cards(CLASSIC, ["3H 9H QS 8C", "KD 4C"], "QH", stock="2D 7H", seed="a")
    other = Round.from_cards(CLASSIC, ["8C QS 9H 3H", "7H 8D"], "QH", stock="4C KD", seed="b")
    assert one.view(0) == other.view(0)
    assert ai.choose(one.view(0), level) == ai.choose(other.view(0), level)


@pytest.mark.parametrize(
    ("options", "misfits", "rest"),
    [
        ({}, "", "KC"),
        ({"draw_limit": 3}, "2S 3S", "KC"),
        ({"draw_limit": 3, "reshuffle": False}, "2S", ""),
        ({"draw_limit": None, "reshuffle": False}, "2S 3S 4S", ""),
    ],
)
def test_on_a_turns_last_draw_a_kept_card_looks_like_a_misfit(options, misfits, rest):
    def after_drawing(card, other_card):
        hands = [f"4C {other_card}", "5S"]
        round_ = endgame(classic(**options), hands, "QH", stock=f"{misfits} {card} {rest}")
        return play(round_, "draw " * (len(misfits.split()) + 1))

    kept = play(after_drawing("9H", "9S"), "pass")
    misfit = after_drawing("9S", "9H")
    assert kept.history == misfit.history
    assert kept.view(1) == misfit.view(1)
    assert kept.public_view() == misfit.public_view()


def test_a_kept_two_from_a_penalty_looks_like_none():
    rules = classic(twos="stack", after_penalty="drawn-two", draw_limit=3)
    kept = Round.from_cards(rules, ["2H 4C", "5S"], pile="QH", stock="2S 9S")
    none = Round.from_cards(rules, ["2H 4C", "5S"], pile="QH", stock="3S 9S")
    assert play(kept, "2H draw pass").view(0) == play(none, "2H draw").view(0)


def test_stopping_before_the_last_draw_is_done_in_the_open():
    round_ = Round.from_cards(classic(draw_limit=2), ["4C", "5S"], pile="QH", stock="9H")
    assert play(round_, "draw pass").view(1).history[-1] == events.Kept(0)


def test_all_hands_are_shown_when_the_round_ends():
    round_ = Round.from_cards(classic(players=3), ["3H", "KD 4C", "5S"], pile="QH")
    assert round_.view(2).outcome is None
    assert play(round_, "3H").view(2).outcome.hands == ((), ("4C", "KD"), ("5S",))


@pytest.mark.parametrize("seat", [-1, 2, True, "0", None])
def test_only_a_seat_has_a_view(seat):
    with pytest.raises(ValueError, match="seat must be a seat from 0 to 1"):
        Match(CLASSIC, "seat").view(seat)
